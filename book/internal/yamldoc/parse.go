package yamldoc

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"pearlbook/book/internal/source"
)

// maxWork bounds the bytes that are parsed over again to find and mend syntax errors.
const maxWork = 4 * source.Megabyte

// parse returns the document's top node, or nil. After a syntax error it mends
// the line, if it can tell what was meant, and tries again.
func (d *document) parse() *yaml.Node {
	d.cleanLines()
	for !d.reader.Full() {
		documents, err := d.parseLines(len(d.lines))
		if err == nil {
			return d.onlyDocument(documents)
		}
		if !d.mend(err) {
			break
		}
	}
	return nil
}

// parseLines returns the documents that hold anything in the first count lines, two at most.
func (d *document) parseLines(count int) ([]*yaml.Node, error) {
	text := strings.Join(d.lines[:count], "\n") + "\n"
	d.work += len(text)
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

func (d *document) onlyDocument(documents []*yaml.Node) *yaml.Node {
	if len(documents) == 0 {
		d.fail(source.Place{File: d.file, Line: 1, Column: 1}, "the file is empty",
			"Write one key: value on each line. For a spec to start from, run: pearlbook init")
		return nil
	}
	if len(documents) > 1 {
		d.fail(d.place(documents[1].Line, 1, len("---")), "a second document starts here",
			"A file holds one document. Remove this line, or move the rest to a file of its own.")
	}
	return documents[0].Content[0]
}

var errorPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// faultyLine returns the first line by whose end the parser has met an error. The line
// in the error's own text is often that of the enclosing block, or one short.
func (d *document) faultyLine(err error) int {
	return 1 + sort.Search(len(d.lines)-1, func(i int) bool {
		_, early := d.parseLines(i + 1)
		return early != nil && early.Error() == err.Error()
	})
}

// A space that looks like any other, at a place where YAML needs the plain one.
var oddSpace = regexp.MustCompile(`^[\p{Zs}\x{200B}\x{FEFF}\t]*(?:-[\p{Zs}\t]+)*(?:[\w.-]+\p{Zs}*:(?:\p{Zs}+|$))?|\p{Zs}+#|\p{Zs}+$`)

// cleanLines replaces the characters that the parser would refuse without a place, or misread.
// One character stands for one, so that columns hold.
func (d *document) cleanLines() {
	warned := false
	for i, line := range d.lines {
		if at := strings.IndexFunc(line, isForbidden); at >= 0 && !d.reader.Full() {
			d.fail(d.span(i+1, at, at+1), fmt.Sprintf("the line holds the control character %U", []rune(line[at:])[0]),
				"It may not show in your editor. Delete it, or type the line again.")
		}
		line = strings.Map(parsable, line)
		if strings.Trim(line, " \t") == "" || strings.HasPrefix(strings.TrimLeft(line, " \t"), "#") {
			line = strings.ReplaceAll(line, "\t", " ") // these tabs indent nothing
		}
		d.lines[i] = line
		if !strings.ContainsFunc(line, isOddSpace) {
			continue
		}
		d.lines[i] = oddSpace.ReplaceAllStringFunc(line, plainSpaces)
		if column := firstDifference(line, d.lines[i]); column > 0 && !warned {
			warned = true
			d.warn(d.place(i+1, column, 1), "this is a non-breaking or other special space",
				"It is read as a plain space, here and below. Other programs may refuse it, so type it again.")
		}
	}
}

func isForbidden(r rune) bool {
	return unicode.IsControl(r) && r != '\t' && r != '\n' || r == 0xFFFE || r == 0xFFFF
}

// parsable also blanks the separators that the parser counts as line ends and editors do not.
func parsable(r rune) rune {
	if isForbidden(r) || r == '\u2028' || r == '\u2029' {
		return ' '
	}
	return r
}

func isOddSpace(r rune) bool {
	return r > unicode.MaxASCII && (unicode.Is(unicode.Zs, r) || r == '\u200B' || r == '\uFEFF')
}

func plainSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		if isOddSpace(r) {
			return ' '
		}
		return r
	}, text)
}

// firstDifference returns the column at which two lines of as many characters differ, or 0.
func firstDifference(a, b string) int {
	others := []rune(b)
	for i, r := range []rune(a) {
		if r != others[i] {
			return i + 1
		}
	}
	return 0
}
