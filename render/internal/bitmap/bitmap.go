// Package bitmap turns a publisher's JPEG and PNG files into images that are upright, no larger than
// their page needs, in the colours of their profile, and free of the camera's metadata.
package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"path/filepath"
	"runtime"
	"sync"
	"weak"

	"pearlbook/book/source"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
)

// Bitmap is a decoded picture.
type Bitmap struct {
	name string
	*decoded
}

type decoded struct {
	metadata
	image  image.Image
	toSRGB transform   // nil if its colours are sRGB already
	shows  func() bool // on white paper
	images sync.Map    // by request, since several editions and passes ask for the same one
}

// Paper is the colour that a page's transparent pictures are laid on.
var Paper = layouts.Color{math.MaxUint8, math.MaxUint8, math.MaxUint8}

// Decode reads a picture for a white page. Its error is a [diag.Problems] at the place.
func Decode(file layouts.Attachment, place diag.Place) (Bitmap, error) {
	b, err := DecodeArtwork(file, place)
	if err == nil && !b.shows() {
		return Bitmap{}, diag.Problems{{Place: place,
			Message: fmt.Sprintf("the image %s is all white or transparent, so nothing of it would show on the page", file.Path),
			Hint:    "Use the version that was made for a light ground."}}
	}
	return b, err
}

// decoders holds the result of decoding each file for as long as its data is in use,
// since a photograph takes longer to decode than a book takes to set.
var decoders sync.Map

// DecodeArtwork reads a picture that will lie on a colour, and so may be all white.
func DecodeArtwork(file layouts.Attachment, place diag.Place) (Bitmap, error) {
	once := sync.OnceValues(func() (*decoded, *diag.Problem) { return decode(file.Data) })
	if len(file.Data) > 0 {
		key := weak.Make(&file.Data[0])
		first, known := decoders.LoadOrStore(key, once)
		once = first.(func() (*decoded, *diag.Problem))
		if !known {
			runtime.AddCleanup(&file.Data[0], decoders.Delete, any(key))
		}
	}
	d, fault := once()
	if fault != nil {
		return Bitmap{}, diag.Problems{{Place: place, Message: file.Path + ": " + fault.Message, Hint: fault.Hint}}
	}
	return Bitmap{filepath.Base(file.Path), d}, nil
}

// decode keeps no part of the file itself, which would keep the file and the result in memory for good.
func decode(file []byte) (*decoded, *diag.Problem) {
	if _, fault := source.CheckImage(file); fault != nil {
		return nil, fault
	}
	read, split := decodeJPEG, splitJPEG
	if bytes.HasPrefix(file, []byte(pngSignature)) {
		read, split = func(file []byte) (image.Image, error) { return png.Decode(bytes.NewReader(file)) }, splitPNG
	}
	pixels, err := read(file)
	if err != nil {
		cause := "is damaged or cut short"
		if unusual, isUnusual := errors.AsType[jpeg.UnsupportedError](err); isUnusual {
			cause = "has an unusual feature (" + string(unusual) + ")"
		}
		return nil, &diag.Problem{Message: "the image " + cause, Hint: "Export it again as an ordinary JPEG or PNG."}
	}
	d := &decoded{metadata: split(file), image: pixels}
	d.shows = sync.OnceValue(Bitmap{decoded: d}.showsOnPaper)
	_, separated := pixels.(*image.CMYK)
	if d.toSRGB, err = readProfile(d.profile, separated); err != nil {
		return nil, &diag.Problem{Message: "the image's colour profile " + err.Error(), Hint: "Export it again, converted to sRGB."}
	}
	return d, nil
}

// Size returns the picture's size in pixels, when it is upright.
func (b Bitmap) Size() (width, height int) {
	size := b.turned(b.image.Bounds().Size())
	return size.X, size.Y
}

// Opaque reports whether no part of the picture is transparent.
func (b Bitmap) Opaque() bool { return b.image.(interface{ Opaque() bool }).Opaque() }

// showsOnPaper reports whether any pixel is dark enough to be seen on white.
func (b Bitmap) showsOnPaper() bool {
	const faintest = 12 // of 255, which is a tint of 5%
	area := b.image.Bounds()
	row := image.NewRGBA(image.Rect(0, 0, area.Dx(), 1))
	for y := range area.Dy() {
		readRow(row, b.image, area.Min.Add(image.Pt(0, y)))
		for i := 0; i < len(row.Pix); i += 4 {
			if p := b.flatten([4]uint8(row.Pix[i:]), Paper); min(p[0], p[1], p[2]) < math.MaxUint8-faintest {
				return true
			}
		}
	}
	return false
}
