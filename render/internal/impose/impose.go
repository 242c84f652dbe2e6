// Package impose arranges a book's pages on the paper that it is printed on.
package impose

import (
	"pearlbook/layouts"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// Booklet returns the front and then the back of each sheet, from the outermost. Nested and folded,
// the sheets read in order. A side holds two pages at their own size. Flipping a landscape
// sheet on its long edge turns it upside down, so for that the backs are turned as well.
func Booklet(pages []page.Page, longEdge bool) []page.Page {
	for len(pages)%4 != 0 {
		pages = append(pages, page.Page{Width: pages[0].Width, Height: pages[0].Height})
	}
	last := len(pages) - 1
	var sides []page.Page
	for i := 0; i < len(pages)/2; i += 2 {
		front, back := spread(pages[last-i], pages[i]), spread(pages[i+1], pages[last-i-1])
		if longEdge {
			back.Items = []page.Item{page.Group{At: page.Point{X: back.Width, Y: back.Height}, Quarters: 2, Items: back.Items}}
		}
		sides = append(sides, front, back)
	}
	return sides
}

func spread(left, right page.Page) page.Page {
	return page.Page{Width: left.Width + right.Width, Height: left.Height, Items: []page.Item{
		page.Group{Items: left.Items},
		page.Group{At: page.Point{X: left.Width}, Items: right.Items},
	}}
}

// Wrap is the sheet of a wrap-around cover. Its panels are as they are after trimming.
//
//	┌──────────────────────────────┐
//	│ ┌───────────┬──┬───────────┐ │
//	│ │   Back    │  │   Front   │ │
//	│ │  [Barcode]│  │           │ │
//	│ └───────────┴──┴───────────┘ │
//	└────────────Spine─────────────┘ Sheet
type Wrap struct {
	Sheet, Back, Spine, Front, Barcode page.Rect
}

// NewWrap returns the cover of a book of some trim and thickness.
func NewWrap(rules printshop.CoverRules, trim printshop.Size, spine layouts.Length) Wrap {
	bleed, width, height := float64(rules.Bleed), float64(trim.Width), float64(trim.Height)
	var w Wrap
	w.Back = page.Box(bleed, bleed, width, height)
	w.Spine = page.Box(w.Back.Right, bleed, float64(spine), height)
	w.Front = page.Box(w.Spine.Right, bleed, width, height)
	w.Sheet = page.Box(0, 0, w.Front.Right+bleed, height+2*bleed)
	w.Barcode = w.Back.Inset(float64(rules.BarcodeInset))
	w.Barcode.Left = w.Barcode.Right - float64(rules.Barcode.Width)
	w.Barcode.Top = w.Barcode.Bottom - float64(rules.Barcode.Height)
	return w
}
