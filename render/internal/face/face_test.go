package face

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"

	"pearlbook/fonts"
)

func (f Family) all() []*Face {
	return []*Face{f.Regular, f.Bold, f.Italic, f.BoldItalic, f.Heading, f.Label}
}

func TestEveryBuiltInFaceKerns(t *testing.T) {
	for _, f := range Named("gentium", "lato").all() {
		for _, pair := range []string{"AV", "To", "r."} {
			apart := f.Width(pair[:1], 10) + f.Width(pair[1:], 10)
			if kerned := f.Width(pair, 10); kerned > apart-0.2 {
				t.Errorf("%s sets %q %v wide, and its letters %v", f.Name, pair, kerned, apart)
			}
		}
	}
}

func TestMeasuresAreTheFontsOwn(t *testing.T) {
	lato := Named("gentium", "lato").Label // 2000 units to the em; digits are 1160 wide, and T-o kerns by -244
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
	for _, g := range Named("gentium", "lato").Italic.word("f").Glyphs {
		if inUnits(g.Ink.Min.X) >= 0 || inUnits(g.Ink.Max.X) <= float64(g.Advance) || inUnits(g.Ink.Min.Y) >= 0 || inUnits(g.Ink.Max.Y) <= 0 {
			t.Errorf("f = %+v", g)
		}
	}
}

// isAlike allows for package sfnt, which rounds the points that a font only implies to the font's units.
func isAlike(a, b sfnt.Segments) bool {
	return slices.EqualFunc(a, b, func(s, t sfnt.Segment) bool {
		return s.Op == t.Op && isWithin(s.Args[0], t.Args[0], 1) && (s.Op != sfnt.SegmentOpQuadTo || isWithin(s.Args[1], t.Args[1], 1))
	})
}

func TestBuiltInFontsReadAsAUsersWould(t *testing.T) {
	for name, f := range builtInFaces() {
		lazy, whole := f.fonts[0](), familyOf(t, must(fs.ReadFile(fonts.Files(), name+".ttf")), "en").Regular.fonts[0]()
		if lazy.Name != whole.Name || lazy.face.GlyphData(1) != nil {
			t.Errorf("%s should be named %s, or its outlines were all parsed", lazy.Name, whole.Name)
		}
		for id := font.GID(0); ; id += 11 {
			if _, found := whole.outline(id); !found {
				break
			}
			if got, want := lazy.glyph(id), whole.glyph(id); got.usable != want.usable || got.Advance != want.Advance || !near(got.Ink, want.Ink) || !isAlike(got.Outline, want.Outline) {
				t.Errorf("%s, glyph %d: got the ink %v, want %v", name, id, got.Ink, want.Ink)
				break
			}
		}
	}
}

func TestNoAccentRunsIntoItsCapital(t *testing.T) {
	for name, f := range builtInFaces() {
		for _, f := range []*Face{f, f.With("smcp")} {
			for _, letter := range []string{"А\u0301", "Ы\u0301", "Ọ\u0300", "Ẹ\u0301", "N\u0308"} {
				w := f.word(letter)
				base, accent := w.Glyphs[0], w.Glyphs[len(w.Glyphs)-1]
				middle := float64(accent.X) + (inUnits(accent.Ink.Min.X)+inUnits(accent.Ink.Max.X))/2
				if len(w.Glyphs) > 1 && (float64(accent.Y)+inUnits(accent.Ink.Max.Y) > inUnits(base.Ink.Min.Y) || middle < inUnits(base.Ink.Min.X) || middle > inUnits(base.Ink.Max.X)) {
					t.Errorf("%s: the accent of %s is at %d,%d", name, letter, accent.X, accent.Y)
				}
			}
		}
	}
}

func TestLiningFiguresStayLiningAmongSmallCapitals(t *testing.T) {
	f := Named("garamond", "garamond").Regular
	lining, small := f.With("lnum"), f.With("smcp", "c2sc")
	for _, text := range []string{"No.1", "11th", "1", "No.2", "a2b", "Nova"} {
		for i, got := range f.With("smcp", "c2sc", "lnum").word(text).Glyphs {
			want := small
			if strings.ContainsAny(got.Text, "12") {
				want = lining
			}
			if got.Glyph != want.word(text[i : i+1]).Glyphs[0].Glyph {
				t.Errorf("%s has the wrong form of %s", text, got.Text)
			}
		}
	}
}
