package cover

import "math"

// rgb is a colour in sRGB, each channel from 0 to 1.
type rgb [3]float64

func newRGB(bytes [3]uint8) rgb {
	return rgb{float64(bytes[0]) / 255, float64(bytes[1]) / 255, float64(bytes[2]) / 255}
}

// isDark reports whether white text can be read on the colour.
func (c rgb) isDark() bool { return contrast(c, white) >= textContrast }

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
	ground  rgb
	text    rgb
	accent  rgb // a subtitle
	loop    rgb // the loop, and ornaments
	inside  rgb // what the loop encloses
	card    rgb // behind a board, and always light
	ribbon  rgb // behind the badge
	onBadge rgb
}

func newPalette(chosen [3]uint8) palette {
	g := newRGB(chosen)
	p := palette{ground: g}
	if g.isDark() {
		p.text = firstLegible(g, textContrast, ivory, white)
		p.loop = firstLegible(g, artContrast, gold, paleGold, white)
		p.inside = mix(g, black, 0.32)
		if contrast(g, p.inside) < leastTint { // nearly black already
			p.inside = mix(g, white, 0.13)
		}
		p.card = mix(ivory, gold, 0.16)
	} else {
		p.text = firstLegible(g, textContrast, mix(g, black, 0.84), black)
		p.loop = firstLegible(g, 1.3*artContrast, mix(g, black, 0.62), p.text)
		p.inside = mix(g, white, 0.42)
		if contrast(g, p.inside) < leastTint { // nearly white already
			p.inside = mix(g, gold, 0.5)
		}
		p.card = mix(p.inside, white, 0.6)
	}
	p.accent = firstLegible(g, textContrast, p.loop, p.text)
	p.ribbon, p.onBadge = p.accent, firstLegible(p.accent, textContrast, g, white, black)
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
