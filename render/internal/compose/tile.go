package compose

import (
	"math"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/typeset"
)

// tiler measures and draws one kind of tile.
type tiler interface {
	// fit returns the largest tile for a board that a slot can hold, with cells of at most a size.
	// Its captions are like those of the boards of another size, which is mostly the same.
	fit(size, like engine.Size, slot extent, most float64) fitting
	draw(e book.Entry, f fitting) typeset.Box
}

// rounding is more than the error of any sum of lengths, which must never decide between two layouts.
const rounding = 1e-6

type extent struct{ width, height float64 }

// fitting is the shape of a tile.
type fitting struct {
	extent
	cell float64
	head float64 // the height of the captions above the board
	side float64 // the width of those beside it
}

// boardExtent returns the room that a board takes with its frame.
func (c *composer) boardExtent(size engine.Size, cell float64) extent {
	frame := 2 * c.pen.Overhang(cell)
	return extent{float64(size.Cols)*cell + frame, float64(size.Rows)*cell + frame}
}

// largestCell returns the cell at which a board fills some room, in whole twentieths of a point.
func (c *composer) largestCell(size engine.Size, room extent, most float64) float64 {
	cell := min(typeset.Cell(c.pen, room.width, size.Cols), typeset.Cell(c.pen, room.height, size.Rows))
	return min(math.Floor(20*cell+rounding)/20, most)
}

// fitBetween fits a board between captions above and below it. They are as wide as the
// board, but no narrower than they ask. A narrower caption is taller, so the board may
// have to shrink more than once.
func (c *composer) fitBetween(size engine.Size, slot extent, most, narrowest float64, heights func(width float64) (head, foot float64)) fitting {
	cell := c.largestCell(size, slot, most)
	for cell > 0 {
		board := c.boardExtent(size, cell)
		width := max(board.width, min(narrowest, slot.width))
		head, foot := heights(width)
		smaller := c.largestCell(size, extent{slot.width, slot.height - head - foot}, cell)
		if smaller >= cell {
			return fitting{extent: extent{width, head + board.height + foot}, cell: cell, head: head}
		}
		cell = smaller
	}
	return fitting{}
}
