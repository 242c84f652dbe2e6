package cover

import (
	"math"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// rgb is a colour in sRGB, each channel from 0 to 1.
type rgb [3]float64

var (
	white    = rgb{1, 1, 1}
	black    = rgb{}
	ivory    = rgb{0.99, 0.97, 0.92}
	gold     = rgb{0.93, 0.76, 0.42}
	paleGold = rgb{1, 0.93, 0.72}
	jet      = rgb{0.06, 0.06, 0.08}
)

// The contrast ratios that WCAG asks of text and of graphics.
const textContrast, artContrast = 4.5, 3

// leastTint is the contrast at which the inside of the loop still shows against the ground.
const leastTint = 1.15

// palette is a cover's colours, which all follow from the one that the spec chooses.
type palette struct {
	ground rgb
	text   rgb
	accent rgb // a subtitle
	loop   rgb // the loop, and ornaments
	inside rgb // what the loop encloses
	card   rgb // behind the unsolved puzzle, and always light
	ink    rgb // on the card
}

func newPalette(chosen [3]uint8) palette {
	g := rgb{float64(chosen[0]) / 255, float64(chosen[1]) / 255, float64(chosen[2]) / 255}
	p := palette{ground: g}
	if contrast(g, white) >= textContrast {
		p.text = firstLegible(g, textContrast, ivory, white)
		p.loop = firstLegible(g, artContrast, gold, paleGold, white)
		p.inside = mix(g, black, 0.32)
		if contrast(g, p.inside) < leastTint { // nearly black already
			p.inside = mix(g, white, 0.13)
		}
		p.card, p.ink = mix(ivory, gold, 0.16), mix(g, black, 0.32)
	} else {
		p.text = firstLegible(g, textContrast, mix(g, black, 0.84), black)
		p.loop = firstLegible(g, 1.3*artContrast, mix(g, black, 0.62), p.text)
		p.inside = mix(g, white, 0.42)
		if contrast(g, p.inside) < leastTint { // nearly white already
			p.inside = mix(g, gold, 0.5)
		}
		p.card, p.ink = mix(p.inside, white, 0.35), p.loop
	}
	p.accent = firstLegible(g, textContrast, p.loop, p.text)
	return p
}

// firstLegible returns the first colour with some contrast to the ground, or else the last.
func firstLegible(ground rgb, least float64, colors ...rgb) rgb {
	for _, c := range colors {
		if contrast(ground, c) >= least {
			return c
		}
	}
	return colors[len(colors)-1]
}

func mix(a, b rgb, share float64) rgb {
	for i := range a {
		a[i] += (b[i] - a[i]) * share
	}
	return a
}

func contrast(a, b rgb) float64 {
	const flare = 0.05
	x, y := a.luminance()+flare, b.luminance()+flare
	return max(x, y) / min(x, y)
}

func (c rgb) luminance() float64 {
	linear := func(v float64) float64 {
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c[0]) + 0.7152*linear(c[1]) + 0.0722*linear(c[2])
}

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
