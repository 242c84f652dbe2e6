package face

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"pearlbook/internal/diag"
	"pearlbook/internal/spec"
)

func (f Family) all() []*Face {
	return []*Face{f.Regular, f.Bold, f.Italic, f.BoldItalic, f.Heading, f.Label}
}

func TestEveryBuiltInFaceKerns(t *testing.T) {
	for _, f := range BuiltIn(false).all() {
		for _, pair := range []string{"AV", "To", "r."} {
			apart := f.Width(pair[:1], 10) + f.Width(pair[1:], 10)
			if kerned := f.Width(pair, 10); kerned > apart-0.2 {
				t.Errorf("%s sets %q %v wide, and its letters %v", f.Name, pair, kerned, apart)
			}
		}
	}
}

func TestMeasuresAreTheFontsOwn(t *testing.T) {
	lato := BuiltIn(false).Label // 2000 units to the em; digits are 1160 wide, and T-o kerns by -244
	if got := lato.Width("10", 100); got != 116 {
		t.Errorf("two digits are %v wide", got)
	}
	if got := lato.Width("To", 100) - lato.Width("T", 100) - lato.Width("o", 100); math.Abs(got+12.2) > 1e-9 {
		t.Errorf("To is kerned by %v", got)
	}
	if got := lato.CapHeight(100); math.Abs(got-72) > 1 {
		t.Errorf("capitals are %v high", got)
	}
}

func TestItalicFOverhangsBothSides(t *testing.T) {
	for g := range BuiltIn(false).Italic.Glyphs("f") {
		if g.Ink.Left >= 0 || g.Ink.Right <= float64(g.Advance) || g.Ink.Top >= 0 || g.Ink.Bottom <= 0 {
			t.Errorf("f = %+v", g)
		}
	}
}

func TestCheckNamesTheCharacter(t *testing.T) {
	for _, f := range BuiltIn(false).all() {
		if err := f.Check("Lösungen, Ответы, Λύσεις – “12 × 8”", diag.Place{}); err != nil {
			t.Error(err)
		}
		for text, want := range map[string]string{
			"a 真珠": "U+771F '真'", "★": "U+2605", "😀": "U+1F600", "a\xffb": "U+FFFD", "a\tb": "U+0009",
			"\u05d0": "cannot be set correctly", "\u0915\u093f": "cannot be set correctly",
		} {
			var problems diag.Problems
			if err := f.Check(text, diag.Place{}); !errors.As(err, &problems) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, %q: %v; want %s", f.Name, text, err, want)
			}
		}
	}
}

// edited returns the Go font with a 16-bit value of one of its tables changed.
func edited(table string, offset int, value uint16) []byte {
	data := bytes.Clone(goregular.TTF)
	binary.BigEndian.PutUint16(readTables(data)[table][offset:], value)
	return data
}

func TestUnusableFontsAreNamed(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a TrueType font":      []byte("<html>"),
		"PostScript (CFF)":         append([]byte("OTTO"), goregular.TTF[4:]...),
		"collection":               append([]byte("ttcf"), goregular.TTF[4:]...),
		"WOFF":                     []byte("wOF2...."),
		"cut short":                goregular.TTF[:len(goregular.TTF)/2],
		`no "glyf" table`:          bytes.Replace(goregular.TTF, []byte("glyf"), []byte("glyx"), 1),
		"forbid embedding":         edited("OS/2", 8, 2),
		"no Unicode character map": edited("cmap", 2, 0),
		"cannot be read":           edited("head", 18, 0),
	} {
		_, err := Load(&spec.Spec{Fonts: spec.Fonts{Italic: spec.Attachment{Path: "my.ttf", Data: data}}}, false)
		var problems diag.Problems
		if !errors.As(err, &problems) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "my.ttf") {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestLoadFillsInMissingStyles(t *testing.T) {
	regular := spec.Attachment{Path: "r.ttf", Data: goregular.TTF}
	bold := spec.Attachment{Path: "b.ttf", Data: gobold.TTF}
	italic := spec.Attachment{Path: "i.ttf", Data: goitalic.TTF}
	for _, c := range []struct {
		fonts spec.Fonts
		sans  bool
		want  string
	}{
		{spec.Fonts{}, true, "Lato-Regular Lato-Bold Lato-Regular Lato-Bold Lato-Bold Lato-Regular"},
		{spec.Fonts{Heading: bold}, true, "Lato-Regular Lato-Bold Lato-Regular Lato-Bold Go-Bold Lato-Regular"},
		{spec.Fonts{Regular: regular}, false, "GoRegular GoRegular GoRegular GoRegular GoRegular GoRegular"},
		{spec.Fonts{Regular: regular, Bold: bold, Italic: italic}, false, "GoRegular Go-Bold Go-Italic Go-Bold Go-Bold GoRegular"},
		{spec.Fonts{Regular: regular, Italic: italic}, true, "GoRegular GoRegular GoRegular GoRegular GoRegular GoRegular"},
	} {
		family, err := Load(&spec.Spec{Fonts: c.fonts}, c.sans)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, f := range family.all() {
			names = append(names, f.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("got %s\nwant %s", got, c.want)
		}
	}
}

func TestOneFileIsOneFace(t *testing.T) {
	file := spec.Attachment{Path: "r.ttf", Data: goregular.TTF}
	family, err := Load(&spec.Spec{Fonts: spec.Fonts{Regular: file, Heading: file}}, false)
	if err != nil || family.Regular != family.Heading {
		t.Errorf("the font would be embedded twice (%v)", err)
	}
}
