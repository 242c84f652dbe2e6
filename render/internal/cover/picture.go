package cover

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // the two formats that a cover may use
	_ "image/png"
	"math"

	"pearlbook/book"
	"pearlbook/layouts"
	"pearlbook/render/internal/page"
)

// CheckImage returns a [book.Problems] if a cover has an image that cannot be decoded.
func CheckImage(spec *book.Spec, e book.Edition) error {
	if e.Cover.Image.Path == "" {
		return nil
	}
	_, err := decode(spec, e)
	return err
}

// decode trusts the image's size, which was checked when the spec was read.
func decode(spec *book.Spec, e book.Edition) (upright, error) {
	file := e.Cover.Image
	decoded, _, err := image.Decode(bytes.NewReader(file.Data))
	if source, usable := decoded.(image.RGBA64Image); usable && err == nil && !source.Bounds().Empty() {
		return upright{source, orientation(file.Data)}, nil
	}
	return upright{}, book.Problems{{Place: spec.Place(key(e, "image")),
		Message: fmt.Sprintf("the image %s is damaged, cut short or of an unusual kind", file.Path),
		Hint:    "Export it again as an ordinary JPEG or PNG."}}
}

// picture fills the front, and the bleed around it, with the middle of the publisher's image.
func (c *composer) picture() error {
	source, err := decode(c.Spec, c.Edition)
	if err != nil {
		return err
	}
	box := c.Wrap.Sheet
	box.Left = c.Wrap.Front.Left
	c.sheet.Add(c.resample(source, box))
	return nil
}

// resample crops an image to a box's shape. One of twice the resolution
// that print needs, or more, is reduced by averaging squares of pixels.
func (c *composer) resample(source upright, box page.Rect) page.Image {
	width, height := source.size()
	perPoint := min(float64(width)/box.Width(), float64(height)/box.Height())
	square := max(1, int(perPoint*float64(layouts.Inch)/page.PrintDPI))
	across := func(length float64) int { return max(1, int(math.Round(length*perPoint))/square) }
	out := page.Image{Box: box, Width: across(box.Width()), Height: across(box.Height()), Space: c.space}
	out.Pixels = make([]byte, 0, out.Width*out.Height*c.space.Channels())
	left, top := (width-out.Width*square)/2, (height-out.Height*square)/2
	inks, keepInks := source.image.(*image.CMYK)
	keepInks = keepInks && c.space == page.CMYKSpace // a designer has separated it already
	for row := range out.Height {
		for col := range out.Width {
			x, y := left+col*square, top+row*square
			if keepInks {
				v := average(x, y, square, func(x, y int) [4]uint8 { v := inks.CMYKAt(source.stored(x, y)); return [4]uint8{v.C, v.M, v.Y, v.K} })
				out.Pixels = c.appendInks(out.Pixels, v[0], v[1], v[2], v[3])
			} else {
				v := average(x, y, square, func(x, y int) [4]uint8 {
					return flatten(source.image.RGBA64At(source.stored(x, y)), c.Edition.Cover.Color)
				})
				out.Pixels = c.appendPixel(out.Pixels, v[0], v[1], v[2])
			}
		}
	}
	return out
}

func average(left, top, side int, at func(x, y int) [4]uint8) (mean [4]uint8) {
	var sums [4]int
	for y := top; y < top+side; y++ {
		for x := left; x < left+side; x++ {
			for i, v := range at(x, y) {
				sums[i] += int(v)
			}
		}
	}
	for i, sum := range sums {
		mean[i] = uint8(sum / (side * side))
	}
	return mean
}

// flatten lays a pixel, which is multiplied by its alpha already, over the cover's colour.
func flatten(pixel color.RGBA64, ground [3]uint8) (flat [4]uint8) {
	through := math.MaxUint16 - uint32(pixel.A)
	for i, v := range [3]uint16{pixel.R, pixel.G, pixel.B} {
		flat[i] = uint8((uint32(v) + through*uint32(ground[i])/math.MaxUint8) >> 8)
	}
	return flat
}
