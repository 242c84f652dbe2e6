package face

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pearlbook/golden/kit/need"
)

func inUnits(v fixed.Int26_6) float64 { return float64(v) * Scale(Em) }

func near(a, b fixed.Rectangle26_6) bool {
	low, high := a.Min.Sub(b.Min), a.Max.Sub(b.Max)
	return inUnits(max(low.X, -low.X, low.Y, -low.Y, high.X, -high.X, high.Y, -high.Y)) <= 0.6
}

// area is exact for quadratic curves: each adds two thirds of its triangle to the polygon of the points on the outline.
func area(outline sfnt.Segments) (sum float64) {
	cross := func(a, b fixed.Point26_6) float64 { return (inUnits(a.X)*inUnits(b.Y) - inUnits(a.Y)*inUnits(b.X)) / 2 }
	var pen fixed.Point26_6
	for _, s := range outline {
		from := pen
		switch pen = s.Args[0]; s.Op {
		case sfnt.SegmentOpLineTo:
			sum += cross(from, pen)
		case sfnt.SegmentOpQuadTo:
			pen = s.Args[1]
			sum += (2*cross(from, s.Args[0]) + 2*cross(s.Args[0], pen) + cross(from, pen)) / 3
		}
	}
	return sum
}

// subsetOf gives the characters of a text the codes from A on.
func subsetOf(f *Face, text string) []byte {
	var glyphs []*Glyph
	for _, r := range text {
		for _, g := range f.word(string(r)).Glyphs {
			glyphs = append(glyphs, g.Glyph)
		}
	}
	subset, _ := Subset(glyphs)
	return subset
}

func TestCubicCurvesKeepTheirShape(t *testing.T) {
	arch := appendCubic(nil, fixed.P(0, 0), fixed.P(0, 600), fixed.P(600, 600), fixed.P(600, 0))
	if got, want := math.Abs(area(arch)), 0.6*600*600; math.Abs(got-want) > want/5000 {
		t.Errorf("the area is %v, want %v", got, want)
	}
}

func TestASubsetReadsBackAsTheFace(t *testing.T) {
	for name, c := range map[string]struct{ path, text string }{
		"built in": {"", " &AVabcgÅé’Ж"}, "CFF": {garamond, " &AQag’"}, "collection": {noto, "Aの珠真輪𠮟"}, "variable": {inter, " &AQagé"},
	} {
		t.Run(name, func(t *testing.T) {
			f := Named("gentium", "lato").Italic
			if c.path != "" {
				f = familyOf(t, installed(t, c.path), "ja").Bold
			}
			subset := subsetOf(f, c.text)
			if _, err := sfnt.Parse(subset); err != nil {
				t.Fatal(err)
			}
			read := familyOf(t, subset, "en").Regular
			for i, r := range []rune(c.text) {
				got, want := read.word(string(rune('A' + i))).Glyphs[0], f.word(string(r)).Glyphs[0]
				if !want.usable || got.Advance != want.Advance || !near(got.Ink, want.Ink) ||
					math.Abs(area(got.Outline)-area(want.Outline)) > math.Abs(area(want.Outline))/100 {
					t.Errorf("%c has the advance %v, ink %v and area %v; want %v, %v and %v", r, got.Advance, got.Ink, area(got.Outline), want.Advance, want.Ink, area(want.Outline))
				}
			}
		})
	}
}

func TestFontToolsAcceptsASubset(t *testing.T) {
	need.File(t, "/usr/lib/python3/dist-packages/fontTools") // Debian's python3-fonttools
	path := filepath.Join(t.TempDir(), "subset.ttf")
	if err := os.WriteFile(path, subsetOf(Named("gentium", "lato").Regular, " 0123Aaé’"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "/usr/bin/python3", "-m", "fontTools.ttx", "-q", "-e", "-o", "-", path).CombinedOutput()
	if err != nil || !strings.HasPrefix(string(out), "<?xml") || strings.Contains(string(out), "WARNING") || !strings.Contains(string(out), `<map code="0x49" name="I"/>`) {
		t.Errorf("%v\n%.1000s", err, out)
	}
}
