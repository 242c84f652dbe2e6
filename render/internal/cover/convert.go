package cover

import (
	"math"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// converter turns colours into the space that a printer wants. It works in whole
// numbers, so that a flat colour and the same one in an image come out alike.
type converter struct {
	space  page.Space
	maxInk int // the sum of a pixel's four bytes
}

func newConverter(printer printshop.Printer) converter {
	p := converter{space: page.RGBSpace, maxInk: 4 * math.MaxUint8}
	if printer.PDFX {
		p.space = page.CMYKSpace
	}
	if limit := printer.Cover.MaxInk; limit > 0 {
		p.maxInk = int(limit*math.MaxUint8/100) - 1 // one spare, for rounding to thousandths
	}
	return p
}

func (p converter) color(c rgb) page.Color {
	toByte := func(v float64) uint8 { return uint8(page.Rounded(v*math.MaxUint8, 0)) }
	var v [4]float64
	for i, b := range p.appendPixel(nil, toByte(c[0]), toByte(c[1]), toByte(c[2])) {
		v[i] = float64(b) / math.MaxUint8
	}
	if p.space == page.CMYKSpace {
		return page.CMYK(v[0], v[1], v[2], v[3])
	}
	return page.RGB(v[0], v[1], v[2])
}

func (p converter) appendPixel(pixels []byte, r, g, b uint8) []byte {
	if p.space == page.RGBSpace {
		return append(pixels, r, g, b)
	}
	// Black replaces only the darker part of the grey in a colour: black ink alone is
	// a dull charcoal, and in light tones it looks dirty.
	const full = math.MaxUint8
	grey := full - int(max(r, g, b))
	k := grey * grey / full
	ink := func(light uint8) uint8 {
		if k == full {
			return full
		}
		return uint8((full - int(light) - k) * full / (full - k))
	}
	return p.appendInks(pixels, ink(r), ink(g), ink(b), uint8(k))
}

// appendInks keeps the black, and thins the other inks alike until the total is within the limit.
func (p converter) appendInks(pixels []byte, c, m, y, k uint8) []byte {
	total, room := int(c)+int(m)+int(y), p.maxInk-int(k)
	if total > room {
		c, m, y = uint8(int(c)*room/total), uint8(int(m)*room/total), uint8(int(y)*room/total)
	}
	return append(pixels, c, m, y, k)
}
