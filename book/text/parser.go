package text

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"pearlbook/engine/slice"
)

// newParser returns goldmark with the syntax that a page can show. Parsers are tried in the order of each list.
func newParser(paragraphsOnly, isNotice bool) parser.Parser {
	blocks := []parser.BlockParser{blockRule{cursor.checkDepth, true}, lineRule(pageBreak, Block{Kind: PageBreak}), blockRule{cursor.commentLines, false}}
	inlines := []parser.InlineParser{inlineRule{"*_`[]<~^={", cursor.countMark}, inlineRule{"<%", cursor.comment},
		inlineRule{"]^~", cursor.closer}, inlineRule{"`", cursor.code}}
	var transformers []parser.ParagraphTransformer
	if !paragraphsOnly {
		blocks = append(blocks, blockRule{cursor.typedTable, false}, blockRule{cursor.pastedHeading, true}, lineRule(division), lineRule(divider, Block{Kind: Divider}),
			parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(), parser.NewListItemParser(), itemParser{blockRule{interrupts: true}},
			parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(), noteParser{extension.NewFootnoteBlockParser()})
		transformers = append(transformers, definitionFinder{}, tableFinder{})
	}
	if !isNotice { // in a notice, "Name <address>" is plain text
		inlines = append(inlines, parser.NewAutoLinkParser(), inlineRule{"![", cursor.citation}, inlineRule{"[", cursor.opening})
	}
	inlines = append(inlines, inlineRule{"[^", cursor.brackets}, inlineRule{"^~", cursor.script}, inlineRule{"![", cursor.looseLink}, parser.NewLinkParser(),
		inlineRule{"<", cursor.tag}, inlineRule{"{", cursor.attributes}, inlineRule{"^", cursor.blockID},
		inlineRule{"*_~=", cursor.emphasis}, inlineRule{`\`, cursor.breakInEmphasis}, bareAddresses)
	blocks = append(blocks, paragraphParser{parser.NewParagraphParser()})
	return parser.NewParser(parser.WithBlockParsers(inOrder(slice.Map(blocks, func(p parser.BlockParser) everyLine { return everyLine{p} }))...),
		parser.WithInlineParsers(inOrder(inlines)...), parser.WithParagraphTransformers(inOrder(transformers)...))
}

func inOrder[T any](values []T) (ordered []util.PrioritizedValue) {
	for i, value := range values {
		ordered = append(ordered, util.Prioritized(value, i))
	}
	return ordered
}

// is reports whether a node, which may be nil, has a type.
func is[T ast.Node](node ast.Node) bool {
	_, matches := node.(T)
	return matches
}

// everyLine tries a parser in its turn on every line. Goldmark would try those that have a trigger before those that have none.
type everyLine struct{ parser.BlockParser }

func (everyLine) Trigger() []byte { return nil }

// cursor is the place in the source at which goldmark tries a rule.
type cursor struct {
	*reader
	in     input.Reader
	parent ast.Node
	start  int
	line   []byte // from the start on
}

func cursorAt(parent ast.Node, in input.Reader, context parser.Context) cursor {
	line, position := in.PeekLine()
	return cursor{context.(*reader), in, parent, position.Start, line}
}

// take passes over a pattern on the line, and returns its groups. It returns nil if the pattern is not there.
func (c cursor) take(pattern *regexp.Regexp) [][]byte {
	groups := pattern.FindSubmatch(c.line)
	if groups != nil {
		c.in.Advance(len(groups[0]))
	}
	return groups
}

// offset returns how far a rule has read.
func (c cursor) offset() int {
	_, position := c.in.Position()
	return position.Start
}

// skipTo goes on to the line in which something ends, and reports whether the block has that line.
func (c cursor) skipTo(end int) bool {
	for ; ; c.in.AdvanceLine() {
		if line, position := c.in.PeekLine(); line == nil || position.Stop >= end {
			return line != nil
		}
	}
}

// inlineRule is a function as a parser of text that starts with one of some characters.
type inlineRule struct {
	starts string
	parse  func(cursor) ast.Node
}

func (i inlineRule) Trigger() []byte { return []byte(i.starts) }

func (i inlineRule) Parse(parent ast.Node, in input.Reader, context parser.Context) ast.Node {
	return i.parse(cursorAt(parent, in, context))
}

// CloseBlock ends a paragraph, whose elements must be closed.
func (inlineRule) CloseBlock(_ ast.Node, _ input.Reader, context parser.Context) {
	r := context.(*reader)
	r.marks = 0
	if len(r.open) > 0 {
		r.refuseUnpaired(r.open[0].Pos())
	}
}

// blockRule is a function as a parser of blocks. It reads the whole of its block at once.
type blockRule struct {
	parse      func(cursor) ast.Node
	interrupts bool // whether it may follow a paragraph with no blank line
}

func (blockRule) Trigger() []byte                                              { return nil }
func (blockRule) Continue(ast.Node, input.Reader, parser.Context) parser.State { return parser.Close }
func (blockRule) Close(ast.Node, input.Reader, parser.Context)                 {}
func (blockRule) CanAcceptIndentedLine() bool                                  { return true }
func (b blockRule) CanInterruptParagraph() bool                                { return b.interrupts }

func (b blockRule) Open(parent ast.Node, in input.Reader, context parser.Context) (ast.Node, parser.State) {
	if is[*ast.List](parent) { // which holds only items
		return nil, parser.NoChildren
	}
	return b.parse(cursorAt(parent, in, context)), parser.NoChildren
}

// checkDepth opens nothing, but stops goldmark before it goes deep.
func (c cursor) checkDepth() ast.Node {
	depth := c.depth
	for node := c.parent; node.Parent() != nil; node = node.Parent() {
		if !is[*ast.ListItem](node) {
			depth++
		}
	}
	c.limitDepth(c.start, depth)
	return nil
}

// countMark parses nothing, but limits the marks of a paragraph.
func (c cursor) countMark() ast.Node {
	c.marks++
	c.limit(c.start, c.marks, maxMarks, "a paragraph", "marks of emphasis, code or links")
	return nil
}
