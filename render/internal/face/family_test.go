package face

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"pearlbook/engine/diag"
	"pearlbook/golden/kit/need"
)

// Fonts of Debian's packages fonts-ebgaramond, fonts-noto-cjk and fonts-inter-variable.
const (
	garamond = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf"
	noto     = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
	inter    = "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf"
)

func installed(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(need.File(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func familyOf(t *testing.T, regular []byte, language string) Family {
	t.Helper()
	family, err := Named("gentium", "lato").With(Files{Regular: File{Data: regular}}, language)
	if err != nil {
		t.Fatal(err)
	}
	return family
}

func (f Family) names() string {
	var names []string
	for _, face := range f.all() {
		names = append(names, face.Name)
	}
	return strings.Join(names, " ")
}

// collection joins fonts into a .ttc file.
func collection(files ...[]byte) []byte {
	out := append([]byte("ttcf"), words(1, 0, 0, len(files))...)
	out = append(out, make([]byte, 4*len(files))...)
	for i, file := range files {
		start := len(out)
		binary.BigEndian.PutUint32(out[12+4*i:], uint32(start))
		out = append(out, file...)
		for table := range u16(file, 4) {
			offset := out[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, uint32(start+u32(offset, 0)))
		}
	}
	return out
}

// edited returns the Go font with a 16-bit value of one of its tables changed.
func edited(table string, offset int, value uint16) []byte {
	data := bytes.Clone(goregular.TTF)
	_, record, _ := bytes.Cut(data, []byte(table)) // its checksum, offset and length
	binary.BigEndian.PutUint16(data[u32(record, 4)+offset:], value)
	return data
}

func TestUnusableFontsAreNamed(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a TrueType or OpenType font": []byte("<html>"),
		"WOFF":                            []byte("wOF2...."),
		"cut short":                       goregular.TTF[:len(goregular.TTF)/2],
		"damaged":                         edited("loca", 4, 0xffff),
		"no outlines":                     bytes.Replace(goregular.TTF, []byte("glyf"), []byte("glyx"), 1),
		`no "hmtx" table`:                 bytes.Replace(goregular.TTF, []byte("hmtx"), []byte("hmty"), 1),
		"forbid embedding":                edited("OS/2", 8, 2),
		"licence flags":                   edited("OS/2", 8, 3),
		"cannot be read":                  edited("cmap", 2, 0),
		"the limit is 256":                []byte("ttcf\x00\x01\x00\x00\x00\x00\x07\x00"),
	} {
		_, err := Named("gentium", "lato").With(Files{Italic: File{Path: "my.ttf", Data: data}}, "en")
		var problems diag.Problems
		if !errors.As(err, &problems) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "my.ttf") {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestLoadFillsInMissingStyles(t *testing.T) {
	regular := File{Path: "r.ttf", Data: goregular.TTF}
	bold := File{Path: "b.ttf", Data: gobold.TTF}
	italic := File{Path: "i.ttf", Data: goitalic.TTF}
	for _, c := range []struct {
		fonts Files
		want  string
	}{
		{Files{}, "Lato-Regular Lato-Bold Lato-Regular Lato-Bold Lato-Bold Lato-Regular"},
		{Files{Heading: bold}, "Lato-Regular Lato-Bold Lato-Regular Lato-Bold Go-Bold Lato-Regular"},
		{Files{Regular: regular}, "GoRegular GoRegular GoRegular GoRegular GoRegular GoRegular"},
		{Files{Regular: regular, Bold: bold, Italic: italic}, "GoRegular Go-Bold Go-Italic Go-Bold Go-Bold GoRegular"},
		{Files{Regular: regular, Italic: italic}, "GoRegular GoRegular Go-Italic Go-Italic GoRegular GoRegular"},
	} {
		family, err := Named("lato", "lato").With(c.fonts, "en")
		if err != nil {
			t.Fatal(err)
		}
		if got := family.names(); got != c.want {
			t.Errorf("got %s\nwant %s", got, c.want)
		}
	}
}

func TestOneFileIsOneFace(t *testing.T) {
	file := File{Path: "r.ttf", Data: goregular.TTF}
	family, err := Named("gentium", "lato").With(Files{Regular: file, Heading: file}, "en")
	if err != nil || family.Regular != family.Heading {
		t.Errorf("the font would be embedded twice (%v)", err)
	}
}

func TestACollectionGivesEachRoleItsFont(t *testing.T) {
	got := familyOf(t, collection(goitalic.TTF, gobold.TTF, goregular.TTF), "en").names()
	if want := "GoRegular Go-Bold Go-Italic Go-Italic Go-Bold GoRegular"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestACollectionGivesTheFontOfTheBooksLanguage(t *testing.T) {
	data := installed(t, noto)
	for language, region := range map[string]string{"ja": "jp", "ko": "kr", "zh": "sc", "zh-TW": "tc", "zh-Hant": "tc", "zh-HK": "hk", "en": "jp"} {
		f := familyOf(t, data, language).Regular
		if want := "NotoSansCJK" + region + "-Regular"; f.Name != want || f.Width("真珠", 10) != 20 {
			t.Errorf("%s: got %s, want %s", language, f.Name, want)
		}
	}
}

// The figures are those of fontTools' instancer, in 2816 units to the em.
func TestAVariableFontTakesTheWeightOfItsRole(t *testing.T) {
	f := familyOf(t, installed(t, inter), "en")
	if got, want := f.names(), "Inter-wght400 Inter-wght700 Inter-wght400-slnt-10 Inter-wght700-slnt-10 Inter-wght700 Inter-wght400"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	for face, want := range map[*Face][2]float64{f.Regular: {236, 3616}, f.Bold: {426, 3958}} {
		stem, width := face.word("l").Ink, face.Width("AV", 2816)
		if math.Abs((inUnits(stem.Max.X)-inUnits(stem.Min.X))*2.816-want[0]) > 1 || math.Abs(width-want[1]) > 3 {
			t.Errorf("%s has an l of %+v and an AV of %v, want %v", face.Name, stem, width, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	small := subsetOf(Named("gentium", "lato").Label, "ABC")
	f.Add(small)
	f.Add(collection(small, small))
	f.Fuzz(func(t *testing.T, data []byte) {
		family, err := Named("gentium", "lato").With(Files{Regular: File{Path: "f", Data: data}}, "en")
		if problems := (diag.Problems{}); errors.As(err, &problems) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		for _, face := range family.all() {
			if err := (&fontFile{File: File{Data: subsetOf(face, "ABC")}}).readMembers(); err != nil {
				t.Error(err)
			}
		}
	})
}
