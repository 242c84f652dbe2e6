package layouts

import (
	"encoding/hex"
	"math"
	"strings"

	"golang.org/x/image/colornames"

	"pearlbook/engine/diag"
)

// Color is red, green and blue.
type Color [3]uint8

// UnmarshalText reads hex digits, as in "#1f3a5f" or "#fc0", or a CSS name such as "navy".
func (c *Color) UnmarshalText(text []byte) error {
	if named, ok := colornames.Map[strings.ToLower(strings.ReplaceAll(string(text), " ", ""))]; ok {
		*c = Color{named.R, named.G, named.B}
		return nil
	}
	digits, marked := strings.CutPrefix(string(text), "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == len(c) {
		*c = Color(rgb)
		return nil
	}
	return diag.Problem{Message: diag.Quote(string(text)) + " is not a colour",
		Hint: `Write red, green and blue in hex and in quotes, as in "#1f3a5f", or a name such as navy.`}
}

// String returns the colour as CSS has it.
func (c Color) String() string { return "#" + hex.EncodeToString(c[:]) }

// Mix returns the colour that lies a share of the way to another.
func (c Color) Mix(other Color, share float64) Color {
	const whole = 1000 // in integers, so that every processor rounds alike
	parts := int(math.Round(whole * min(share, 1)))
	for i := range c {
		c[i] = uint8((int(c[i])*(whole-parts) + int(other[i])*parts + whole/2) / whole)
	}
	return c
}

// Legible returns the colour, made lighter or darker until it has some contrast to a ground.
func (c Color) Legible(ground Color, least float64) Color {
	const step = 0.02
	black, end := Color{}, Color{math.MaxUint8, math.MaxUint8, math.MaxUint8}
	if ground.Contrast(end) < least || ground.Contrast(black) >= least && c.Luminance() <= ground.Luminance() {
		end = black
	}
	share := 0.0
	for share < 1 && ground.Contrast(c.Mix(end, share)) < least {
		share += step
	}
	return c.Mix(end, share)
}

// The contrast ratios that WCAG asks for.
const (
	TextContrast = 4.5
	ArtContrast  = 3 // of graphics and large type
)

// Contrast returns WCAG's ratio, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	const flare = 0.05
	x, y := c.Luminance()+flare, other.Luminance()+flare
	return max(x, y) / min(x, y)
}

// Luminance returns how much light the colour gives, from 0 to 1.
func (c Color) Luminance() float64 {
	return 0.2126*linear[c[0]] + 0.7152*linear[c[1]] + 0.0722*linear[c[2]]
}

// linear is the light that each value of an sRGB channel gives.
var linear = func() (light [math.MaxUint8 + 1]float64) {
	for i := range light {
		v := float64(i) / math.MaxUint8
		light[i] = v / 12.92
		if v > 0.04045 {
			light[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}()
