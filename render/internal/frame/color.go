package frame

import (
	"fmt"
	"image/color"
	"math"
)

// Space is a way of giving colours.
type Space uint8

// The spaces. A printer's interior uses only grey.
const (
	NoColor Space = iota
	GreySpace
	RGBSpace
	CMYKSpace
)

// Color is an opaque colour. The zero Color paints nothing.
type Color struct {
	Space       Space
	thousandths [4]uint16
}

// The two ends of the grey scale.
var (
	Black = Grey(1)
	White = Grey(0)
)

// Grey returns a tint of black ink, from 0 (the paper) to 1 (solid).
func Grey(ink float64) Color { return newColor(GreySpace, 1-ink) }

// RGB returns a colour by its red, green and blue light, each from 0 to 1.
func RGB(r, g, b float64) Color { return newColor(RGBSpace, r, g, b) }

// RGBOf returns a colour by its red, green and blue bytes.
func RGBOf(c [3]uint8) Color { return RGBSpace.Color(c[:]) }

// Color returns a colour of the space by a byte for each channel, as an image holds it.
func (s Space) Color(channels []byte) Color {
	var values [4]float64
	for i := range s.Channels() {
		values[i] = float64(channels[i]) / math.MaxUint8
	}
	return newColor(s, values[:]...)
}

// CMYK returns a colour by its cyan, magenta, yellow and black ink, each from 0 to 1.
func CMYK(c, m, y, k float64) Color { return newColor(CMYKSpace, c, m, y, k) }

func newColor(space Space, values ...float64) Color {
	c := Color{Space: space}
	for i, v := range values {
		c.thousandths[i] = uint16(math.Round(1000 * min(max(v, 0), 1)))
	}
	return c
}

// Channels returns how many values a colour of the space has.
func (s Space) Channels() int { return [...]int{0, 1, 3, 4}[s] }

// Values returns the colour's channels from 0 to 1. A grey has one: its lightness.
func (c Color) Values() []float64 {
	values := make([]float64, c.Space.Channels())
	for i := range values {
		values[i] = float64(c.thousandths[i]) / 1000
	}
	return values
}

// RGB returns the colour as a screen shows it. Inks are converted by a plain formula, with no profile.
func (c Color) RGB() color.RGBA {
	var v [4]uint8
	for i, t := range c.thousandths {
		v[i] = uint8((int(t)*math.MaxUint8 + 500) / 1000)
	}
	switch c.Space {
	case GreySpace:
		v[1], v[2] = v[0], v[0]
	case CMYKSpace:
		v[0], v[1], v[2] = color.CMYKToRGB(v[0], v[1], v[2], v[3])
	}
	return color.RGBA{v[0], v[1], v[2], math.MaxUint8}
}

// Ink returns the total ink of a grey or CMYK colour, where 1 is one solid ink.
func (c Color) Ink() float64 {
	t := c.thousandths
	switch c.Space {
	case GreySpace:
		return float64(1000-t[0]) / 1000
	case CMYKSpace:
		return float64(t[0]+t[1]+t[2]+t[3]) / 1000
	}
	return 0
}

func (c Color) String() string {
	switch {
	case c.Space == NoColor:
		return "none"
	case c == Black:
		return "black"
	case c == White:
		return "white"
	case c.Space == GreySpace:
		return Number(100*c.Ink()) + "%"
	case c.Space == RGBSpace:
		return fmt.Sprint("rgb", c.Values())
	}
	return fmt.Sprint("cmyk", c.Values())
}
