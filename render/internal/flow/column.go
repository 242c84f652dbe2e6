// Package flow sets blocks of text as frames, one below another and ready to be divided among pages.
package flow

import (
	"cmp"
	"slices"
	"strconv"

	"pearlbook/book/text"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/typeset"
)

// Column is the room and the styles in which blocks are set.
type Column struct {
	Body   typeset.Style
	Width  float64
	Align  typeset.Align // of paragraphs and headings
	Pen    board.Pen     // for figures
	Shrink float64       // the share by which figures are smaller than their room

	ImageSpace  frame.Space // of a publisher's pictures, which are left blank if it is zero
	ImageHeight float64     // the most that one may take; any if zero

	look   *look.Look
	role   string
	depth  int            // of lists
	faults *diag.Problems // of the blocks that are being set
}

// New returns a column of a width for blocks of text in a role.
func New(l *look.Look, role string, width float64) Column {
	pen := l.Pen
	pen.NumberFace, pen.LetterFace, pen.MinText = l.Faces.Label, l.Faces.Heading, l.MinText
	return Column{Body: l.Style(role).Style, Width: width, Pen: pen, look: l, role: role}
}

// Measure returns as much of a width as is easy to read in a role: some 66 characters, once a ragged edge has taken its share.
func Measure(l *look.Look, role string, width float64) float64 {
	const sample = "Each pearl is fussy about how the loop passes it, and between them they go"
	size := l.Style(role).Size
	if _, missing := l.Faces.Regular.Missing(sample); missing {
		return min(32*size, width)
	}
	return min(l.Faces.Regular.Width(sample, size), width)
}

// style returns another of the design's styles, such as a heading's, which is larger or smaller with the column's role.
func (c Column) style(name string) typeset.Style {
	l := c.look
	s := l.Style(c.role, name).Style
	if size := l.Text[name].Size; size != (layouts.Measure{}) {
		s.Size = max(l.Across(size)*l.Style(c.role).Size/l.Em, l.MinText)
	}
	return s
}

// Spans returns text as it is set on paper, where each link shows its address.
func Spans(spans []text.Span) (set []typeset.Span) {
	for _, s := range text.SpellOutLinks(spans) {
		set = append(set, typeset.Span{Text: s.Text, Emphasis: typeset.Emphasis{Bold: s.Bold, Italic: s.Italic, SmallCaps: s.SmallCaps,
			Struck: s.Struck, Underlined: s.Underlined, Superscript: s.Superscript, Subscript: s.Subscript, Link: s.Link}})
	}
	return set
}

// setApart are the kinds of block that have more space below them than a paragraph has.
var setApart = []text.Kind{text.Figures, text.Divider, text.Picture, text.Code, text.Table}

// Set returns blocks as frames. Headings of levels 1 and 2 carry bookmarks of level 1.
// The error is a [diag.Problems], for a table that cannot fit.
func (c Column) Set(blocks []text.Block) ([]frame.Frame, error) {
	c.faults = new(diag.Problems)
	frames := c.set(blocks)
	if len(*c.faults) > 0 {
		return nil, (*c.faults)[:1]
	}
	return frames, nil
}

func (c Column) set(blocks []text.Block) (frames []frame.Frame) {
	const shortParagraph = 5 // lines, which stay with the figures that follow them
	line, pageBreak := c.Body.LineHeight(), false
	for i, block := range blocks {
		set, spaceLines := c.block(block)
		if block.Keep || block.Kind == text.Paragraph && len(set) <= shortParagraph && i+1 < len(blocks) && blocks[i+1].Kind == text.Figures {
			set = frame.Kept(set...)
		}
		switch {
		case i == 0:
		case blocks[i-1].Kind == text.Heading:
			spaceLines = 0.3
		case slices.Contains(setApart, blocks[i-1].Kind):
			spaceLines = max(spaceLines, 0.9)
		case c.depth > 0 && block.Kind == text.List:
			spaceLines = itemSpaceLines
		}
		if pageBreak = pageBreak || block.Kind == text.PageBreak; pageBreak && len(set) > 0 {
			set[0].Break, pageBreak = true, false
		}
		frames = append(frames, frame.Spaced(spaceLines*line, set...)...)
	}
	return frames
}

// block returns a block's frames, and the space that it wants above it, in lines.
func (c Column) block(b text.Block) (frames []frame.Frame, spaceLines float64) {
	switch b.Kind {
	case text.Heading:
		return c.heading(b), 1.3
	case text.List:
		return frame.Join(frame.List, c.items(b)...), 0.5
	case text.Quotation:
		return c.quotation(b), 0.5
	case text.Notes:
		return c.notes(b), 1.3
	case text.Table:
		return c.table(b), 0.9
	case text.Picture:
		return c.picture(b), 1
	case text.Code:
		return c.code(b), 0.5
	case text.Divider:
		return c.divider(), 1
	case text.Figures:
		return c.figures(b.Figures), 0.7
	}
	return c.paragraph(b.Text), 0.5
}

func (c Column) paragraph(words []text.Span) []frame.Frame {
	spans := Spans(words)
	lines := c.Body.Aligned(c.Align).Paragraph(spans, c.Width)
	if len(lines) > 0 && typeset.HasUnspaced(spans) { // so that paragraphs stand further apart than lines
		lines[len(lines)-1].Height += typeset.UnspacedLeading * c.Body.Size
	}
	return frame.Join(frame.Paragraph, lines...)
}

// HeadingMark marks a heading that links can lead to, with its target as the number.
const HeadingMark frame.MarkKind = "heading"

func (c Column) heading(block text.Block) []frame.Frame {
	style := c.style("heading" + strconv.Itoa(min(block.Level, 3))).Aligned(c.Align)
	lines := frame.Kept(style.Paragraph(Spans(block.Text), c.Width)...)
	if len(lines) > 0 && block.Level <= 2 {
		lines[0].Bookmark = &frame.Bookmark{Title: typeset.Printable(text.Plain(block.Text)), Level: 1}
	}
	if len(lines) > 0 && block.Target > 0 {
		lines[0].Mark = &frame.Mark{Kind: HeadingMark, Number: block.Target}
	}
	return frame.Join(frame.Heading(max(block.Level, 2)), lines...) // below the chapter's title
}

func (c Column) quotation(block text.Block) []frame.Frame {
	inner := c.indented(indentEms * c.Body.Size)
	inner.Body = c.style("quotation")
	return frame.Join(frame.Quote, moved(inner.set(block.Items[0]), (c.Width-inner.Width)*float64(1-c.Align))...)
}

// moved returns lines moved to the right.
func moved(lines []frame.Frame, x float64) []frame.Frame {
	return slice.Map(lines, func(line frame.Frame) frame.Frame { return frame.Placed(line, x, 0) })
}

// tied keeps some frames on one page.
func tied(frames ...frame.Frame) []frame.Frame {
	frame.Kept(frames[:len(frames)-1]...)
	return frames
}

// indented returns the column made narrower. One that is narrow already stays as it is.
func (c Column) indented(indent float64) Column {
	const narrowestEms = 8
	if c.Width-indent >= narrowestEms*c.Body.Size || c.depth == 0 {
		c.Width -= min(indent, c.Width/2)
	}
	return c
}

func (c Column) ink() frame.Color { return cmp.Or(c.Body.Color, frame.Black) }

// divider is three small pearls in the middle of the column.
func (c Column) divider() []frame.Frame {
	radius := 0.13 * c.Body.Size
	middle := frame.Point{X: c.Width / 2, Y: radius}
	pearls := frame.Discs(radius, c.ink(), frame.Stroke{}, middle.Add(-c.Body.Size, 0), middle, middle.Add(c.Body.Size, 0))
	return frame.Kept(frame.Of(c.Width, 2*radius, pearls))
}
