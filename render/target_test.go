package render

import (
	"testing"

	"pearlbook/book/spec"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// planAs plans a book whose page count is some function of its inside margin
// in inches. It returns the count with the options that it was planned with.
func planAs(t *testing.T, target spec.Target, count func(inside layouts.Length) int) (int, compose.Options) {
	t.Helper()
	b := fixture.Book(t, "{title: T, intro: none, sections: [{difficulty: easy, count: 1}]}")
	layout := fixture.Layout(t, "6x9")
	layout.Margins.Inside, layout.Margins.Outside, layout.MinTextSize = 10, 40, 5
	var last compose.Options
	plan, err := newJob(b, spec.Edition{Target: target, Layout: layout}, 1).settleMargin(t.Context(), func(o compose.Options) (*compose.Plan, error) {
		last, o.Length = o, compose.Length{Exactly: count(o.Layout.Margins.Inside / layouts.Inch)}
		text, _ := outline.Book(b, outline.Paper)
		return compose.Pages(text, o)
	})
	if err != nil {
		t.Fatal(err)
	}
	return plan.Len(), last
}

func TestTheInsideMarginFollowsThePageCount(t *testing.T) {
	for _, c := range []struct {
		target spec.Target
		pages  int
		inside layouts.Length
	}{
		{spec.KDP, 150, 0.375}, {spec.KDP, 152, 0.5}, {spec.KDP, 300, 0.5}, {spec.KDP, 302, 0.625},
		{spec.Lulu, 58, 0.5}, {spec.Lulu, 60, 0.625}, {spec.Lulu, 150, 0.625}, {spec.Lulu, 152, 1},
		{spec.Ingram, 40, 0.5}, {spec.Home, 301, 10 / layouts.Inch},
	} {
		_, o := planAs(t, c.target, func(layouts.Length) int { return c.pages })
		if got := o.Layout.Margins.Inside / layouts.Inch; got != c.inside {
			t.Errorf("%+v: got %v in inside", c, got)
		}
	}
}

func TestAWiderMarginThatAddsPagesIsWidenedAgain(t *testing.T) {
	counts := map[layouts.Length]int{0.375: 298, 0.5: 304, 0.625: 296}
	pages, o := planAs(t, spec.KDP, func(inside layouts.Length) int { return counts[inside] })
	if pages != 296 || o.Layout.Margins.Inside != 0.625*layouts.Inch {
		t.Errorf("got %d pages, with %v pt inside", pages, o.Layout.Margins.Inside)
	}
}

func TestASiteHasOnlyAnISBNOfItsOwn(t *testing.T) {
	const books, own = "978-0-306-40615-7", "978-1-86197-876-9"
	b := fixture.Book(t, "{title: T, isbn: "+books+", sections: [{difficulty: easy, count: 1}], editions: {web: , own: {target: web, isbn: "+own+"}, home: }}")
	for i, want := range []string{"", own, books} {
		if got, err := editionJob(b, b.Editions[i], 1); err != nil || string(got.spec.ISBN) != want {
			t.Errorf("%s: got %+v and error %v, want %q", b.Editions[i].Name, got, err, want)
		}
	}
}

func TestOptionsFollowFromTheTarget(t *testing.T) {
	type options struct {
		openers, links, evenMargins, color, endsBlank bool
		multiple                                      int
		line, ink, text                               float64
	}
	for target, want := range map[spec.Target]options{
		spec.Home:    {color: true, text: 5},
		spec.Booklet: {color: true, multiple: 4, text: 5},
		spec.Screen:  {color: true, links: true, evenMargins: true, text: 5},
		spec.KDP:     {openers: true, multiple: 2, line: 0.75, ink: 0.1, text: 7},
		spec.Lulu:    {openers: true, multiple: 2, ink: 0.2, text: 5},
		spec.Ingram:  {openers: true, multiple: 2, endsBlank: true, line: 0.125, text: 5},
	} {
		_, o := planAs(t, target, func(layouts.Length) int { return 40 })
		m, l := o.Layout.Margins, o.Length
		got := options{o.Openers, o.Links, m.Inside == m.Outside, o.Images == frame.RGBSpace, l.LastPageBlank, l.Multiple, o.Look.Pen.MinLine, o.Look.Pen.MinInk, float64(o.Layout.MinTextSize)}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", target, got, want)
		}
	}
}
