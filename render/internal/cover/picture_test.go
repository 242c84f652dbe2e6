package cover

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/render/internal/page"
)

func plain(width, height int, c color.Color) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(m, m.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	return m
}

func encode(t testing.TB, format string, m image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	var err error
	if format == "png" {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m)
	} else {
		err = jpeg.Encode(&file, m, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// oriented adds an EXIF orientation to a file: big-endian to a JPEG, and little-endian to a PNG.
func oriented(file []byte, value byte) []byte {
	if file[0] == 0xff {
		segment := "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(value) + "\x00\x00"
		return slices.Insert(slices.Clone(file), 2, []byte(segment)...)
	}
	const afterHeader = 33
	chunk := []byte("\x00\x00\x00\x16eXIfII*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(value) + "\x00\x00\x00")
	return slices.Insert(slices.Clone(file), afterHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...)
}

func pictured(t *testing.T, target string, file []byte) (page.Image, []string) {
	t.Helper()
	o := params(t, target, "6x9", 40, 12)
	o.Edition.Cover.Image = book.Attachment{Path: "front", Data: file}
	sheet, warnings := checked(t, o)
	return sheet.Items[len(sheet.Items)-1].(page.Image), warnings
}

func TestPictureFillsTheFrontAtItsOwnShape(t *testing.T) {
	for _, c := range []struct {
		width, height int
		want          string
		warned        bool
	}{
		{1838, 2775, "image 453,0 441x666 pixels 1838x2775", false},
		{1000, 666, "image 453,0 441x666 pixels 441x666", true},
		{1, 2, "image 453,0 441x666 pixels 1x2", true},
	} {
		got, warnings := pictured(t, "kdp", encode(t, "png", image.NewGray(image.Rect(0, 0, c.width, c.height))))
		if got.String() != c.want || slices.Contains(warnings, "image-resolution") != c.warned {
			t.Errorf("%+v: got %v, with warnings %v", c, got, warnings)
		}
	}
}

func TestALargePictureIsAveragedDown(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 610, 610))
	for i := 0; i < len(stripes.Pix); i += 2 {
		stripes.Pix[i] = 200
	}
	c := composer{Params: params(t, "kdp", "6x9", 40, 0), converter: converter{space: page.RGBSpace}}
	if got := c.resample(upright{stripes, 1}, page.Box(0, 0, 72, 72)); got.Width != 305 || got.Pixels[0] != 100 {
		t.Errorf("got %v, starting with %d", got, got.Pixels[0])
	}
}

func TestTransparencyIsFlattenedOntoTheCoversColour(t *testing.T) {
	for alpha, want := range map[uint8][]byte{0: {0x1f, 0x3a, 0x5f}, 128: {0x8f, 0x1c, 0x2f}, 255: {0xff, 0, 0}} {
		if got, _ := pictured(t, "kdp", encode(t, "png", plain(4, 6, color.NRGBA{R: 255, A: alpha}))); !bytes.Equal(got.Pixels[:3], want) {
			t.Errorf("alpha %d: % x, want % x", alpha, got.Pixels[:3], want)
		}
	}
}

func TestIngramGetsAPictureInCMYKWithinItsInkLimit(t *testing.T) {
	got, _ := pictured(t, "ingram", encode(t, "jpeg", plain(4, 6, color.Black)))
	if want := []byte{118, 118, 118, 255}; got.Space != page.CMYKSpace || !bytes.Equal(got.Pixels[:4], want) {
		t.Errorf("black is %v, want %v", got.Pixels[:4], want)
	}
}

func TestASeparatedPictureKeepsItsInks(t *testing.T) {
	o := params(t, "ingram", "6x9", 40, 12)
	c := composer{Params: o, converter: newConverter(o.Printer)}
	inks := &image.CMYK{Pix: []byte{10, 20, 30, 40}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	if got := c.resample(upright{inks, 1}, page.Box(0, 0, 72, 72)); !bytes.Equal(got.Pixels, inks.Pix) {
		t.Errorf("got %v", got.Pixels)
	}
}

func TestOrientation(t *testing.T) {
	stored := &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}
	for i, want := range []string{"abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad"} {
		for _, format := range []string{"jpeg", "png"} {
			file := oriented(encode(t, format, stored), byte(i+1))
			u, err := decode(&book.Spec{}, book.Edition{Cover: &book.Cover{Image: book.Attachment{Data: file}}})
			if err != nil {
				t.Fatal(err)
			}
			width, height := u.size()
			rows := make([]string, height)
			for p := range width * height {
				rows[p/width] += string(stored.GrayAt(u.stored(p%width, p/width)).Y)
			}
			if got := strings.Join(rows, " "); got != want {
				t.Errorf("%s in orientation %d: %s, want %s", format, i+1, got, want)
			}
		}
	}
}

func TestAPictureCutShortIsRefused(t *testing.T) {
	for _, format := range []string{"jpeg", "png"} {
		file := encode(t, format, plain(64, 64, color.White))
		err := CheckImage(&book.Spec{}, book.Edition{Cover: &book.Cover{Image: book.Attachment{Path: "front", Data: file[:len(file)-30]}}})
		if problems := (book.Problems{}); !errors.As(err, &problems) || !strings.Contains(err.Error(), "front is damaged") {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func FuzzOrientation(f *testing.F) {
	for _, format := range []string{"jpeg", "png"} {
		f.Add(oriented(encode(f, format, plain(1, 1, color.White)), 6))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if got := orientation(file); got < 1 || got > 8 {
			t.Errorf("orientation %d", got)
		}
	})
}
