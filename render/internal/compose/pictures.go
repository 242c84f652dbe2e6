package compose

import (
	"slices"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// picture draws what a slot holds in place of text, as large as a size allows.
type picture = func(width, height float64, align typeset.Align) []frame.Frame

func (c *composer) logo(logo *text.Image) picture {
	return func(width, height float64, _ typeset.Align) []frame.Frame {
		image := flow.Image(outline.Bitmap(logo), c.Images, width, height)
		if logo.Alt != "" {
			image = image.Described(logo.Alt)
		}
		return []frame.Frame{image}
	}
}

// ornament draws a solved puzzle, alone or on its board. It is left out if it would be too small to make out.
func (c *composer) ornament(r engine.Record, onBoard bool) picture {
	const smallestCell = 7
	return func(width, height float64, _ typeset.Align) []frame.Frame {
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
}

// dividerText aligns a few lines and any pictures among them as the rest of the page is. Anything longer is set as running text.
func (c *composer) dividerText(blocks []text.Block) picture {
	const fewLines = 4
	return func(width, _ float64, align typeset.Align) []frame.Frame {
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
}
