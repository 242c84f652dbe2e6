package compose

import (
	"fmt"

	"rsc.io/qr"

	"pearlbook/book"
	"pearlbook/internal/spec"
	"pearlbook/layouts"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

const (
	module    = 0.48 * float64(layouts.Millimetre) // the side of a QR code's squares, which a phone reads with ease
	quietZone = 4 * module                         // the blank band that a scanner needs around a code
)

// address returns where a puzzle can be played.
func (c *composer) address(e book.Entry) string {
	if c.book.PlayURL == "puzz.link" {
		return e.Puzzle.Link()
	}
	return c.book.PlayURL + spec.PuzzlePage(e.Number)
}

// encodeLinks makes every puzzle's QR code, since their sizes shape the pages.
func (c *composer) encodeLinks() error {
	if c.book.PlayURL == "" {
		return nil
	}
	c.codes = make(map[int]page.Modules, len(c.book.Entries))
	for _, e := range c.book.Entries {
		code, err := qr.Encode(c.address(e), qr.L)
		if err != nil {
			return book.Problems{{Place: c.book.Place("play_url"),
				Message: fmt.Sprintf("the address of puzzle %d has %d characters, too many for a QR code", e.Number, len(c.address(e))),
				Hint:    "Give the short address of a web edition, or remove play_url."}}
		}
		c.codes[e.Number] = page.Modules{Module: module, Size: code.Size, Stride: code.Stride, Bitmap: code.Bitmap}
	}
	return nil
}

// code returns a puzzle's QR code, without its quiet zone. It is empty if there is none.
func (c *composer) code(e book.Entry) typeset.Box {
	modules, ok := c.codes[e.Number]
	if !ok {
		return typeset.Box{}
	}
	box := modules.Bounds()
	return typeset.Box{Items: []page.Item{modules}, Height: box.Height(), Links: []page.Link{{Box: box, URL: c.address(e)}}}
}

// codeRoom returns the room that a code of a side takes next to other ink.
func codeRoom(side float64) float64 {
	if side == 0 {
		return 0
	}
	return side + quietZone + 0.5
}
