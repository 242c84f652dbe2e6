package cover

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/internal/testkit/snapshot"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/preflight"
	"pearlbook/render/internal/printshop"
)

// params returns a cover to be made. A zero spine is computed for white paper.
func params(t *testing.T, target, layout string, pages int, spine layouts.Length) Params {
	t.Helper()
	puzzle, err := engine.NewPuzzle("...b....", "....ww.w", "w.w.....", ".......b", "b...w..b", ".b.b....", "....b..w", ".....b..")
	if err != nil {
		t.Fatal(err)
	}
	o := Params{Pages: pages, Spec: &book.Spec{Title: "The Pearl Almanac", Subtitle: "Winter", Author: "Pearlbook Press"}}
	if o.Puzzle, err = engine.Solve(t.Context(), puzzle); err != nil {
		t.Fatal(err)
	}
	o.Edition.Cover = &book.Cover{Blurb: "One loop, and *not one* guess.", Color: [3]uint8{0x1f, 0x3a, 0x5f}}
	o.Edition.Layout, _ = layouts.Preset(layout)
	o.Printer, _ = printshop.For(target)
	o.Faces = face.BuiltIn(o.Edition.Layout.Sans)
	if spine == 0 {
		spine, _ = o.Printer.Spine("white", pages)
	}
	o.Wrap = impose.NewWrap(o.Printer.Cover, printshop.Size{Width: o.Edition.Layout.Width, Height: o.Edition.Layout.Height}, spine)
	return o
}

// checked composes a cover that must pass preflight, and returns it with the rules that it is warned of.
func checked(t *testing.T, o Params) (sheet page.Page, warnings []string) {
	t.Helper()
	sheet, err := Compose(o)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range preflight.Cover(sheet, o.Wrap, o.Pages, preflight.Rules{Layout: o.Edition.Layout, Printer: o.Printer}) {
		if f.Severity == preflight.Error {
			t.Errorf("%s, %s, %q: %s", o.Printer.Name, o.Edition.Layout.Name, o.Spec.Title, f.Message)
		}
		warnings = append(warnings, f.Rule)
	}
	return sheet, warnings
}

func TestGoldenCover(t *testing.T) {
	sheet, _ := checked(t, params(t, "kdp", "6x9", 200, 0))
	snapshot.Match(t, "../../../golden/testdata/cover.txt", sheet.Dump())
}

func TestEveryCoverPassesPreflight(t *testing.T) {
	long := strings.Repeat("Every puzzle has one answer, which reason alone will find. ", 9) + "\n\n- Hints\n- Answers\n\n---\n\n## More"
	for _, target := range []string{"kdp", "lulu", "ingram"} {
		for _, layout := range layouts.Presets() {
			for _, title := range []string{"M", "Ångström’s jiggly f", "Donaudampfschifffahrtsrätsel", strings.Repeat("Rainy Day Loops ", 7)} {
				o := params(t, target, layout, 200, 30)
				o.Spec.Title, o.Edition.Cover.Blurb, o.Edition.Cover.Color = title, long, [3]uint8{0, 0, 20}
				checked(t, o)
			}
		}
	}
}

func spineText(sheet page.Page) string {
	var words []string
	for _, item := range sheet.Items {
		if spine, isGroup := item.(page.Group); isGroup {
			for _, text := range spine.Items {
				words = append(words, text.(page.Text).Text)
			}
		}
	}
	return strings.Join(words, "/")
}

func TestSpineTextWhereAllowedAndLegible(t *testing.T) {
	const lettered, capitals = "The Pearl Almanac/Winter/Pearlbook Press", "THE PEARL ALMANAC/WINTER/PEARLBOOK PRESS"
	for _, c := range []struct {
		target string
		pages  int
		spine  layouts.Length
		want   string
		warned bool
	}{
		{"kdp", 78, 36, "", false}, {"kdp", 80, 36, lettered, false}, {"kdp", 82, 36, lettered, false},
		{"lulu", 78, 36, "", false}, {"lulu", 80, 36, "", false}, {"lulu", 82, 36, lettered, false},
		{"ingram", 46, 36, "", false}, {"ingram", 48, 36, lettered, false},
		// At their real widths, the first spines that may be lettered are too thin for 7 pt type.
		{"kdp", 78, 0, "", false}, {"kdp", 80, 0, "", true}, {"lulu", 82, 0, "", true},
		{"kdp", 80, 80 * 0.0025 * layouts.Inch, capitals, false},
		{"kdp", 86, 0, capitals, false}, {"kdp", 120, 0, lettered, false}, {"lulu", 140, 0, lettered, false},
	} {
		sheet, warnings := checked(t, params(t, c.target, "6x9", c.pages, c.spine))
		if got := spineText(sheet); got != c.want || slices.Contains(warnings, "spine-text") != c.warned {
			t.Errorf("%+v: got %q, with warnings %v", c, got, warnings)
		}
	}
}

func TestFaultsOfTheSpecAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Params){
		"the blurb does not fit": func(o *Params) { o.Edition.Cover.Blurb = strings.Repeat("Far too long. ", 600) },
		"the title does not fit": func(o *Params) { o.Spec.Title = strings.Repeat("Far too long. ", 300) },
		"U+2605":                 func(o *Params) { o.Edition.Cover.Blurb = "Five ★" },
		"U+771F":                 func(o *Params) { o.Spec.Author = "真" },
	} {
		o := params(t, "kdp", "6x9", 40, 0)
		spoil(&o)
		var problems book.Problems
		if _, err := Compose(o); !errors.As(err, &problems) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestEveryColourIsReadableAndPrintable(t *testing.T) {
	ingram, _ := printshop.For("ingram")
	for i := range 16 * 16 * 16 {
		p := newPalette([3]uint8{uint8(i >> 8 * 17), uint8(i >> 4 & 15 * 17), uint8(i & 15 * 17)})
		if min(contrast(p.ground, p.text), contrast(p.ground, p.accent)) < textContrast ||
			min(contrast(p.ground, p.loop), contrast(p.card, p.ink)) < artContrast {
			t.Errorf("too little contrast in %+v", p)
		}
		if c := newConverter(ingram).color(p.ground); c.Space != page.CMYKSpace || c.Ink() > 2.4 {
			t.Errorf("%v is printed as %v", p.ground, c)
		}
	}
}
