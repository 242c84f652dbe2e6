package bitmap

import (
	"image/color"
	"math"
	"slices"

	"pearlbook/render/internal/frame"
)

// Converter turns sRGB colours into the space that a printer wants. A flat colour and the same one in an image come out alike.
type Converter struct {
	Space  frame.Space
	MaxInk float64 // all four inks together, in percent; 0 for no limit
}

// Color converts a flat colour.
func (c Converter) Color(rgb [3]uint8) frame.Color {
	channels := c.convert(rgb)
	return c.Space.Color(channels[:])
}

// Image converts an image in RGB.
func (c Converter) Image(rgb frame.Image) frame.Image {
	if rgb.Space != frame.RGBSpace || c.Space == frame.RGBSpace {
		return rgb
	}
	out := rgb
	out.Space, out.Pixels, out.JPEG = c.Space, nil, nil
	for p := range slices.Chunk(rgb.Pixels, 3) {
		converted := c.convert([3]uint8(p))
		out.Pixels = append(out.Pixels, converted[:c.Space.Channels()]...)
	}
	return out
}

func (c Converter) convert(rgb [3]uint8) [4]uint8 {
	p := [4]uint8{rgb[0], rgb[1], rgb[2]}
	switch c.Space {
	case frame.GreySpace:
		p[0], _, _ = color.RGBToYCbCr(p[0], p[1], p[2])
	case frame.CMYKSpace:
		p = c.limitInk(toInks()(p))
	}
	return p
}

// limitInk keeps the black, and thins the other inks alike until the total is within the limit.
func (c Converter) limitInk(inks [4]uint8) [4]uint8 {
	limit := int(c.MaxInk*math.MaxUint8/100) - 1 // one spare, for rounding to thousandths
	total, room := int(inks[0])+int(inks[1])+int(inks[2]), limit-int(inks[3])
	if c.MaxInk > 0 && total > room {
		for i := range 3 {
			inks[i] = uint8(int(inks[i]) * room / total)
		}
	}
	return inks
}
