package bitmap

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"pearlbook/book/spec"
	"pearlbook/engine/diag"
	"pearlbook/render/internal/frame"
)

var inch = frame.Box(0, 0, 72, 72)

func near(a, b []byte, most byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool { return max(x, y)-min(x, y) <= most })
}

func TestALargePictureIsAveragedDownToWhatPrintNeeds(t *testing.T) {
	for side, want := range map[int]int{200: 200, 450: 450, 600: 300, 1234: 300} {
		stripes := image.NewGray(image.Rect(0, 0, side, side))
		for i := 0; i < len(stripes.Pix); i += 2 {
			stripes.Pix[i] = 200
		}
		got := open(t, encode(t, "png", stripes)).Image(inch, frame.GreySpace)
		if mean := near(got.Pixels, bytes.Repeat([]byte{100}, want*want), 5); got.Width != want || got.Height != want || mean != (want < side) {
			t.Errorf("%d pixels gave %v, starting with %d", side, got, got.Pixels[:4])
		}
	}
}

func TestAWidePictureIsReducedForTheWeb(t *testing.T) {
	for _, format := range formats {
		web, _ := open(t, encode(t, format, plain(3000, 30, color.Black))).File()
		if width, height := open(t, web).Size(); width != 2000 || height != 20 {
			t.Errorf("a %s became %d by %d", format, width, height)
		}
	}
}

func TestPixelsAreFlattenedAndConverted(t *testing.T) {
	navy := [3]uint8{0x1f, 0x3a, 0x5f}
	rgb, grey, cmyk := Converter{Space: frame.RGBSpace}, Converter{Space: frame.GreySpace}, Converter{Space: frame.CMYKSpace, MaxInk: 240}
	red := func(alpha uint8) []byte { return encode(t, "png", plain(1, 1, color.NRGBA{R: 255, A: alpha})) }
	for name, c := range map[string]struct {
		file   []byte
		ground [3]uint8
		to     Converter
		want   []byte
	}{
		"clear":             {red(0), navy, rgb, navy[:]},
		"half clear":        {red(128), navy, rgb, []byte{0x8f, 0x1d, 0x2f}},
		"opaque":            {red(255), navy, rgb, []byte{0xff, 0, 0}},
		"grey":              {red(255), Paper, grey, []byte{76}},
		"clear on paper":    {red(0), Paper, grey, []byte{255}},
		"no ink for paper":  {red(0), Paper, cmyk, []byte{0, 0, 0, 0}},
		"separated already": {saved(t, "inks.jpg"), navy, cmyk, []byte{191, 0, 242, 21}},
	} {
		if got := open(t, c.file).ImageOn(c.ground, inch, c.to).Pixels[:len(c.want)]; !near(got, c.want, 1) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAPictureHasTheColoursOfItsProfileInEveryOutput(t *testing.T) {
	green := []byte{40, 170, 70}
	type sample struct{ file, want []byte }
	samples := map[string]sample{
		"inks":              {saved(t, "inks.jpg"), green},
		"inks with profile": {profiled(saved(t, "inks.jpg"), pressProfile), green},
	}
	for _, format := range formats {
		file := func(r, g, b uint8) []byte { return encode(t, format, plain(8, 8, color.NRGBA{r, g, b, 255})) }
		samples["Adobe RGB "+format] = sample{profiled(file(102, 168, 80), adobeRGB), green}
		samples["ProPhoto "+format] = sample{profiled(file(90, 143, 71), proPhoto), green}
		samples["sRGB "+format] = sample{profiled(file(40, 170, 70), icc.Srgb_xyz_profile_data), green}
		samples["linear grey "+format] = sample{profiled(file(55, 55, 55), profileOf(1)), []byte{128, 128, 128}}
	}
	press, _ := readProfile(nil, true)
	for name, s := range samples {
		b := open(t, s.file)
		web, _ := b.File()
		printed := press([4]uint8(b.ImageOn(Paper, inch, Converter{Space: frame.CMYKSpace, MaxInk: 240}).Pixels))
		for output, got := range map[string][]byte{
			"page": b.Image(inch, frame.RGBSpace).Pixels, "web": open(t, web).Image(inch, frame.RGBSpace).Pixels, "press": printed[:],
		} {
			if !near(got[:3], s.want, 15) {
				t.Errorf("%s on the %s: got %v, want %v", name, output, got[:3], s.want)
			}
		}
	}
}

func TestNoColourPassesTheInkLimit(t *testing.T) {
	for i := range 16 * 16 * 16 {
		rgb := [3]uint8{uint8(i >> 8 * 17), uint8(i >> 4 & 15 * 17), uint8(i & 15 * 17)}
		if c := (Converter{Space: frame.CMYKSpace, MaxInk: 200}).Color(rgb); c.Space != frame.CMYKSpace || c.Ink() > 2 {
			t.Errorf("%v is printed as %v", rgb, c)
		}
	}
}

func TestOrientation(t *testing.T) {
	stored := encode(t, "png", &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)})
	for i, want := range []string{"abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad"} {
		b := open(t, oriented(stored, byte(i+1)))
		web, _ := b.File()
		for _, b := range []Bitmap{b, open(t, web)} {
			width, height := b.Size()
			pixels := b.Image(frame.Box(0, 0, float64(width), float64(height)), frame.GreySpace).Pixels
			if got := bytes.Join(slices.Collect(slices.Chunk(pixels, width)), []byte(" ")); string(got) != want {
				t.Errorf("orientation %d: %s, want %s", i+1, got, want)
			}
		}
	}
}

func TestNoOutputCarriesMetadata(t *testing.T) {
	const secret = "51.5N 0.1W"
	photo, drawing := saved(t, "progressive.jpg"), encode(t, "png", plain(24, 16, color.Black))
	lastScan := bytes.LastIndex(photo, []byte{0xff, 0xda})
	for name, file := range map[string][]byte{
		"EXIF":          withSegment(photo, 0xe1, "Exif\x00\x00"+secret),
		"comment":       withSegment(photo, 0xfe, secret),
		"between scans": slices.Concat(photo[:lastScan], []byte("\xff\xfe\x00\x0c"+secret), photo[lastScan:]),
		"after a JPEG":  slices.Concat(photo, withSegment(photo, 0xdb, secret)),
		"text":          withChunk(drawing, "tEXt", secret),
		"after a PNG":   slices.Concat(drawing, []byte(secret+secret)),
	} {
		clean := drawing
		if isJPEG(file) {
			clean = slices.Delete(slices.Clone(photo), 2, 20) // its JFIF segment
		}
		if got, _ := open(t, file).File(); !bytes.Equal(got, clean) {
			t.Errorf("%s: the web's file is %q", name, got)
		}
		turned := open(t, oriented(file, 6))
		web, _ := turned.File()
		if width, height := open(t, web).Size(); width != 16 || height != 24 || bytes.Contains(slices.Concat(web, turned.Image(inch, frame.RGBSpace).JPEG), []byte(secret)) {
			t.Errorf("%s: when turned, it is %d by %d: %q", name, width, height, web)
		}
	}
}

func TestAJPEGIsNotStoredLarger(t *testing.T) {
	noise, random := plain(600, 600, color.Black), rand.New(rand.NewPCG(1, 2))
	for i := range noise.Pix {
		noise.Pix[i] |= uint8(random.IntN(64))
	}
	file := encode(t, "jpeg", noise)
	if got := open(t, profiled(file, icc.Srgb_xyz_profile_data)).Image(frame.Box(0, 0, 144, 144), frame.RGBSpace).JPEG; !bytes.Equal(got, file) {
		t.Errorf("one that needs no change went from %d bytes to %d", len(file), len(got))
	}
	for name, changed := range map[string]frame.Image{
		"turned":  open(t, oriented(file, 6)).Image(frame.Box(0, 0, 144, 144), frame.RGBSpace),
		"reduced": open(t, file).Image(inch, frame.RGBSpace),
		"grey":    open(t, file).Image(frame.Box(0, 0, 144, 144), frame.GreySpace),
	} {
		if stored := open(t, changed.JPEG).Image(changed.Box, frame.RGBSpace); len(changed.JPEG) > len(file) || stored.Width != changed.Width || stored.Space != changed.Space {
			t.Errorf("%s: %d bytes became %d, which hold %v", name, len(file), len(changed.JPEG), stored)
		}
	}
}

func TestRefusals(t *testing.T) {
	photo, drawing := encode(t, "jpeg", plain(64, 64, color.Black)), encode(t, "png", plain(64, 64, color.Black))
	hugeTable := slices.Clone(adobeRGB)
	hugeTable[128] = 0x7f
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "not a JPEG or PNG"},
		{photo[:len(photo)-30], "cut short"},
		{drawing[:len(drawing)-30], "cut short"},
		{saved(t, "subsampled.jpg"), "subsampling"},
		{[]byte("\x00\x00\x00\x18ftypheic"), "is HEIC"},
		{encode(t, "png", image.NewGray(image.Rect(0, 0, 1_600_000, 1))), "20000 on a side"},
		{bytes.Replace(photo, []byte{8, 0, 64, 0, 64}, []byte{8, 0x20, 0, 0x20, 0}, 1), "64 megapixels"},
		{saved(t, "white.png"), "nothing of it would show"},
		{profiled(photo, adobeRGB[:200]), "colour profile is damaged"},
		{profiled(drawing, hugeTable), "colour profile is damaged"},
		{withChunk(drawing, "iCCP", "name\x00\x00junk"), "colour profile is damaged"},
		{profiled(drawing, append(slices.Clone(adobeRGB), make([]byte, 17<<20)...)), "colour profile is damaged"},
		{profiled(photo, pressProfile), "another colour space"},
	} {
		_, err := Decode(spec.Attachment{Path: "front", Data: c.file}, diag.Place{})
		if _, placed := errors.AsType[diag.Problems](err); !placed || !strings.Contains(err.Error(), "front") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(saved(f, "inks.jpg"))
	f.Add(saved(f, "progressive.jpg"))
	for _, format := range formats {
		f.Add(oriented(profiled(encode(f, format, plain(3, 2, color.Black)), adobeRGB), 6))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if header, _, err := image.DecodeConfig(bytes.NewReader(file)); err == nil && header.Width*header.Height > 1e4 {
			t.Skip("too slow")
		}
		b, err := Decode(spec.Attachment{Data: file}, diag.Place{})
		if err != nil {
			return
		}
		web, _ := b.File()
		if shown := open(t, web); shown.profile != nil || shown.orientation != 0 {
			t.Errorf("the web's file has metadata: %q", web)
		}
	})
}

func FuzzProfile(f *testing.F) {
	for _, profile := range [][]byte{adobeRGB, profileOf(1), icc.Srgb_xyz_profile_data, pressProfile} {
		f.Add(profile, uint8(9), len(profile) == len(pressProfile))
	}
	f.Fuzz(func(t *testing.T, profile []byte, level uint8, separated bool) {
		pixel := [4]uint8{level, level / 2, ^level, level}
		if toSRGB, err := readProfile(profile, separated); toSRGB != nil && (err != nil || toSRGB(pixel) != remembered(toSRGB)(pixel)) {
			t.Errorf("the profile gives no steady colour: %v", err)
		}
	})
}
