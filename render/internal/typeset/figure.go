package typeset

import (
	"slices"
	"strconv"

	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
)

// Sizes of type and space in figures, in ems of the running text.
const captionEms, sideCaptionEms, numeralEms, figureGapEms = 0.74, 0.92, 0.56, 1.3

// Board returns a diagram in a box that holds its frame too.
func Board(pen board.Pen, d board.Diagram, cell float64, use page.Use, number int) Box {
	size, edge := d.Puzzle.Size(), pen.Overhang(cell)
	cells := page.Box(edge, edge, float64(size.Cols)*cell, float64(size.Rows)*cell)
	return Box{
		Items:  pen.Draw(d, page.Point{X: edge, Y: edge}, cell),
		Boards: []page.Board{{Use: use, Number: number, Box: cells, Cell: cell}},
		Height: cells.Bottom + edge,
	}
}

// Cell returns the largest cell at which so many of them, with their frame, fit a length.
func Cell(pen board.Pen, length float64, cells int) float64 {
	return (length - 2*pen.Overhang(length/float64(cells))) / float64(cells)
}

func (c Column) caption() Style { return c.styled(Label(c.Faces, captionEms*c.Size)).Aligned(Left) }

// picture draws a figure's board in a width. If its caption may speak of rows and columns, they are numbered.
func (c Column) picture(f prose.Figure, width float64) Box {
	size := f.Diagram.Puzzle.Size()
	style := c.styled(Label(c.Faces, numeralEms*c.Size)).Aligned(Center)
	margin := 0.9 * style.Size
	cell := Cell(c.Pen, width-margin, size.Cols)
	if !f.Numbered || cell < style.LineHeight() {
		return Board(c.Pen, f.Diagram, Cell(c.Pen, width, size.Cols), page.Figure, 0)
	}
	var box Box
	top, edge := style.LineHeight(), c.Pen.Overhang(cell)
	box.Put(Board(c.Pen, f.Diagram, cell, page.Figure, 0), 0, top)
	for col := range size.Cols {
		box.Put(style.Line(strconv.Itoa(col+1), cell), edge+float64(col)*cell, 0)
	}
	for row := range size.Rows {
		box.Put(style.Aligned(Right).Line(strconv.Itoa(row+1), cell), width-cell, top+edge+(float64(row)+0.5)*cell-top/2)
	}
	return box
}

// figures sets pictures three abreast with their captions below. A lone picture has its
// caption beside it, and so has each whose caption would make a tall, thin column.
func (c Column) figures(figures []prose.Figure) []Box {
	const abreast = 3
	gap := figureGapEms * c.Size
	width := (c.Width - (abreast-1)*gap) / abreast
	beside := len(figures) == 1 || slices.ContainsFunc(figures, func(f prose.Figure) bool {
		return Stack(c.caption().Lines(f.Caption, width)...).Height > width
	})
	var rows []Box
	if beside {
		for _, f := range figures {
			rows = append(rows, Spaced(gap, c.beside(f, gap)...)...)
		}
		return rows
	}
	for group := range slices.Chunk(figures, abreast) {
		row := Box{Space: gap}
		for i, f := range group {
			row.Put(c.above(f, width), float64(i)*(width+gap), 0)
		}
		rows = append(rows, row)
	}
	return rows
}

func (c Column) above(f prose.Figure, width float64) Box {
	style := c.caption()
	var caption Box
	indent := 0.0
	if f.Verdict != prose.NoVerdict {
		caption, indent = c.verdict(f.Verdict), 1.15*style.Size
	}
	caption.Put(Stack(style.Lines(f.Caption, width-indent)...), indent, 0)
	caption.Space = 0.4 * style.Size
	if !f.Numbered { // which is too detailed to be any smaller
		width *= 1 - c.Shrink
	}
	return Stack(c.picture(f, width), caption)
}

// beside sets a caption to the right of its picture. Lines that reach below the
// picture are boxes of their own, so that a caption of any length can be paginated.
func (c Column) beside(f prose.Figure, gap float64) []Box {
	width := 0.4 * (1 - c.Shrink) * c.Width
	row := c.picture(f, width)
	lines := c.styled(Body(c.Faces, sideCaptionEms*c.Size)).Lines(f.Caption, c.Width-width-gap)
	y := row.Boards[0].Box.Top - c.Pen.Overhang(row.Boards[0].Cell)
	if len(lines) > 0 {
		y -= page.Bounds(lines[0].Items).Top // the first line's tall letters stand level with the frame
	}
	for bottom := row.Height; len(lines) > 0 && y < bottom; lines = lines[1:] {
		row.Put(lines[0], width+gap, y)
		y, row.Keep = y+lines[0].Height, len(lines) > 1
	}
	rows := []Box{row}
	for _, line := range lines {
		rows = append(rows, Placed(line, width+gap, 0))
	}
	return rows
}

// verdict is a tick or a cross, as tall as a capital of the caption.
func (c Column) verdict(v prose.Verdict) Box {
	style := c.caption()
	side := 0.62 * style.Size
	mark := page.Path{Stroke: c.Pen.Stroke(0.15*style.Size, 1)}
	mark.Stroke.Round = true
	at := func(x, y float64) page.Point {
		return page.Point{X: mark.Stroke.Width/2 + x*side, Y: style.Baseline() - 0.05*style.Size - y*side}
	}
	mark.Lines = [][]page.Point{{at(0, 0), at(1, 1)}, {at(0, 1), at(1, 0)}}
	if v == prose.Right {
		mark.Lines = [][]page.Point{{at(0, 0.4), at(0.36, 0), at(1.1, 1)}}
	}
	return Box{Items: []page.Item{mark}, Height: style.LineHeight()}
}
