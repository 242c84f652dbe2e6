// Package raster translates page items into pixels, and those into PNG and JPEG files.
// The same items give the same bytes on every processor.
package raster

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// maxMegapixels is the largest picture that is drawn: an A4 page at 1,000 dpi.
const maxMegapixels = 100

// PNG draws what lies within a rectangle, in grey on white, and records the resolution in the file.
// The picture is as wide as the rectangle at that resolution, to the nearest pixel.
func PNG(items []frame.Item, view frame.Rect, dpi int) ([]byte, error) {
	size, err := sizeOf(view, view.Width()/float64(layouts.Inch)*float64(dpi))
	if err != nil {
		return nil, err
	}
	grey := image.NewGray(size)
	c := canvas{Image: grey, pixels: grey.Pix, channels: 1, rows: make([][]change, size.Dy())}
	c.paint(marksOf(items, view, size.Dx()))
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, grey) // it fails only for an empty picture
	const afterHeader = 33
	return slices.Insert(file.Bytes(), afterHeader, resolutionChunk(dpi)...), nil
}

func sizeOf(view frame.Rect, width float64) (image.Rectangle, error) {
	width = max(1, frame.Rounded(width, 0))
	height := max(1, frame.Rounded(width*view.Height()/view.Width(), 0))
	if fits := width*height <= maxMegapixels*1e6; !fits {
		return image.Rectangle{}, fmt.Errorf("the picture would be %.0f by %.0f pixels, and the limit is %d megapixels", width, height, maxMegapixels)
	}
	return image.Rect(0, 0, int(width), int(height)), nil
}

// resolutionChunk returns PNG's pHYs chunk, which Go's encoder does not write.
func resolutionChunk(dpi int) []byte {
	const length, inMetres = 9, 1
	perMetre := uint32(math.Round(float64(dpi) * float64(1000*layouts.Millimetre/layouts.Inch)))
	chunk := append(binary.BigEndian.AppendUint32(nil, length), "pHYs"...)
	chunk = append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(chunk, perMetre), perMetre), inMetres)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
