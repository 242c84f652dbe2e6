package printshop

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/spec"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
)

func TestPrintersAndNoOtherTargetsHaveFigures(t *testing.T) {
	for _, target := range spec.Targets() {
		traits := spec.Target(target).Traits()
		p := For(target, false)
		if _, computed := p.Spine("white", 100); (p.Name != "") != traits.Printer || traits.Printer && computed == traits.OwnSpine {
			t.Errorf("%+v has the figures %+v", traits, p)
		}
	}
}

func TestInsideMarginGrowsWithThePageCount(t *testing.T) {
	for target, inches := range map[string]map[int]layouts.Length{
		"kdp":    {24: 0.375, 150: 0.375, 152: 0.5, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 700: 0.75, 702: 0.875},
		"lulu":   {58: 0.5, 60: 0.625, 150: 0.625, 152: 1, 398: 1, 400: 1.125, 600: 1.125, 602: 1.25},
		"ingram": {18: 0.5, 800: 0.5},
	} {
		for pages, want := range inches {
			if got := For(target, false).Inside(pages) / layouts.Inch; got != want {
				t.Errorf("%s at %d pages: %v in, want %v", target, pages, got, want)
			}
		}
	}
}

func TestMaxPagesDependsOnPaperAndTrim(t *testing.T) {
	for _, c := range []struct {
		target, paper, layout string
		want                  int
	}{
		{"kdp", "white", "6x9", 828}, {"kdp", "cream", "6x9", 776},
		{"kdp", "white", "8.5x11", 590}, {"kdp", "cream", "large-print", 550},
		{"kdp", "white", "a4", 780}, {"kdp", "cream", "a4", 730},
		{"lulu", "cream", "a4", 800}, {"ingram", "white", "6x9", 1200}, {"ingram", "cream", "a5", 1050},
	} {
		l := fixture.Layout(t, c.layout)
		if got := For(c.target, false).MaxPages(c.paper, Size{l.Width, l.Height}); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestSpine(t *testing.T) {
	for _, c := range []struct {
		target, paper string
		pages         int
		inches        layouts.Length
	}{{"kdp", "white", 120, 0.27024}, {"kdp", "cream", 200, 0.5}, {"lulu", "white", 444, 1.06}} {
		got, ok := For(c.target, false).Spine(c.paper, c.pages)
		if !ok || math.Abs(float64(got/layouts.Inch-c.inches)) > 1e-6 {
			t.Errorf("%+v: got %v in, %v", c, got/layouts.Inch, ok)
		}
	}
	if _, ok := For("ingram", false).Spine("white", 100); ok {
		t.Error("IngramSpark's spine was computed, though only its template gives it")
	}
}

func TestTrims(t *testing.T) {
	for trim, want := range map[[2]layouts.Length]string{
		{4.25, 6.875}: "kdp lulu ingram", {6, 9}: "kdp lulu ingram", {210 / 25.4, 297 / 25.4}: "kdp lulu ingram", {148 / 25.4, 210 / 25.4}: "kdp lulu ingram",
		{152 / 25.4, 229 / 25.4}: "kdp lulu ingram", {7.44, 9.69}: "kdp lulu ingram", {210 / 25.4, 280 / 25.4}: "kdp ingram",
		{8, 10}: "kdp ingram", {8.4, 10}: "kdp", {11, 8.5}: "lulu ingram", {3.9, 6}: "", {9, 11}: "", {8, 11.75}: "", {333 / 25.4, 1000 / 25.4}: "",
	} {
		cutBy := slices.DeleteFunc([]string{"kdp", "lulu", "ingram"}, func(target string) bool {
			return !For(target, false).Trims(Size{trim[0] * layouts.Inch, trim[1] * layouts.Inch})
		})
		if got := strings.Join(cutBy, " "); got != want {
			t.Errorf("%v is cut by %q, want %q", trim, got, want)
		}
	}
}

func TestSquareAndWideBooksAtKDPHaveFewerPages(t *testing.T) {
	for trim, want := range map[[2]layouts.Length][2]int{{8.5, 8.5}: {590, 550}, {8.25, 6}: {800, 750}, {8.25, 8.25}: {800, 750}} {
		size, kdp := Size{trim[0] * layouts.Inch, trim[1] * layouts.Inch}, For("kdp", false)
		if got := [2]int{kdp.MaxPages("white", size), kdp.MaxPages("cream", size)}; got != want {
			t.Errorf("%v: got %v, want %v", size, got, want)
		}
	}
}

func TestACoilHasItsOwnGutterAndPageLimitsAndNoSpine(t *testing.T) {
	for target, want := range map[string][2]int{"lulu": {2, 470}, "home": {0, 880}} {
		p := For(target, true)
		spine, known := p.Spine("white", 400)
		if got := [2]int{p.MinPages, p.MaxPages("white", Size{})}; got != want || p.Inside(400) != 0.625*layouts.Inch || spine != 0 || !known {
			t.Errorf("%s: %+v", target, p)
		}
		if glued := For(target, false); p.Name != glued.Name || p.Margin != glued.Margin || p.Cover.Bleed != glued.Cover.Bleed {
			t.Errorf("%s lost its other figures: %+v", target, p)
		}
	}
}
