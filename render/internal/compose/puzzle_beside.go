package compose

import (
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// besideTiles sets a puzzle's captions in a column to the left of its board.
type besideTiles struct{ *puzzleTiles }

func (t besideTiles) fit(size, like engine.Size, slot extent, most float64) fitting {
	code := t.codeSides[like]
	width := t.columnWidth(code)
	side, column := width+t.em, t.sideColumn(t.widest, width).Height+codeRoom(code)
	if column > slot.height {
		return fitting{}
	}
	cell := t.largestCell(size, extent{slot.width - side, slot.height - 0.8*t.em}, most) // no caption parts it from the next board
	picture := t.boardExtent(size, cell)
	return fitting{extent: extent{side + picture.width, max(picture.height, column)}, cell: cell, side: side}
}

func (t besideTiles) draw(e book.Entry, f fitting) typeset.Box {
	tile, code := t.sideColumn(e, f.side-t.em), t.code(e)
	tile.Put(t.picture(e, f.cell), f.side, 0)
	tile.Put(code, f.side-t.em-code.Height, f.height-code.Height)
	return tile
}

func (t besideTiles) columnWidth(code float64) float64 {
	small := t.small()
	_, width := t.pips(engine.Beyond, t.pipSize())
	width = max(width, small.Width(t.words.Difficulty(t.widest.Rating.Difficulty)), t.widestRef())
	if t.widest.Source.Author != "" {
		width = max(width, 8*small.Size)
	}
	return max(min(width, 10*small.Size), code, t.sideNumeral().Width(t.numberOf(0)))
}

func (t besideTiles) sideNumeral() typeset.Style {
	return typeset.Display(t.Faces, 1.5*t.numeral().Size).Aligned(typeset.Right)
}

// sideColumn returns the captions beside a board, ranged against its left edge.
func (t besideTiles) sideColumn(e book.Entry, width float64) typeset.Box {
	small := t.small().Aligned(typeset.Right)
	number := t.sideNumeral().Line(t.numberOf(e.Number), width)
	pips, pipsWidth := t.pips(e.Rating.Difficulty, 1.15*t.pipSize())
	boxes := slices.Concat(
		[]typeset.Box{typeset.Placed(number, 0, -page.Bounds(number.Items).Top)}, // its top is level with the frame
		typeset.Spaced(0.3*small.Size, typeset.Placed(pips, width-pipsWidth, 0)),
		typeset.Spaced(0.35*small.Size, small.Clamp(t.words.Difficulty(e.Rating.Difficulty), width, 2)...))
	if e.Source.Author != "" {
		boxes = append(boxes, typeset.Spaced(0.8*small.Size, t.byline(e, small, width, 4))...)
	}
	return typeset.Stack(append(boxes, typeset.Spaced(0.8*small.Size, t.refColumn(e, width))...)...)
}
