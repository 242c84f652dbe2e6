package prose

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"pearlbook/book"
)

// The parsers of blocks know only what a page can show.
var (
	paragraphsAlone = []util.PrioritizedValue{util.Prioritized(parser.NewParagraphParser(), 1000)}
	allBlocks       = append([]util.PrioritizedValue{
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
	}, paragraphsAlone...)
)

// inlines find HTML too, so that the text around a tag is read as usual.
// The last keeps an underscore in a web address from starting emphasis.
var inlines = []util.PrioritizedValue{
	util.Prioritized(parser.NewCodeSpanParser(), 100),
	util.Prioritized(parser.NewLinkParser(), 200),
	util.Prioritized(parser.NewAutoLinkParser(), 300),
	util.Prioritized(parser.NewRawHTMLParser(), 400),
	util.Prioritized(emphasisParser{parser.NewEmphasisParser()}, 500),
	util.Prioritized(extension.NewLinkifyParser(
		extension.WithLinkifyURLRegexp(regexp.MustCompile(`^(?:https?|ftp)://`+addressRest)),
		extension.WithLinkifyWWWRegexp(regexp.MustCompile(`^www\.`+addressRest))), 600),
}

const addressRest = `\w[\w.~:/?#@!$&'()+,;=%-]*`

// pictures returns the file that a Markdown text names, and whether there is one.
type pictures func(destination string) (book.Attachment, bool)

// Parse reads Markdown that may hold no picture, and gives it the quotation marks of a language
// such as "de-CH". Its error is [book.Problems], placed by the line alone.
func Parse(markdown, language string) ([]Block, error) {
	return (&reader{language: language}).parse(markdown)
}

var indents = regexp.MustCompile(`(?m)^[ \t]+`)

func (r *reader) parse(markdown string) ([]Block, error) {
	markdown, err := withoutHidden(markdown)
	if err = cmp.Or(err, checkLimits(markdown)); err != nil {
		return nil, err
	}
	r.blank = *newTypist(r.language)
	kinds := allBlocks
	if r.keepLines {
		kinds, markdown = paragraphsAlone, indents.ReplaceAllString(markdown, "")
	}
	r.source = []byte(strings.ToValidUTF8(markdown, "\ufffd"))
	p := parser.NewParser(parser.WithBlockParsers(kinds...), parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...)) // which reads the definitions of links
	blocks := r.blocks(p.Parse(text.NewReader(r.source)), 0)
	if r.problems != nil {
		return nil, r.problems
	}
	return blocks, nil
}

// tableRule finds the line of dashes and bars below a table's head.
var tableRule = regexp.MustCompile(`(?m)^[ :|]*(?:\|[ :]*-|-+[ :]*\|)[- :|]*\r?$`)

// reader turns goldmark's tree into blocks.
type reader struct {
	source                  []byte
	blank                   typist // of the text's language, and with nothing read
	language                string
	pictures                pictures // nil where there can be none
	pictureCount, linkBytes int      // so far
	keepLines               bool     // there are only paragraphs, and the end of a line is a line break
	offset                  int      // of the text last read
	quoting                 bool     // a block quotation is set in italics
	problems                book.Problems
}

func (r *reader) newTypist() *typist { return new(r.blank) }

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
				r.refuse("a table cannot be printed", "Write it as a list, or make a picture of it.")
			}
			blocks = append(blocks, r.paragraphs(node)...)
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
