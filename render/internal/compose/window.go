package compose

import (
	"strconv"

	"pearlbook/render/internal/board"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// ruler is the band above and to the left of a hint's window. It holds the numbers of its columns and rows, and a map in its corner.
type ruler struct {
	style look.Style
	width float64
	pitch float64 // the least cell beside which every number has room
}

// newRuler returns one that suits every window among some tiles, or an empty one if they are whole boards.
func (c *composer) newRuler(tiles []outline.Tile) ruler {
	const numeralSpace, leastMap = 1.1, 8.5
	if tiles[0].Use != outline.Hint {
		return ruler{}
	}
	style, last, numeral := c.Style("ruler"), 0, 0.0
	for _, t := range tiles {
		last = max(last, t.Entry.Puzzle.Size().Rows, t.Entry.Puzzle.Size().Cols)
	}
	for number := range last {
		numeral = max(numeral, style.Face.Width(strconv.Itoa(number+1), style.Size))
	}
	r := ruler{style, max(numeral, style.LineHeight(), leastMap), max(style.Size, numeralSpace*numeral)}
	if c.hasButtons() { // there is room for a larger map
		r.width *= 2
	}
	return r
}

// window draws a hint's window with its ruler. Where the cells are smaller than the numbers, only every second has one.
func (c *composer) window(t tile, cell float64) frame.Frame {
	r, view, size := t.caption.ruler, t.Hint.Window, t.boardExtent(cell)
	corner, capitals := r.width+c.Pen.WindowOverhang(cell), r.style.Face.CapHeight(r.style.Size)
	items := []frame.Item{c.Pen.Map(t.Entry.Puzzle.Size(), view, r.width)}
	number := func(first, count int, place func(middle, width float64) frame.Point) {
		for i := range count {
			if i%2 == 1 || cell >= r.pitch-rounding {
				text := frame.Text{Text: strconv.Itoa(first + i + 1), Face: r.style.Face, Size: r.style.Size, Color: r.style.Color}
				text.At = place(corner+(float64(i)+0.5)*cell, text.Width())
				items = append(items, text)
			}
		}
	}
	number(view.Corner.Col, view.Cols, func(x, width float64) frame.Point { return frame.Point{X: x - width/2, Y: r.width} })
	number(view.Corner.Row, view.Rows, func(y, width float64) frame.Point { return frame.Point{X: r.width - width, Y: y + capitals/2} })
	set, edge := frame.Of(size.width, size.height, items...), c.Pen.Overhang(cell)
	set.Put(flow.Board(c.Pen, t.Diagram(), cell, board.HintMark, t.Entry.Number), corner-edge, corner-edge)
	return set
}
