package render

import (
	"testing"

	"pearlbook/book"
	"pearlbook/layouts"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/page"
)

// composeAs makes the interior of a book whose page count is some function of its inside
// margin in inches. It returns the pages with the options that they were composed with.
func composeAs(t *testing.T, target book.Target, count func(inside layouts.Length) int) ([]page.Page, compose.Options) {
	t.Helper()
	layout, _ := layouts.Preset("6x9")
	layout.Margins.Inside, layout.Margins.Outside, layout.MinTextSize = 10, 40, 5
	var last compose.Options
	pages, err := newJob(&book.Spec{}, book.Edition{Target: target, Layout: layout}).interior(t.Context(), func(o compose.Options) ([]page.Page, error) {
		last = o
		pages := make([]page.Page, count(o.Layout.Margins.Inside/layouts.Inch))
		for i := range pages {
			pages[i].Add(page.Path{})
		}
		return pages, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages, last
}

func TestInsideMarginAndBlanksFollowThePageCount(t *testing.T) {
	for _, c := range []struct {
		target          book.Target
		composed, pages int
		inside          layouts.Length
	}{
		{book.KDP, 150, 150, 0.375}, {book.KDP, 151, 152, 0.5}, {book.KDP, 300, 300, 0.5}, {book.KDP, 301, 302, 0.625},
		{book.Lulu, 58, 58, 0.5}, {book.Lulu, 59, 60, 0.625}, {book.Lulu, 150, 150, 0.625}, {book.Lulu, 152, 152, 1},
		{book.Ingram, 39, 40, 0.5}, {book.Ingram, 40, 42, 0.5},
		{book.Home, 301, 301, 10 / layouts.Inch},
	} {
		pages, o := composeAs(t, c.target, func(layouts.Length) int { return c.composed })
		if got := o.Layout.Margins.Inside / layouts.Inch; len(pages) != c.pages || got != c.inside {
			t.Errorf("%+v: got %d pages, with %v in inside", c, len(pages), got)
		}
	}
}

func TestAWiderMarginThatAddsPagesIsWidenedAgain(t *testing.T) {
	counts := map[layouts.Length]int{0.375: 298, 0.5: 304, 0.625: 296}
	pages, o := composeAs(t, book.KDP, func(inside layouts.Length) int { return counts[inside] })
	if len(pages) != 296 || o.Layout.Margins.Inside != 0.625*layouts.Inch {
		t.Errorf("got %d pages, with %v pt inside", len(pages), o.Layout.Margins.Inside)
	}
}

func TestOptionsFollowFromTheTarget(t *testing.T) {
	type options struct {
		openers, links, evenMargins bool
		line, ink, text             float64
	}
	for target, want := range map[book.Target]options{
		book.Home:    {text: 5},
		book.Booklet: {text: 5},
		book.Screen:  {links: true, evenMargins: true, text: 5},
		book.KDP:     {openers: true, line: 0.75, ink: 0.1, text: 7},
		book.Lulu:    {openers: true, ink: 0.2, text: 5},
		book.Ingram:  {openers: true, line: 0.125, text: 5},
	} {
		_, o := composeAs(t, target, func(layouts.Length) int { return 40 })
		m := o.Layout.Margins
		if got := (options{o.Openers, o.Links, m.Inside == m.Outside, o.MinLine, o.MinInk, float64(o.Layout.MinTextSize)}); got != want {
			t.Errorf("%s: got %+v, want %+v", target, got, want)
		}
	}
}
