package compose

import (
	"math"

	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// tile is a board with its caption.
type tile struct {
	*outline.Tile
	*class
}

// class is what decides a tile's shape, so that it is measured once for all tiles of the class.
type class struct {
	size    engine.Size
	caption *caption
	code    float64 // the side of the largest QR code, or 0
}

type extent struct{ width, height float64 }

// fitting is how a tile lies in a slot.
type fitting struct {
	extent
	cell  float64
	place layouts.Place
	head  float64 // the height of the caption above the board
}

// covering returns the fitting grown to hold another as well, with their boards level.
func (f fitting) covering(other fitting) fitting {
	head := max(f.head, other.head)
	return fitting{extent: extent{max(f.width, other.width), head + max(f.height-f.head, other.height-other.head)}, head: head}
}

// edges returns the room that a board takes beyond its cells, both across and down: that of its frame and its ruler.
func (k *class) edges(cell float64) float64 {
	if k.caption.ruler.width > 0 {
		return k.caption.ruler.width + 2*k.caption.Pen.WindowOverhang(cell)
	}
	return 2 * k.caption.Pen.Overhang(cell)
}

func (k *class) boardExtent(cell float64) extent {
	return extent{float64(k.size.Cols)*cell + k.edges(cell), float64(k.size.Rows)*cell + k.edges(cell)}
}

// largestCell returns the cell at which a board fills some room, in whole twentieths of a point.
func (k *class) largestCell(room extent, most float64) float64 {
	const steps = 20
	along := func(length float64, cells int) float64 {
		return (length - k.edges((length-k.caption.ruler.width)/float64(cells))) / float64(cells)
	}
	return min(math.Floor(steps*min(along(room.width, k.size.Cols), along(room.height, k.size.Rows))+rounding)/steps, most)
}

// picture draws a tile's board or window. In a file that can be read aloud, it has the words that stand for it.
func (c *composer) picture(t tile, cell float64) (picture frame.Frame) {
	if t.Use == outline.Hint {
		picture = c.window(t, cell)
	} else {
		picture = flow.Board(c.Pen, t.Diagram(), cell, frame.MarkKind(t.Use), t.Entry.Number)
	}
	if !c.Links && c.text.Medium != outline.Handout {
		return picture.As(frame.Figure)
	}
	return picture.Described(c.text.Describe(*t.Tile))
}

// fit returns the largest tile that a slot can hold with its caption in a place, and with cells of at most a size.
func (k *class) fit(place layouts.Place, slot extent, most float64) fitting {
	if place == layouts.Beside {
		return k.fitBeside(slot, most)
	}
	c := k.caption
	narrowest := c.narrowest + codeRoom(k.code)
	if narrowest > slot.width && slot.width < c.Width/2+rounding && c.standIn.Use == outline.Puzzle {
		return fitting{}
	}
	// A caption is as wide as its board, and a narrower one is taller, so the board may have to shrink more than once.
	for cell := k.largestCell(slot, most); cell > 0; {
		board := k.boardExtent(cell)
		width := max(board.width, min(narrowest, slot.width))
		head, whole := c.heightsIn(band{place, width, k.code})
		smaller := k.largestCell(extent{slot.width, slot.height - whole}, cell)
		if smaller >= cell {
			return fitting{extent: extent{width, board.height + whole}, cell: cell, place: place, head: head}
		}
		cell = smaller
	}
	return fitting{}
}

// sideWidth is that of a caption beside the board, with its QR code.
func (k *class) sideWidth() float64 { return max(k.caption.widestField, k.code) }

func (k *class) fitBeside(slot extent, most float64) fitting {
	const extraGapEms = 0.8 // since no caption parts the board from the one below
	em, width := k.caption.Em, k.sideWidth()
	_, height := k.caption.heightsIn(band{layouts.Beside, width, k.code})
	if height > slot.height {
		return fitting{}
	}
	cell := k.largestCell(extent{slot.width - width - em, slot.height - extraGapEms*em}, most)
	board := k.boardExtent(cell)
	return fitting{extent: extent{width + em + board.width, max(board.height, height)}, cell: cell, place: layouts.Beside}
}

// draw sets the tile's caption and QR code round its picture. A caption beside it stands towards the gutter.
func (t tile) draw(picture frame.Frame, f fitting, isLeftPage bool) (set frame.Frame) {
	code := codeOf(t.Tile)
	if f.place != layouts.Beside {
		set, head := t.caption.around(t.Tile, picture, code, band{f.place, f.width, t.code})
		return frame.Placed(set.As(frame.Section), 0, f.head-head)
	}
	align, left, board := typeset.Right, 0.0, f.width-picture.Width
	if isLeftPage {
		align, left, board = typeset.Left, f.width-t.sideWidth(), 0
	}
	set.Put(t.caption.beside(t.Tile, t.sideWidth(), align), left, 0)
	set.Put(picture, board, 0)
	set.Put(code, left+float64(align)*(t.sideWidth()-code.Width), f.height-code.Height)
	return set.As(frame.Section)
}
