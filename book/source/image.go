package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // for image.DecodeConfig

	"pearlbook/engine/diag"
)

// The limits on one picture. They take a phone's largest photograph, and its panorama.
const (
	maxMegapixels = 64
	maxSide       = 20_000 // pixels
)

const exportAgain = "Export it again as an ordinary JPEG or PNG."

// CheckImage reads no more than a picture's header, so that a huge one is never decoded, and returns
// how many pixels it has. The fault has no place.
func CheckImage(file []byte) (pixels int, fault *diag.Problem) {
	for _, other := range otherImages {
		if bytes.HasPrefix(file[min(other.offset, len(file)):], []byte(other.signature)) {
			return 0, &diag.Problem{Message: "the image is " + other.name + ", not a JPEG or PNG", Hint: exportAgain + " Renaming a file does not convert it."}
		}
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	tooLarge := func(limit string) *diag.Problem {
		return &diag.Problem{Message: fmt.Sprintf("the image is %d by %d pixels, and the limit is %s", header.Width, header.Height, limit),
			Hint: "Scale it down. Print needs 300 pixels an inch, which is about 1900 by 2800 for a 6x9 book."}
	}
	switch unusual, isUnusual := errors.AsType[jpeg.UnsupportedError](err); {
	case isUnusual:
		feature := cmp.Or(jpegFeatures[unusual], "an unusual feature ("+string(unusual)+")")
		return 0, &diag.Problem{Message: "the image is a JPEG with " + feature + ", which cannot be read", Hint: exportAgain}
	case err != nil || format != "jpeg" && format != "png" || header.Width < 1 || header.Height < 1:
		return 0, &diag.Problem{Message: "the image is not a JPEG or PNG, or it is damaged", Hint: exportAgain + " Renaming a file does not convert it."}
	case max(header.Width, header.Height) > maxSide:
		return 0, tooLarge(fmt.Sprintf("%d on a side", maxSide))
	case header.Width*header.Height/1e6 > maxMegapixels: // a camera of 64 megapixels has a few more
		return 0, tooLarge(fmt.Sprintf("%d megapixels", maxMegapixels))
	}
	return header.Width * header.Height, nil
}

// otherImages are what phones, browsers and designers save in place of a JPEG or PNG.
var otherImages = []struct {
	name      string
	offset    int
	signature string
}{
	{"AVIF", 4, "ftypavi"}, {"HEIC", 4, "ftyp"}, {"WebP", 8, "WEBP"}, {"a GIF", 0, "GIF8"}, {"a TIFF", 0, "II*\x00"}, {"a TIFF", 0, "MM\x00*"},
	{"a PDF", 0, "%PDF"}, {"Photoshop's own file", 0, "8BPS"}, {"SVG or another text", 0, "<"},
}

// jpegFeatures puts the decoder's complaints into a user's words.
var jpegFeatures = map[jpeg.UnsupportedError]string{
	"luma/chroma subsampling ratio": "unusual chroma subsampling, such as 3x1",
	"precision":                     "more than 8 bits a channel",
	"unknown marker":                "arithmetic or lossless coding",
}
