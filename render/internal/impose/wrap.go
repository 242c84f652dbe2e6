package impose

import (
	"pearlbook/layouts"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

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
