package yamldoc

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"

	"pearlbook/engine/diag"
)

// parse finds the document's root, unless the text cannot be read.
func (d *document) parse() {
	d.cleanLines()
	documents, err := d.parseLines(len(d.lines))
	switch {
	case err != nil:
		d.failSyntax(err)
		return
	case len(documents) == 0:
		d.fail(diag.Place{File: d.file, Line: 1, Column: 1}, "the file is empty",
			"Write one key: value on each line. For a spec to start from, run: pearlbook init")
		return
	case len(documents) > 1:
		d.fail(d.place(documents[1].Line, 1, len("---")), "a second document starts here",
			"A file holds one document. Remove this line, or move the rest to a file of its own.")
	}
	root := documents[0].Content[0]
	if _, ok := d.measure(root, "", 0, map[*yaml.Node]extent{}); ok {
		d.root = root
	}
}

// parseLines returns the documents that hold anything in the first count lines, two at most.
func (d *document) parseLines(count int) ([]*yaml.Node, error) {
	text := strings.Join(d.lines[:count], "\n") + "\n"
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var documents []*yaml.Node
	for len(documents) < 2 {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(node.Content) > 0 && !isNull(node.Content[0]) {
			documents = append(documents, &node)
		}
	}
	return documents, nil
}

var (
	errorPrefix = regexp.MustCompile(`^yaml: (?:line \d+: )?`)
	tightColon  = regexp.MustCompile(`^\s*(?:-\s+)?[A-Za-z_-]{2,}:[^\s/]`)
	openQuote   = regexp.MustCompile(`:\s+(?:"[^"]*|'[^']*)$`)

	// syntaxHints are for the commonest causes of a syntax error, by the look of its line.
	syntaxHints = []struct {
		line *regexp.Regexp
		hint string
	}{
		{regexp.MustCompile(`^ *\t`), "This line is indented with a tab. YAML allows only spaces there: use two for each level."},
		{regexp.MustCompile("^\\s*```"), "This is a fence of Markdown, copied along with the text. Delete this line, and the one like it at the end."},
		{openQuote, "A quote is opened here and never closed. End the text with the same quote."},
		{regexp.MustCompile(`[\[{][^"']*\?`), "Between brackets or braces, a link or other text with a ? needs quotes."},
		{regexp.MustCompile(`[\[{][^"'\]}]* #\S`), "A # starts a comment, which hides the rest of this line. Text with a # in it needs quotes."},
		{tightColon, "Put a space after the colon, as in key: value"},
		{regexp.MustCompile(`^[^:{]*:\s+[^\s"'\[{][^#]*:(?:\s|$)`), `Text with a colon in it needs quotes, and straight ones: "Masyu: Winter"`},
	}
)

// failSyntax reports the parser's error, with the first hint that fits the faulty line or one above.
func (d *document) failSyntax(err error) {
	const longestCause = 100 // it may quote an anchor's name
	cause := errorPrefix.ReplaceAllString(err.Error(), "")
	fail := func(line int, message, hint string) {
		text := d.lines[line-1]
		d.fail(d.span(line, indentOf(text), len(text)), message, hint)
	}
	faulty, message := d.faultyLine(err), "this cannot be read as YAML: "+cause[:min(len(cause), longestCause)]
	if strings.HasPrefix(cause, "exceeded max depth") {
		fail(faulty, tooDeep, tooDeepHint)
		return
	}
	for _, line := range []int{cmp.Or(d.openQuoteAbove(faulty), faulty), max(faulty-1, 1)} {
		for _, h := range syntaxHints {
			if h.line.MatchString(d.lines[line-1]) {
				fail(line, message, h.hint)
				return
			}
		}
	}
	fail(faulty, message, `Check the indentation, quotes and brackets here and above. Text that starts with a mark such as * needs quotes, and a path needs / for \.`)
}

// faultyLine returns the first line by whose end the parser has met an error. The line
// in the error's own text is often that of the enclosing block, or one short.
func (d *document) faultyLine(err error) int {
	last := strings.Count(strings.TrimRight(strings.Join(d.lines, "\n"), " \n"), "\n")
	return 1 + sort.Search(last, func(i int) bool {
		_, early := d.parseLines(i + 1)
		return early != nil && early.Error() == err.Error()
	})
}

// openQuoteAbove returns an earlier line whose quote is left open, or 0: the parser
// notices that only at the next quote. Text that is meant to run on is indented further.
func (d *document) openQuoteAbove(faulty int) int {
	for line := 1; line < faulty; line++ {
		if text := d.lines[line-1]; openQuote.MatchString(text) && indentOf(d.lines[line]) <= indentOf(text) {
			if _, err := d.parseLines(line); err != nil {
				return line
			}
			break // it is within a block of text
		}
	}
	return 0
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
