package text

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	pageBreak = regexp.MustCompile(`^\s*(?i:\\(?:newpage|pagebreak|clearpage)|<!--\s*(?:page[ -]?break|new ?page)\s*-->|` +
		`<div [^<>]*(?:page-break|break-(?:after|before))[^<>]*>\s*</div>)\s*$`)
	// division fences the paragraphs of a style.
	division      = regexp.MustCompile(`^\s*(?::{3,}\s*(?:\{.*\}|[\w-]+)?[\s:]*|</?(?:div|center)\b[^<>]*>\s*)$`)
	divider       = regexp.MustCompile(`^\s*(?:~{4,}|<hr ?/?>)\s*$`)
	pastedHeading = regexp.MustCompile(`^(#{1,6})\x{A0}`)
)

// lineRule reads a line that matches a pattern as some blocks.
func lineRule(pattern *regexp.Regexp, blocks ...Block) blockRule {
	return blockRule{func(c cursor) ast.Node {
		if !pattern.Match(c.line) || unprinted.Match(c.line) {
			return nil
		}
		return act(func(b *builder) { b.add(blocks...) })
	}, true}
}

// pastedHeading reads a heading with a no-break space after its marks, as pasting and Mac keyboards leave.
func (c cursor) pastedHeading() ast.Node {
	found := c.take(pastedHeading)
	if found == nil {
		return nil
	}
	heading := ast.NewHeading(len(found[1]))
	_, rest := c.in.PeekLine()
	heading.Lines().Append(rest.TrimRightSpace(c.source))
	return heading
}

// item is an item that only Pandoc knows: it has a letter, a Roman numeral or a number
// in brackets. After a colon, it is the definition of a term or the caption of a table.
type item struct {
	ast.Blockquote
	marker string
	indent int
}

// itemMarker wants two spaces where one could be the start of a sentence, as in "A. Setter".
var itemMarker = regexp.MustCompile(`^ {0,3}(?:(\((?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}|\d{1,3})\)|[a-z]\)|(?:[ivx]{2,5}|[IVX]{2,5})[.)]|:) |([a-zA-Z][.)])  )( {0,3})(\S)`)

type itemParser struct{ blockRule }

func (itemParser) Open(parent ast.Node, in input.Reader, context parser.Context) (ast.Node, parser.State) {
	line, _ := in.PeekLine()
	found := itemMarker.FindSubmatch(line)
	if found == nil {
		return nil, parser.NoChildren
	}
	marker, padded := string(found[1])+string(found[2]), len(found[2])+len(found[3]) > 0
	last := context.LastOpenedBlock().Node
	midParagraph := ast.IsParagraph(last) && last.Parent() == parent
	if !padded && (midParagraph && parent.Parent() == nil || marker == ":" && (midParagraph || parent.LastChild() == nil)) {
		return nil, parser.NoChildren
	}
	node := &item{marker: marker, indent: len(found[0]) - len(found[4])}
	in.Advance(node.indent)
	return node, parser.HasChildren
}

func (itemParser) Continue(node ast.Node, in input.Reader, _ parser.Context) parser.State {
	if line, _ := in.PeekLine(); !util.IsBlank(line) {
		position, padding := util.IndentPosition(line, in.LineOffset(), min(node.(*item).indent, verseIndent))
		if position < 0 {
			return parser.Close
		}
		in.AdvanceAndSetPadding(position, padding)
	}
	return parser.Continue | parser.HasChildren
}
