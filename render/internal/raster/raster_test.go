package raster

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/pdf"
)

func decoded(t *testing.T, items []frame.Item, view frame.Rect, dpi int) *image.Gray {
	t.Helper()
	file, err := PNG(items, view, dpi)
	if err != nil {
		t.Fatal(err)
	}
	grey, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return grey.(*image.Gray)
}

func at(x, y float64) frame.Point { return frame.Point{X: x, Y: y} }

func TestInkCoversTheAreaThatGeometryGives(t *testing.T) {
	flat, round := frame.Stroke{Color: frame.Black, Width: 4}, frame.Stroke{Color: frame.Black, Width: 4, Round: true}
	dashed := frame.Stroke{Color: frame.Black, Width: 4, Dash: 10}
	for _, c := range []struct {
		item frame.Item
		area float64
	}{
		{frame.Rectangle(frame.Box(10.3, 10.7, 70, 50), frame.Black, frame.Stroke{}), 3500},
		{frame.Rectangle(frame.Box(-500, 50, 5000, 5000), frame.Grey(0.6), frame.Stroke{}), 3000},
		{frame.Rectangle(frame.Box(10, 10, 70, 50), frame.Color{}, flat), 74*54 - 66*46},
		{frame.Line(flat, at(10, 10), at(70, 90)), 400},
		{frame.Line(round, at(10, 10), at(70, 90)), 400 + 4*math.Pi},
		{frame.Line(round, at(10, 10), at(60, 10), at(60, 60)), 396 + 5*math.Pi},
		{frame.Line(round, at(10, 10), at(10, 10)), 4 * math.Pi},
		{frame.Line(dashed, at(10, 10), at(45, 10), at(45, 45)), 160},
		{frame.Rectangle(frame.Box(10, 10, 45, 25), frame.Color{}, dashed), 280},
		{frame.Path{Lines: [][]frame.Point{{at(-50, -10), at(150, 50), at(-50, 110)}}, Closed: true, Fill: frame.Black}, 6000},
		{frame.Discs(40, frame.Black, frame.Stroke{}, []frame.Point{at(50, 50)}...), 1600 * math.Pi},
		{frame.Discs(20, frame.White, flat, []frame.Point{at(25, 25), at(75, 75)}...), 320 * math.Pi},
		{frame.Grid(at(5, 5), 3, 3, 30, flat), 4*360 - 4*16},
		{frame.Path{Origin: at(5, 5), Unit: 10, Closed: true, Fill: frame.Black, Lines: [][]frame.Point{frame.Box(0, 0, 2, 1).Corners(), frame.Box(1, 1, 1, 1).Corners()}}, 300},
	} {
		const perPoint = 4
		ink := 0.0
		for _, v := range decoded(t, []frame.Item{c.item}, frame.Box(0, 0, 100, 100), 72*perPoint).Pix {
			ink += float64(255-v) / 255 / perPoint / perPoint
		}
		if math.Abs(ink-c.area) > 0.1+c.area/400 {
			t.Errorf("%v covers %.2f, want %.2f", c.item, ink, c.area)
		}
	}
}

func TestPopplerDrawsTheSamePicture(t *testing.T) {
	const dpi = 288
	text := frame.Text{At: at(10, 40), Text: "Größe AV 1&", Face: face.Named("gentium", "lato").Italic, Size: 30, Tracking: 1}
	items := []frame.Item{
		text,
		frame.Frame{At: at(200, 10), Quarters: 1, Items: []frame.Item{text, frame.Image{Box: frame.Box(0, 0, 20, 10), Width: 1, Height: 1, Space: frame.GreySpace, Pixels: []byte{90}}}},
		frame.Lattice(frame.Disc(3, frame.Grey(0.5), frame.Stroke{}), at(10, 60).Add(10, 10), 4, 3, 20),
		frame.Path{Lines: [][]frame.Point{{at(20, 130), at(120, 130), at(120, 190), at(60, 190), at(60, 160), at(20, 160)}},
			Closed: true, Corner: 12, Fill: frame.Grey(0.3), Stroke: frame.Stroke{Color: frame.Black, Width: 5, Round: true}},
	}
	file, err := pdf.Write(t.Context(), []frame.Page{{Width: 220, Height: 220, Items: items}}, pdf.Options{})
	path := filepath.Join(t.TempDir(), "items.pdf")
	if err != nil || os.WriteFile(path, file, 0o600) != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), need.Tool(t, "pdftoppm"), "-r", "288", "-gray", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	ours := decoded(t, items, frame.Box(0, 0, 220, 220), dpi).Pix
	differing := 0
	for i, v := range out[len(out)-len(ours):] {
		if math.Abs(float64(v)-float64(ours[i])) > 200 { // poppler moves a glyph by up to a pixel
			differing++
		}
	}
	if differing > len(ours)/2000 {
		t.Errorf("%d pixels differ", differing)
	}
}

func TestAPNGHasItsWidthAndRecordsItsResolution(t *testing.T) {
	view := frame.Box(-3, 7, float64(46*layouts.Millimetre), float64(23*layouts.Millimetre))
	if got := decoded(t, nil, view, 600).Rect.Size(); got != image.Pt(1087, 544) {
		t.Errorf("the size is %v", got)
	}
	const perMetre = "\x00\x00\x5c\x46" // 23,622
	if file, _ := PNG(nil, view, 600); !bytes.Contains(file, []byte("pHYs"+perMetre+perMetre+"\x01")) {
		t.Errorf("no resolution in % x", file[:60])
	}
}

func TestAHugePictureIsRefused(t *testing.T) {
	if _, err := PNG(nil, frame.Box(0, 0, 720, 720), 2400); err == nil || !strings.Contains(err.Error(), "24000 by 24000 pixels") {
		t.Errorf("got %v", err)
	}
}

func TestAJPEGShowsEverySpaceInColour(t *testing.T) {
	square := func(i int) frame.Rect { return frame.Box(float64(10*i), 0, 10, 10) }
	file, err := JPEG([]frame.Item{
		frame.Rectangle(square(0), frame.RGB(0.2, 0.4, 0.8), frame.Stroke{}),
		frame.Rectangle(square(1), frame.CMYK(0, 1, 1, 0.2), frame.Stroke{}),
		frame.Image{Box: square(2), Width: 1, Height: 1, Space: frame.RGBSpace, Pixels: []byte{10, 200, 90}},
		frame.Image{Box: square(3), Width: 1, Height: 1, Space: frame.CMYKSpace, Pixels: []byte{255, 0, 0, 0}},
	}, frame.Box(0, 0, 50, 10), 160)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][3]float64{{51, 102, 204}, {204, 0, 0}, {10, 200, 90}, {0, 255, 255}, {255, 255, 255}} {
		got := color.RGBAModel.Convert(picture.At(32*i+16, 16)).(color.RGBA)
		if math.Abs(float64(got.R)-want[0])+math.Abs(float64(got.G)-want[1])+math.Abs(float64(got.B)-want[2]) > 6 {
			t.Errorf("square %d is %v, want %v", i, got, want)
		}
	}
}

func TestAJPEGRecordsItsResolution(t *testing.T) {
	file, err := JPEG(nil, frame.Box(0, 0, 72, 9), 300)
	if want := "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x01\x01\x2c\x01\x2c\x00\x00\xff"; err != nil || !bytes.HasPrefix(file, []byte(want)) {
		t.Errorf("the file starts with %.30q (%v)", file, err)
	}
}

func TestAJPEGOfTilesDecodesAsOneEncodedWhole(t *testing.T) {
	items := []frame.Item{
		frame.Rectangle(frame.Box(0, 0, 100, 70), frame.RGB(0.1, 0.2, 0.4), frame.Stroke{}),
		frame.Text{At: at(10, 40), Text: "Masyu", Face: face.Named("gentium", "lato").Bold, Size: 20, Color: frame.RGB(1, 0.8, 0.4)},
	}
	view := frame.Box(0, 0, 100, 91)
	for _, width := range []int{1, 90, 250, 640} {
		size, _ := sizeOf(view, float64(width))
		rgba := image.NewRGBA(size)
		(&canvas{Image: rgba, pixels: rgba.Pix, channels: 4, rows: make([][]change, size.Dy())}).paint(marksOf(items, view, width))
		var whole bytes.Buffer
		tiled, err := JPEG(items, view, width)
		if err = errors.Join(err, jpeg.Encode(&whole, rgba, &jpeg.Options{Quality: quality})); err != nil {
			t.Fatal(err)
		}
		want, _ := jpeg.Decode(&whole)
		if got, err := jpeg.Decode(bytes.NewReader(tiled)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("at a width of %d the pixels differ (%v)", width, err)
		}
	}
}
