package raster

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"image"
	"image/jpeg"
	"iter"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

const quality = 92

// JPEG draws what lies within a rectangle, in colour on white, at a width in pixels.
//
// It has Go's encoder code each different tile once, and joins the results with restart markers.
// The pixels are those of coding the picture whole, which takes three times as long for a cover of flat colours.
func JPEG(items []frame.Item, view frame.Rect, width int) ([]byte, error) {
	const firstRestart, endOfImage = 0xd0, 0xd9
	size, err := sizeOf(view, float64(width))
	if err != nil {
		return nil, err
	}
	out := header(size.Size(), int(frame.Rounded(float64(width)/view.Width()*float64(layouts.Inch), 0)))
	coded, count := map[uint64][]byte{}, 0
	var hash maphash.Hash
	for tile := range tiles(marksOf(items, view, width), size) {
		hash.Reset()
		for row := range tile.Rect.Dy() {
			_, _ = hash.Write(tile.Pix[row*tile.Stride:][:4*tile.Rect.Dx()]) // a hash never fails
		}
		key := hash.Sum64() + uint64(tile.Rect.Dx())
		if coded[key] == nil {
			_, coded[key] = encode(tile)
		}
		out = append(append(out, coded[key]...), 0xff, byte(firstRestart+count%8))
		count++
	}
	out[len(out)-1] = endOfImage
	return out, nil
}

// tiles yields a picture in the least areas that JPEG codes, row by row. It paints a band
// of them at a time, since getting the memory of a whole cover takes longer than painting it.
func tiles(marks []mark, bounds image.Rectangle) iter.Seq[*image.RGBA] {
	const side, bandHeight = 16, 256
	return func(yield func(*image.RGBA) bool) {
		band := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), bandHeight))
		c := canvas{Image: band, pixels: band.Pix, channels: 4, rows: make([][]change, bandHeight)}
		for top := 0; top < bounds.Dy(); top += side {
			if top%bandHeight == 0 {
				band.Rect.Min.Y, band.Rect.Max.Y = top, min(top+bandHeight, bounds.Dy())
				c.paint(marks)
			}
			for left := 0; left < bounds.Dx(); left += side {
				if !yield(band.SubImage(image.Rect(left, top, left+side, top+side)).(*image.RGBA)) {
					return
				}
			}
		}
	}
}

// encode returns a JPEG up to its coded pixels, and those.
func encode(picture image.Image) (header, data []byte) {
	const startOfScan, scanHeader, end = "\xff\xda", 14, 2
	var file unbuffered
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}) // it fails only for a huge picture
	start := bytes.Index(file.Bytes(), []byte(startOfScan)) + scanHeader
	return file.Bytes()[:start], bytes.Clone(file.Bytes()[start : file.Len()-end])
}

// unbuffered can be flushed, so that Go's encoder makes no buffer of its own for each tile.
type unbuffered struct{ bytes.Buffer }

func (*unbuffered) Flush() error { return nil }

// header returns a file up to its coded pixels. It adds the JFIF segment, which gives the resolution, and by which some upload forms know a JPEG.
func header(size image.Point, dpi int) []byte {
	const jfif, restartAfterEachTile = "\xff\xe0\x00\x10JFIF\x00\x01\x01\x01", "\xff\xdd\x00\x04\x00\x01" // version 1.1, in inches
	const startOfFrame, noThumbnail = "\xff\xc0\x00\x11\x08", 0
	word := func(v int) []byte { return binary.BigEndian.AppendUint16(nil, uint16(v)) }
	sample, _ := encode(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	_, ownSize, _ := bytes.Cut(sample, []byte(startOfFrame))
	copy(ownSize, append(word(size.Y), word(size.X)...))
	return slices.Concat(sample[:2], []byte(jfif), word(dpi), word(dpi), word(noThumbnail), []byte(restartAfterEachTile), sample[2:])
}
