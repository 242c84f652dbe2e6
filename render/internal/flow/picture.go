package flow

import (
	"cmp"
	"math"
	"slices"

	"pearlbook/book/text"
	"pearlbook/layouts"
	"pearlbook/render/internal/bitmap"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/qrcode"
	"pearlbook/render/internal/typeset"
)

// Image returns a picture as large as a width and a height allow.
// In no colour space it is an empty frame of that height, which is quick to make.
func Image(image bitmap.Bitmap, space frame.Space, width, height float64) frame.Frame {
	across, down := image.Size()
	scale := min(width/float64(across), height/float64(down))
	picture := frame.Of(scale*float64(across), scale*float64(down))
	if space != frame.NoColor {
		picture.Add(image.Image(frame.Box(0, 0, picture.Width, picture.Height), space))
	}
	return picture
}

// pixels returns a publisher's picture, and its width. Unless that is given, it is as large as a browser would show it.
func (c Column) pixels(block text.Block) (image bitmap.Bitmap, width float64) {
	image, _ = bitmap.Decode(block.Image.File, block.Place) // a failure was reported when the text was read
	across, _ := image.Size()
	return image, min(cmp.Or(float64(block.Image.Width), block.Image.Share*c.Width, float64(across)*float64(text.Pixel)), c.Width)
}

func (c Column) picture(block text.Block) []frame.Frame {
	image, width := c.pixels(block)
	picture := Image(image, c.ImageSpace, width, cmp.Or(c.ImageHeight, math.Inf(1))).Within(c.Width, 0.5)
	return tied(slices.Insert(c.centredCaption(block.Text), 0, described(picture, cmp.Or(block.Image.Alt, text.Plain(block.Text))))...)
}

// described returns a picture as a figure or, if there is nothing to say of it, as an ornament.
func described(picture frame.Frame, alt string) frame.Frame {
	if alt == "" {
		return picture.As(frame.Artifact)
	}
	return picture.Described(alt)
}

// qrCode returns an address's code, and the margin that it needs.
func qrCode(address string) (code frame.Frame, quiet float64) {
	const wanted = 22 * float64(layouts.Millimetre)
	module := max(qrcode.Module, wanted/float64(qrcode.Size(address)))
	return qrcode.Encode(address, module), qrcode.QuietZone * module
}

// code sets a link as a QR code, above its text and its address.
func (c Column) code(block text.Block) []frame.Frame {
	code, quiet := qrCode(block.Address)
	address := text.PrintedAddress(block.Address)
	code = code.Described(address)
	code.Link = &frame.Link{URL: block.Address}
	c.Align = typeset.Center
	lines := c.paragraph(block.Text)
	if address != text.Plain(block.Text) {
		lines = append(lines, c.centredCaption([]text.Span{{Text: address, Link: block.Address}})...)
	}
	return tied(slices.Insert(lines, 0, code.Padded(0, quiet).Within(c.Width, 0.5))...)
}

func (c Column) centredCaption(spans []text.Span) []frame.Frame {
	const gapEms = 0.4
	style := c.style("figure").Aligned(typeset.Center)
	return frame.Spaced(gapEms*style.Size, caption(style, spans, c.Width)...)
}
