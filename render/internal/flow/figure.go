package flow

import (
	"slices"

	"pearlbook/book/text"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

// Sizes of type and space in figures, in ems of the running text.
const (
	sideCaptionEms, figureGapEms = 0.92, 1.3
	cellEms, stripCellEms        = 1.75, 0.85
	narrowestCaptionEms          = 8.5 // beside a picture
	narrowestStripCaptionEms     = 7
)

// Pictures stand at most so many in a row. One beside its caption has room for so many
// columns, so that the captions of a page start in line.
const mostInRow, sideColumns = 3, 6

// Board returns a diagram in a frame that holds its border too.
func Board(pen board.Pen, d teach.Diagram, cell float64, use frame.MarkKind, number int) frame.Frame {
	size, edge := d.View().Size, pen.Overhang(cell)
	cells := frame.Of(float64(size.Cols)*cell, float64(size.Rows)*cell, pen.Draw(d, frame.Point{}, cell)...)
	cells.Mark = &frame.Mark{Kind: use, Number: number, Size: cell}
	return cells.Padded(edge, edge)
}

// Cell returns the largest cell at which so many of them, with their border, fit a length.
func Cell(pen board.Pen, length float64, cells int) float64 {
	return (length - 2*pen.Overhang(length/float64(cells))) / float64(cells)
}

func caption(style typeset.Style, spans []text.Span, width float64) []frame.Frame {
	return frame.Join(frame.Caption, style.Paragraph(Spans(spans), width)...)
}

// leastCell returns the smallest cell in which labels have room.
func (c Column) leastCell() float64 { return c.Body.MinSize / board.LargestLabel }

// cell returns the cell that a diagram has where there is room for it.
func (c Column) cell() float64 { return max(cellEms*c.Body.Size*(1-c.Shrink), c.leastCell()) }

// widthOf returns the width of so many cells with their border.
func (c Column) widthOf(cols int, cell float64) float64 {
	return float64(cols)*cell + 2*c.Pen.Overhang(cell)
}

// diagram draws one of a figure's diagrams with its labels, within a width.
func (c Column) diagram(f text.Figure, d teach.Diagram, width float64) frame.Frame {
	return described(Board(c.Pen, d, min(c.cell(), Cell(c.Pen, width, d.View().Cols)), board.FigureMark, 0), f.Alt)
}

// perRow returns how many of some diagrams stand side by side with room for their labels, and the width of each.
func (c Column) perRow(diagrams []teach.Diagram, most int) (count int, width float64) {
	gap := figureGapEms * c.Body.Size
	for count = most; ; count-- {
		width = (c.Width+gap)/float64(count) - gap
		isCramped := func(d teach.Diagram) bool {
			return d.Letters != nil && Cell(c.Pen, width, d.View().Cols) < c.leastCell()
		}
		if count == 1 || !slices.ContainsFunc(diagrams, isCramped) {
			return count, width
		}
	}
}

// figures sets pictures side by side with their captions below. A lone figure has its caption
// beside it, and so has each whose caption would make a tall, thin column.
func (c Column) figures(figures []text.Figure) []frame.Frame {
	var diagrams []teach.Diagram
	for _, f := range figures {
		diagrams = append(diagrams, f.Diagrams...)
	}
	count, width := c.perRow(diagrams, mostInRow)
	gap := figureGapEms * c.Body.Size
	if len(figures) > 1 && len(diagrams) == len(figures) && count > 1 {
		rows := grid(slice.Map(figures, func(f text.Figure) frame.Frame { return c.captioned(f, width) }), count, width+gap, gap)
		if last := figures[len(figures)-1]; len(figures)%count == 1 && last.Verdict == text.NoVerdict { // it would leave most of its row empty
			wide := beside(c.diagram(last, last.Diagrams[0], width), caption(c.style("figure"), last.Caption, width), width+gap)
			rows = append(rows[:len(rows)-1], frame.Spaced(gap, wide...)...)
		}
		const tallest = 2 // widths of a picture
		if !slices.ContainsFunc(rows, func(row frame.Frame) bool { return row.Height > tallest*width }) {
			return rows
		}
	}
	var rows []frame.Frame
	for _, f := range figures {
		rows = append(rows, frame.Spaced(gap, c.lone(f, gap)...)...)
	}
	return rows
}

// grid sets frames in rows of so many, a step apart, with a space above each row.
func grid(frames []frame.Frame, count int, step, space float64) (rows []frame.Frame) {
	for group := range slices.Chunk(frames, count) {
		row := frame.Frame{Flow: frame.Flow{Space: space}}
		for i, f := range group {
			row.Put(f, float64(i)*step, 0)
		}
		rows = append(rows, row)
	}
	return rows
}

// captioned sets a figure of one diagram above its caption.
func (c Column) captioned(f text.Figure, width float64) frame.Frame {
	const verdictWidth, space = 1.15, 0.4 // in ems of the caption
	style := c.style("figure")
	below, indent := frame.Frame{}, 0.0
	if f.Verdict != text.NoVerdict {
		below, indent = c.verdict(f.Verdict), verdictWidth*style.Size
	}
	below.Put(frame.Stack(caption(style, f.Caption, width-indent)...), indent, 0)
	below.Space = space * style.Size
	return frame.Stack(c.diagram(f, f.Diagrams[0], width), below)
}

// lone sets a figure across the column, and all on one page: its caption beside its picture or,
// if that would take more height or leave too little room, above its pictures.
func (c Column) lone(f text.Figure, gap float64) []frame.Frame {
	style, first := c.Body, f.Diagrams[0]
	style.Size = max(sideCaptionEms*style.Size, style.MinSize)
	width := c.widthOf(max(first.View().Cols, sideColumns), c.cell())
	if room := c.Width - width - gap; len(f.Diagrams) == 1 && room >= narrowestCaptionEms*style.Size {
		picture, lines := c.diagram(f, first, width), caption(style, f.Caption, room)
		// Across the column, the lines would be about so much fewer.
		if height := frame.Stack(lines...).Height; height*(1-room/c.Width) < picture.Height+gap {
			return beside(picture, lines, width+gap)
		}
	}
	count, room := c.perRow(f.Diagrams, len(f.Diagrams))
	pictures := slice.Map(f.Diagrams, func(d teach.Diagram) frame.Frame { return c.diagram(f, d, room) })
	return tied(append(caption(style, f.Caption, c.Width), grid(pictures, count, min(width, room)+gap, gap/2)...)...)
}

// beside sets lines to the right of a picture, from x. Those that reach below it are frames
// of their own, so that a caption can be paginated if it is longer than a whole page.
func beside(picture frame.Frame, lines []frame.Frame, x float64) []frame.Frame {
	row, y := frame.Placed(picture, 0, 0), 0.0
	if len(lines) > 0 {
		y -= frame.Bounds(lines[0].Items).Top // the first line's tall letters stand level with the border
	}
	for ; len(lines) > 0 && y < picture.Height; lines = lines[1:] {
		row.Put(lines[0], x, y)
		y += lines[0].Height
	}
	return tied(slices.Insert(moved(lines, x), 0, row)...)
}

// Strip sets figures in as little height as it can: very small pictures, each with its
// caption beside it, and as many in a row as the column holds.
func (c Column) Strip(figures []text.Figure) frame.Frame {
	style, cell, gap := c.style("figure"), stripCellEms*c.Body.Size, figureGapEms*c.Body.Size
	indent := c.widthOf(figures[0].Diagrams[0].View().Cols, cell) + gap/2
	count := len(figures)
	if float64(count)*(indent+narrowestStripCaptionEms*style.Size+gap) > c.Width+gap {
		count = 1
	}
	step := (c.Width + gap) / float64(count)
	cells := slice.Map(figures, func(f text.Figure) frame.Frame {
		picture := described(Board(c.Pen, f.Diagrams[0], cell, board.FigureMark, 0), f.Alt)
		return frame.Stack(beside(picture, caption(style, f.Caption, step-gap-indent), indent)...)
	})
	return frame.Stack(grid(cells, count, step, gap/2)...)
}

// verdict is a tick or a cross, as tall as a capital of the caption.
func (c Column) verdict(v text.Verdict) frame.Frame {
	const sideEms, strokeEms = 0.62, 0.15
	style := c.style("figure")
	side := sideEms * style.Size
	mark := frame.Path{Stroke: frame.Stroke{Color: style.Color, Width: max(strokeEms*style.Size, c.Pen.MinLine), Round: true}}
	at := func(x, y float64) frame.Point {
		return frame.Point{X: mark.Stroke.Width/2 + x*side, Y: style.Baseline() - 0.05*style.Size - y*side}
	}
	mark.Lines = [][]frame.Point{{at(0, 0), at(1, 1)}, {at(0, 1), at(1, 0)}}
	if v == text.Right {
		mark.Lines = [][]frame.Point{{at(0, 0.4), at(0.36, 0), at(1.1, 1)}}
	}
	return frame.Frame{Items: []frame.Item{mark}, Height: style.LineHeight()}
}
