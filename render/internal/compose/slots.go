package compose

import (
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// heading returns the design's heading for a part. A role may refine the style of its title.
func (c *composer) heading(part *outline.Part, width float64, refine string) []frame.Frame {
	const mostLines = 2
	fields := c.partFields(part)
	return frame.Kept(c.Stack(c.Heading, width, c.Height, func(name string) look.Field {
		f := fields(name)
		if name == "heading" {
			f.Refine, f.Lines = refine, mostLines
		}
		return f
	})...)
}

// partFields returns what the slots of a title page, a divider or a heading may show.
func (c *composer) partFields(part *outline.Part) look.Fields {
	return func(name string) look.Field {
		switch {
		case name == "heading" || name == "title" && part.Kind == outline.TitlePage:
			return look.Field{Text: part.Title, Role: frame.Heading(1)}
		case name == "detail":
			return look.Field{Text: c.detail(part.Facts)}
		case name == "part" && part.Number > 0:
			return look.Field{Text: c.text.Get("section_number", "number", part.Number)}
		case name == "part_number" && part.Number > 0:
			return look.Field{Text: strconv.Itoa(part.Number)}
		case name == "marks":
			return look.Field{Difficulty: part.Difficulty}
		case name == "text":
			return look.Field{Picture: func(width, _ float64, align typeset.Align) []frame.Frame {
				return c.dividerText(part.Text, width, align)
			}}
		case name == "logo" && part.Logo != nil:
			return look.Field{Picture: func(width, height float64, _ typeset.Align) []frame.Frame {
				return []frame.Frame{flow.Image(outline.Bitmap(part.Logo), c.Images, width, height).Described(part.Logo.Alt)}
			}}
		case (name == "ornament" || name == "board") && part.Ornament != nil:
			return look.Field{Yields: true, Picture: func(width, height float64, _ typeset.Align) []frame.Frame {
				return c.ornament(*part.Ornament, name == "board", width, height)
			}}
		}
		return look.Field{Text: c.text.BookField(name)}
	}
}

// detail joins some facts into a line.
func (c *composer) detail(facts []string) string {
	if _, missing := c.Style("detail").Face.Missing("·"); missing {
		return strings.Join(facts, ", ")
	}
	return strings.Join(facts, "\u00a0\u00a0·\u00a0 ")
}

// stack plans a page of a design's slots, within its border if it has one.
func (c *composer) stack(design layouts.Stack, part *outline.Part) {
	const paddingOfWidth = 0.06
	room := frame.Box(0, 0, c.Width, c.Height)
	border, reach := c.Border(design.Border, c.Width, c.head+c.Height+c.foot)
	if reach > 0 {
		room = frame.Box(0, -c.head, border.Width, border.Height).Inset(reach + paddingOfWidth*c.Width)
	}
	c.display(c.Stack(design, room.Width(), room.Height(), c.partFields(part)), room, border)
}

// ornament draws a solved puzzle, alone or on its board. It is left out if it would be too small to make out.
func (c *composer) ornament(r engine.Record, onBoard bool, width, height float64) []frame.Frame {
	const smallestCell = 7
	size := r.Puzzle.Size()
	cell := min(flow.Cell(c.Pen, width, size.Cols), flow.Cell(c.Pen, height, size.Rows))
	if cell < smallestCell {
		return nil
	}
	items := c.Pen.Ornament(r, cell)
	if onBoard {
		items = c.Pen.Draw(teach.Answer(r), frame.Point{}, cell)
	}
	ink, edge := frame.Bounds(items), c.Pen.Overhang(cell)
	drawing := frame.Frame{Items: items, At: frame.Point{X: -ink.Left, Y: edge}}
	return []frame.Frame{frame.Of(ink.Width(), float64(size.Rows)*cell+2*edge, drawing).As(frame.Artifact)}
}

// dividerText aligns a few lines and any pictures among them as the rest of the page is. Anything longer is set as running text.
func (c *composer) dividerText(blocks []text.Block, width float64, align typeset.Align) []frame.Frame {
	const fewLines = 4
	column := c.column("body", min(c.measure, width))
	isRunning := func(b text.Block) bool {
		if b.Kind == text.Paragraph {
			return len(c.set(column, []text.Block{b})) > fewLines
		}
		return !slices.Contains([]text.Kind{text.Heading, text.Picture, text.Code, text.Divider}, b.Kind)
	}
	if !slices.ContainsFunc(blocks, isRunning) {
		column.Align = align
	}
	frames := c.set(column, blocks)
	for i := range frames { // of one width, they stay in line wherever they are aligned
		frames[i].Width = column.Width
	}
	return frames
}
