package prose

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"pearlbook/book"
)

// newParser knows only what a page can show. HTML is ordinary text to it.
func newParser() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
	)
}

// Parse reads Markdown, and gives it the quotation marks of a language such as "de-CH".
// Its error is [book.Problems], placed by the line alone.
func Parse(markdown, language string) ([]Block, error) {
	if err := checkLimits(markdown); err != nil {
		return nil, err
	}
	r := &reader{source: []byte(strings.ToValidUTF8(markdown, "\ufffd")), language: language}
	blocks := r.blocks(newParser().Parse(text.NewReader(r.source)), 0)
	if r.problems != nil {
		return nil, r.problems
	}
	return blocks, nil
}

const whatTextHolds = "Text can hold headings, paragraphs, emphasis and lists."

// tableRule finds the line of dashes and bars below a table's head.
var tableRule = regexp.MustCompile(`(?m)^[ :|]*(?:\|[ :]*-|-+[ :]*\|)[- :|]*\r?$`)

// reader turns goldmark's tree into blocks.
type reader struct {
	source   []byte
	language string
	offset   int  // of the text last read
	quoting  bool // a block quotation is set in italics
	problems book.Problems
}

func (r *reader) refuse(message, hint string) {
	if r.problems == nil {
		r.problems = problemAt(1+bytes.Count(r.source[:r.offset], []byte("\n")), message, hint)
	}
}

func (r *reader) blocks(parent ast.Node, depth int) []Block {
	if depth > maxDepth {
		r.refuse(tooDeep, flatten)
		return nil
	}
	var blocks []Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if node.Lines().Len() > 0 {
			r.offset = node.Lines().At(0).Start
		}
		switch node := node.(type) {
		case *ast.Heading:
			blocks = append(blocks, Block{Kind: Heading, Level: node.Level, Text: r.spans(node)})
		case *ast.List:
			blocks = append(blocks, r.list(node, depth+1))
		case *ast.ThematicBreak:
			blocks = append(blocks, Block{Kind: Divider})
		case *ast.Blockquote:
			blocks = append(blocks, r.quotation(node, depth+1)...)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			code := strings.TrimSpace(string(node.Lines().Value(r.source)))
			blocks = append(blocks, Block{Text: []Span{{Text: code}}})
		default:
			if tableRule.Match(node.Lines().Value(r.source)) {
				r.refuse("a table cannot be printed", "Write it as a list. "+whatTextHolds)
			}
			blocks = append(blocks, Block{Text: r.spans(node)})
		}
	}
	return blocks
}

func (r *reader) quotation(node *ast.Blockquote, depth int) []Block {
	defer func(was bool) { r.quoting = was }(r.quoting)
	r.quoting = true
	return r.blocks(node, depth)
}

func (r *reader) list(node *ast.List, depth int) Block {
	list := Block{Kind: List, Ordered: node.IsOrdered(), Start: node.Start}
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		list.Items = append(list.Items, r.blocks(item, depth))
	}
	return list
}

func (r *reader) spans(block ast.Node) []Span {
	p := &paragraph{reader: r, typist: newTypist(r.language)}
	p.read(block, Span{Italic: r.quoting}, 0)
	p.flush()
	return p.spans
}

// paragraph gathers the spans of one block.
type paragraph struct {
	*reader
	typist  *typist
	spans   []Span
	style   Span // of the pending text
	pending strings.Builder
}

func (p *paragraph) read(parent ast.Node, style Span, depth int) {
	if depth > maxEmphasisDepth {
		p.refuse(fmt.Sprintf("emphasis is nested more than %d deep", maxEmphasisDepth), "Use *italic*, **bold** or ***both***.")
		return
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			p.offset = node.Segment.Start
			p.write(style, unescape(node.Value(p.source))+lineEnd(node))
		case *ast.Emphasis:
			p.read(node, Span{Bold: style.Bold || node.Level == 2, Italic: style.Italic || node.Level == 1}, depth+1)
		case *ast.CodeSpan:
			for part := node.FirstChild(); part != nil; part = part.NextSibling() {
				p.writeVerbatim(style, strings.ReplaceAll(string(part.(*ast.Text).Value(p.source)), "\n", " "))
			}
		case *ast.AutoLink:
			p.writeVerbatim(style, string(node.Label(p.source)))
		case *ast.Link: // paper cannot be clicked, so the address is spelt out
			p.read(node, style, depth+1)
			if address := strings.TrimSpace(unescape(node.Destination) + " " + unescape(node.Title)); address != "" {
				p.writeVerbatim(style, " ("+address+")")
			}
		case *ast.Image:
			p.refuse(fmt.Sprintf("the picture %q cannot be printed", node.Destination), "Remove it. "+whatTextHolds)
		}
	}
}

func (p *paragraph) write(style Span, text string) {
	if style != p.style {
		p.flush()
		p.style = style
	}
	p.pending.WriteString(text)
}

func (p *paragraph) writeVerbatim(style Span, text string) {
	p.flush()
	style.Text = p.typist.verbatim(text)
	p.spans = append(p.spans, style)
}

func (p *paragraph) flush() {
	if p.pending.Len() > 0 {
		p.spans = append(p.spans, Span{p.typist.retype(p.pending.String()), p.style.Bold, p.style.Italic})
		p.pending.Reset()
	}
}

func lineEnd(node *ast.Text) string {
	switch {
	case node.HardLineBreak():
		return "\n"
	case node.SoftLineBreak():
		return " "
	}
	return ""
}

var escapes = regexp.MustCompile(`\\[[:punct:]]|&#?\w{1,32};`)

// unescape resolves backslash escapes and character references.
func unescape(source []byte) string {
	return escapes.ReplaceAllStringFunc(string(source), func(escape string) string {
		if escape[0] == '\\' {
			return escape[1:]
		}
		return html.UnescapeString(escape)
	})
}

const (
	maxDepth         = 6 // of lists and quotations
	maxEmphasisDepth = 8
	maxIndent        = 200 // columns
	maxMarks         = 400 // runs of *, _, ` and brackets in a paragraph

	flatten = "Move the inner items further out."
)

var (
	tooDeep = fmt.Sprintf("lists or quotations are nested more than %d deep", maxDepth)

	marker     = `(?:[-+*]|\d{1,9}[.)])[ \t]+|>[ \t]*`
	itemStart  = regexp.MustCompile(`^[ \t]*[-+*][ \t]+\S`)
	deepLine   = regexp.MustCompile(fmt.Sprintf(`^[ \t]*(?:%s){%d}`, marker, maxDepth+1))
	divider    = regexp.MustCompile(`^(?:[- \t]{1,200}|[* \t]{1,200})\s*$`)
	inlineMark = regexp.MustCompile("[*]+|_+|`+|[][<]")
)

// checkLimits refuses what would take goldmark quadratic time, before it sees it.
func checkLimits(markdown string) error {
	number, marks := 0, 0
	for line := range strings.Lines(markdown) {
		number++
		content := strings.TrimLeft(line, " \t\r\n")
		if content == "" {
			marks = 0
			continue
		}
		indent := line[:len(line)-len(content)]
		if len(indent)+3*strings.Count(indent, "\t") > maxIndent || deepLine.MatchString(line) && !divider.MatchString(line) {
			return problemAt(number, tooDeep, flatten)
		}
		if len(indent) < 4 && itemStart.MatchString(line) {
			marks = 0
		}
		if marks += len(inlineMark.FindAllStringIndex(line, maxMarks+1)); marks > maxMarks {
			return problemAt(number, fmt.Sprintf("a paragraph has more than %d marks of emphasis, code or links", maxMarks),
				"Split it into shorter paragraphs, with a blank line between them.")
		}
	}
	return nil
}

func problemAt(line int, message, hint string) book.Problems {
	return book.Problems{{Place: book.Place{Line: line}, Message: message, Hint: hint}}
}
