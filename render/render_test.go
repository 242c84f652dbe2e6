package render_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render"
)

func thinBook(t *testing.T, edition string) *book.Book {
	t.Helper()
	return fixture.Book(t, "{title: Thin, intro: none, sections: [{difficulty: easy, count: 1}], editions: {one: "+edition+"}}")
}

func TestCornerBracketsNeedNoFontOnASite(t *testing.T) {
	for _, language := range []string{"ja", "zh-Hant"} {
		b := fixture.Book(t, `{title: The "Best" Masyu, sections: [{difficulty: easy, count: 1}], editions: {web: {language: `+language+`}}}`)
		if out, err := render.Edition(t.Context(), b, b.Editions[0], book.Options{}); !bytes.Contains(out.Site["index.html"], []byte("「Best」")) {
			t.Errorf("%s: the site has no corner brackets: %v", language, err)
		}
	}
}

func TestAPreflightErrorGivesFindingsAndNoFile(t *testing.T) {
	b := thinBook(t, "{target: kdp, layout: {width: 6in, height: 9in, margins: {top: 0.1in}}, cover: {}}")
	out, err := render.Edition(t.Context(), b, b.Editions[0], book.Options{})
	if !errors.Is(err, render.ErrPreflight) || out.Interior != nil || out.Cover != nil || len(out.Findings) != 2 {
		t.Fatalf("got %v, with the findings %v", err, out.Findings)
	}
	if margin := out.Findings[0]; margin.Rule != "margin" || margin.Limit != "0.25 in" || !strings.Contains(margin.Hint, "margins.top") {
		t.Errorf("got %+v", margin)
	}
	want := fmt.Sprintf("page %d: error: the page count is %[1]d, and KDP needs at least 24 [page-count]\n"+
		"  Add puzzles, lower per_page, or turn on hints.", out.Pages)
	if got := out.Findings[1].String(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestEveryPresetSuitsEveryPrinter(t *testing.T) {
	b := fixture.Book(t, "{title: Jiffy, hints: true, play_url: puzz.link, sections: [{difficulty: easy, count: 30, per_page: 1}]}")
	for _, name := range layouts.Presets() {
		for _, target := range []spec.Target{spec.KDP, spec.Lulu, spec.Ingram} {
			e := spec.Edition{Target: target, Paper: "white"}
			e.Layout = fixture.Layout(t, name)
			out, err := render.Edition(t.Context(), b, e, book.Options{})
			if uncut := (name == "8x10" || name == "tablet") && target == spec.Lulu; uncut && len(out.Findings) == 1 && out.Findings[0].Rule == "trim" {
				continue
			}
			if err != nil || out.Findings != nil {
				t.Errorf("%s for %s: %v, %v", name, target, err, out.Findings)
			}
		}
	}
}

func TestWebEditionIsASite(t *testing.T) {
	b := thinBook(t, "{target: web}")
	out, err := render.Edition(t.Context(), b, b.Editions[0], book.Options{})
	if err != nil || out.Interior != nil || out.Site["index.html"] == nil || out.Site["1.html"] == nil {
		t.Errorf("got %d files, %v", len(out.Site), err)
	}
}

func TestDailyIsOneSheetAndOnePage(t *testing.T) {
	b, err := book.Daily(t.Context(), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), "", false)
	if err != nil {
		t.Fatal(err)
	}
	out, err := render.Daily(t.Context(), b)
	if err != nil || out.Pages != 2 || out.Findings != nil || !bytes.HasPrefix(out.Interior, []byte("%PDF-")) || len(out.Site["index.html"]) == 0 {
		t.Errorf("got %d pages, the findings %v and the error %v", out.Pages, out.Findings, err)
	}
}

func TestCancelledEditionGivesNoFile(t *testing.T) {
	b := thinBook(t, "{target: home}")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if out, err := render.Edition(ctx, b, b.Editions[0], book.Options{}); !errors.Is(err, context.Canceled) || out.Interior != nil {
		t.Errorf("got %v", err)
	}
}

func TestABookWithAPartMissingIsAnError(t *testing.T) {
	const spec = "{title: T, intro: none, sections: [{difficulty: easy, count: 2}, {difficulty: easy, count: 1}], editions: {home: , web: }}"
	for want, spoil := range map[string]func(*book.Book){
		"needs a spec":                 func(b *book.Book) { *b = book.Book{} },
		"a spec with a section":        func(b *book.Book) { b.Spec = &book.Spec{} },
		"section 1 has no puzzle":      func(b *book.Book) { b.Entries = nil },
		"section 2 has no puzzle":      func(b *book.Book) { b.Entries = b.Entries[:2] },
		"puzzle 3 is in no section":    func(b *book.Book) { b.Sections = b.Sections[:1] },
		"the entries are out of order": func(b *book.Book) { slices.Reverse(b.Entries) },
		"puzzle 2 has no answer":       func(b *book.Book) { b.Entries[1].Record = engine.Record{} },
	} {
		b := fixture.Book(t, spec)
		editions := b.Editions
		spoil(b)
		for _, e := range editions {
			if _, err := render.Edition(t.Context(), b, e, book.Options{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", e.Name, err, want)
			}
		}
	}
}

func TestAnUnknownTargetOrRangeIsAnError(t *testing.T) {
	b := thinBook(t, "{target: home}")
	capitals, beyond := b.Editions[0], b.Editions[0]
	capitals.Target, beyond.Puzzles.First, beyond.Puzzles.Last = "KDP", 1, 2
	for want, e := range map[string]spec.Edition{`unknown target "KDP"`: capitals, "no puzzles 1 to 2": beyond} {
		if _, err := render.Edition(t.Context(), b, e, book.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMissingSpecIsAnError(t *testing.T) {
	_, daily := render.Daily(t.Context(), &book.Book{Spec: &book.Spec{}})
	_, noDaily := render.Daily(t.Context(), nil)
	_, noBook := render.Edition(t.Context(), nil, spec.Edition{}, book.Options{})
	for _, err := range []error{daily, noDaily, noBook, render.Check(nil)} {
		if err == nil || !strings.Contains(err.Error(), "needs a spec") {
			t.Errorf("got %v", err)
		}
	}
}

func TestHintsTurnedOnAfterTheBuildAreAnError(t *testing.T) {
	b := thinBook(t, "{target: home}")
	b.Hints = spec.UsualHints
	if _, err := render.Edition(t.Context(), b, b.Editions[0], book.Options{}); err == nil || !strings.Contains(err.Error(), "puzzle 1 has no hint") {
		t.Errorf("got %v", err)
	}
}

func TestCheckListsEveryUnusableFile(t *testing.T) {
	described := book.NewSpec("T")
	described.Editions = []spec.Edition{{Target: spec.KDP, Cover: &spec.Cover{}}}
	if err := render.Check(described); err != nil {
		t.Fatal(err)
	}
	described.Fonts.Bold = spec.Attachment{Path: "bold.otf", Data: []byte("OTTO")}
	described.Editions[0].Cover.Image = spec.Attachment{Path: "front.png", Data: []byte("\x89PNG\r\n\x1a\n")}
	var problems book.Problems
	if !errors.As(render.Check(described), &problems) || len(problems) != 2 ||
		!strings.Contains(problems[0].Message, "bold.otf") || !strings.Contains(problems[1].Message, "front.png") {
		t.Errorf("got %v", problems)
	}
}

func TestSVGShowsEachLoop(t *testing.T) {
	for _, c := range []struct {
		rows           []string
		loops, circles int // a second grid is placed as a circle is
	}{
		{[]string{"w..", "...", "..."}, 0, 1},
		{[]string{"b..", "...", "..b"}, 1, 2},
		{[]string{"b..", "...", "..."}, 2, 2},
	} {
		puzzle, _ := engine.NewPuzzle(c.rows...)
		record, err := engine.Solve(t.Context(), puzzle)
		if err != nil {
			t.Fatal(err)
		}
		got := string(render.SVG(record))
		if strings.Count(got, `stroke-linejoin="round"`) != c.loops || strings.Count(got, `" x="`) != c.circles+max(c.loops-1, 0) {
			t.Errorf("%+v:\n%s", c, got)
		}
	}
}

func TestSVGDrawsWhatAFaultyRecordHolds(t *testing.T) {
	square, _ := engine.NewLoop("6c", "39")
	for loops, record := range []engine.Record{{}, {Loops: []engine.Loop{square, {}}}} {
		if got := string(render.SVG(record)); strings.Count(got, `stroke-linejoin="round"`) != loops {
			t.Errorf("want %d loops in\n%s", loops, got)
		}
	}
}

func BenchmarkEdition(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			thick := fixture.Book(b, fmt.Sprintf("{title: Thick, hints: true, sections: [{difficulty: medium, count: %d}]}", count))
			b.ReportAllocs()
			for b.Loop() {
				out, err := render.Edition(b.Context(), thick, thick.Editions[0], book.Options{})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(out.Interior))/1e6, "MB/file")
			}
		})
	}
}
