package compose

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

const twoSections = `
title: Two Parts
intro: none
layout: 6x9
sections:
  - {title: Alpha, difficulty: easy, count: 8}
  - {title: Beta, difficulty: medium, count: 4}
`

func pngOf(width, height int) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return file.String()
}

func itemsOf[T frame.Item](pages ...frame.Page) (found []T) {
	for _, p := range pages {
		for _, item := range frame.Flatten(p.Items) {
			if wanted, ok := item.(T); ok {
				found = append(found, wanted)
			}
		}
	}
	return found
}

// pageWith returns the index of the first page after the contents that has some words, or -1.
func pageWith(pages []frame.Page, words string) int {
	return slices.IndexFunc(pages, func(p frame.Page) bool {
		return strings.Contains(wordsOn(p), words) && !strings.HasPrefix(wordsOn(p), "Contents")
	})
}

func TestThePublishersPagesStandInOrderAndThoseWithAHeadingAreListed(t *testing.T) {
	b := dummy(t, twoSections+"publisher: Tern Press\nlogo: logo.png\ndedication: For Ada\nfront: [a.md, b.md]\nback: [c.md, d.md]",
		"logo.png", pngOf(600, 300), "a.md", "An epigraph.", "b.md", "## Preface\nOne side.\n\n\\newpage\n\nThe other.",
		"c.md", "Look.\n# Also by us\nMore.", "d.md", "<!-- to be written -->")
	pages := composed(t, b, printer)
	checkPages(t, options(b, printer), pages)
	var got []int
	for _, words := range []string{"Tern Press", "Published by Tern Press", "For Ada", "An epigraph.", "One side.", "The other.", "Part 1", "Also by us"} {
		got = append(got, pageWith(pages, words)+1)
	}
	if want := []int{1, 2, 3, 7, 9, 10, 11, len(pages)}; !slices.Equal(got, want) {
		t.Errorf("got the pages %v, want %v", got, want)
	}
	if contents := wordsOn(pages[4]); !strings.HasPrefix(contents, "Contents Preface 9 Alpha 11") || !strings.HasSuffix(contents, fmt.Sprint("Also by us ", len(pages))) {
		t.Errorf("got the contents %q", contents)
	}
	if logos := itemsOf[frame.Image](pages[0]); len(logos) != 1 || math.Abs(logos[0].Box.Width()/logos[0].Box.Height()-2) > 1e-6 {
		t.Errorf("got the logos %v, want one that keeps its shape", logos)
	}
}

func TestAPictureHasTheWidthAskedForAndStaysOnItsPage(t *testing.T) {
	for markdown, want := range map[string]string{
		"![a](small.png)":                    "25.4 mm",
		"![a](small.png) {width=40mm} after": "40 mm",
		"![a](small.png){width=\"50%\"}":     "59.5 mm",
		"![a](wide.png \"A caption\")":       "119 mm",
		"# A title\n![a](tall.png 'b')":      "15 mm",
	} {
		b := dummy(t, twoSections+"back: [a.md]", "a.md", markdown, "small.png", pngOf(96, 48), "wide.png", pngOf(2000, 10), "tall.png", pngOf(200, 2000))
		pages := composed(t, b, printer)
		checkPages(t, options(b, printer), pages)
		last := pages[len(pages)-1]
		if got := itemsOf[frame.Image](last); len(got) != 1 || millimetres(got[0].Box.Width()) != want || got[0].Space != frame.GreySpace || strings.Contains(wordsOn(last), "width") {
			t.Errorf("%s: got %v with %q, want a grey picture of %s", markdown, got, wordsOn(last), want)
		}
	}
}

func TestAPictureThatCannotBeSetIsReportedAtItsLine(t *testing.T) {
	got := refusal(t, dummy(t, twoSections+"back: [a.md]", "a.md", "Text.\n\n![a](cut.png)", "cut.png", pngOf(90, 90)[:60]))
	if !strings.Contains(got.Message, "damaged") || got.Place.Line != 3 || !strings.HasSuffix(got.Place.File, "a.md") {
		t.Errorf("got %v", got)
	}
}

func TestALinkCanBeAQRCode(t *testing.T) {
	pages := composed(t, dummy(t, twoSections+"back: [a.md]", "a.md", `[Please review this book](https://example.org/r "qr")`), screen)
	last := pages[len(pages)-1]
	if len(codesOn(last)) != 1 || wordsOn(last) != "Please review this book https://example.org/r" || last.Links()[0].URL != "https://example.org/r" {
		t.Errorf("got\n%s", frametest.Dump(last))
	}
}

func TestOmitLeavesOutAPartAndEveryMentionOfIt(t *testing.T) {
	const spec = twoSections + "subtitle: A second line\nhints: yes\n"
	linked := func(o *Options) { o.Openers, o.Links = true, true }
	whole := wordsOn(composed(t, dummy(t, spec), linked)...)
	for omit, words := range map[string]string{
		"title, copyright": "A second line", "copyright": "pearlbook", "contents": "Contents", "dividers": "Part 1", "answers": "Answer",
	} {
		b := dummy(t, spec+"omit: ["+omit+"]")
		pages := composed(t, b, linked)
		checkPages(t, options(b, linked), pages)
		if got := wordsOn(pages...); strings.Contains(got, words) || !strings.Contains(whole, words) || !strings.Contains(got, "Beta") {
			t.Errorf("without %s, the book still says %q, or lacks its second section", omit, words)
		}
	}
}

func TestWithoutDividersNoHeadingStandsAloneOnAPage(t *testing.T) {
	b := oneSection(t, "a5", "count: 1, size: 16x23")
	b.Omit.Dividers = true
	if p := composed(t, b, printer)[3]; len(p.Marks()) != 1 {
		t.Errorf("the section starts with %q", wordsOn(p))
	}
}

func TestNotesFillABookToItsLength(t *testing.T) {
	b := dummy(t, twoSections)
	natural := len(composed(t, b, printer))
	for _, length := range []Length{{Exactly: natural}, {Exactly: natural + 1}, {Exactly: 40, Multiple: 4}, {Exactly: 40, Multiple: 2, LastPageBlank: true}} {
		o := options(b, printer)
		o.Length = length
		pages := must(drawn(planBook(b, o)))
		checkPages(t, o, pages)
		notes := length.Exactly - natural
		if length.LastPageBlank {
			notes--
		}
		if len(pages) != length.Exactly || strings.Count(wordsOn(pages...), "Notes") != notes || length.LastPageBlank != (len(pages[len(pages)-1].Items) == 0) {
			t.Errorf("%+v: got %d pages, ending with %q", length, len(pages), wordsOn(pages[natural-1:]...))
		}
	}
}

func TestALengthThatCannotBeMetSaysWhatWould(t *testing.T) {
	b := dummy(t, twoSections)
	natural := len(composed(t, b, home))
	for want, length := range map[string]Length{
		fmt.Sprintf("needs %d pages, so 2 pages must go to reach %d\n  Remove about 4 puzzles", natural, natural-2): {Exactly: natural - 2},
		"multiples of 4 pages, and 42 is not one\n  Use pages: 44.":                                                 {Exactly: 42, Multiple: 4},
	} {
		o := options(b, home)
		o.Length = length
		if _, err := planBook(b, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSideCaptionsStandTowardsTheGutter(t *testing.T) {
	b := oneSection(t, "6x9", "size: 10, count: 8")
	b.PlayURL = "https://example.org/"
	sides := 0
	for i, p := range composed(t, b, printer) {
		for j, code := range codesOn(p) {
			board := p.Marks()[j].Box
			if atLeft, atRight := code.Bounds().Right < board.Left, code.Bounds().Left > board.Right; atLeft == (i%2 == 1) || atRight != (i%2 == 1) {
				t.Errorf("page %d has a code at %v, and its board at %v", i+1, code.Bounds(), board)
			}
			sides++
		}
	}
	if sides != 8 {
		t.Errorf("found %d codes, want 8", sides)
	}
}

func TestEachDividerHasItsOwnOrnament(t *testing.T) {
	b := dummy(t, twoSections)
	b.Ornaments = []engine.Record{ornament, explained(wide), explained(easy8)}
	pages := composed(t, b, printer)
	for i, words := range []string{"Two Parts", "Part 1", "Part 2"} {
		loops := itemsOf[frame.Path](pages[pageWith(pages, words)])
		if want := itemsOf[frame.Path](frame.Page{Items: options(b, printer).Look.Pen.Ornament(b.Ornaments[i], 1)}); len(loops) != 1 || len(loops[0].Lines[0]) != len(want[0].Lines[0]) {
			t.Errorf("the page of %q has the loops %v", words, loops)
		}
	}
}

func TestTheContentsNeverEndOnAPageOfOneOrTwoEntries(t *testing.T) {
	for sections := 8; sections < 34; sections++ {
		b := dummy(t, "title: T\nintro: none\nlayout: a5\nomit: [title, copyright]\nsections:\n"+strings.Repeat("- {title: Entry, difficulty: easy, count: 1}\n", sections))
		pages := composed(t, b, home)
		if last := wordsOn(pages[pagesOf(pages)[target{outline.Puzzle, 1}]-1]); strings.Count(last, "Entry") < 2 || !strings.Contains(last, "Answers") {
			t.Errorf("the contents of %d sections end with %q", sections, last)
		}
	}
}

const year = `
title: Year
intro: none
sections:
  - {title: Days, count: 40, dates: 2027-01-25, mix: [{difficulty: easy}, {difficulty: medium, size: 9}, {difficulty: hard, size: 10}]}
`

func TestEachPuzzleHasItsDateAndTheContentsListTheMonths(t *testing.T) {
	for _, preset := range presets() {
		for _, more := range []string{"", "play_url: https://example.org/\n"} {
			b := dummy(t, year+more+"layout: "+preset)
			pages := composed(t, b, screen)
			checkPages(t, options(b, screen), pages)
			at := pagesOf(pages)
			for number, date := range map[int]string{1: "Monday 25 January 2027", 8: "Monday 1 February 2027", 40: "Friday 5 March 2027"} {
				start := at[target{outline.Puzzle, number}]
				if words := wordsOn(pages[start]); !strings.Contains(words, date) {
					t.Errorf("%s: the page of puzzle %d lacks %q: %s", preset, number, date, words)
				}
			}
			want := fmt.Sprint("January 2027 ", at[target{outline.Puzzle, 1}]+1, " February 2027 ", at[target{outline.Puzzle, 8}]+1, " March 2027 ", at[target{outline.Puzzle, 36}]+1)
			if contents := wordsOn(pages[2]); !strings.Contains(contents, want) {
				t.Errorf("%s: the contents lack %q: %s", preset, want, contents)
			}
		}
	}
}

func TestAGuestInAGeneratedSectionIsCredited(t *testing.T) {
	for _, preset := range presets() {
		b := oneSection(t, preset, "count: 9")
		b.Entries[4].Source = engine.Source{Title: "First frost", Author: "A. Setter"}
		pages := composed(t, b, home)
		checkPages(t, options(b, home), pages)
		if words := wordsOn(pages[pagesOf(pages)[target{outline.Puzzle, 5}]]); !strings.Contains(words, "First frost by A. Setter") {
			t.Errorf("%s: got %s", preset, words)
		}
	}
}

func TestATechniquesLessonOpensItsSection(t *testing.T) {
	b := dummy(t, "{title: T, intro: none, sections: [{technique: diagonal-whites, count: 2}]}")
	for _, m := range []medium{home, printer} {
		pages := composed(t, b, m)
		checkPages(t, options(b, m), pages)
		if at := pagesOf(pages); at[target{"figure", 0}] < 3 || at[target{"figure", 0}] > at[target{outline.Puzzle, 1}] {
			t.Errorf("got the boards %v, want a figure before the first puzzle", at)
		}
	}
}

func TestPagesAreTheSameOnAnyNumberOfCoresAndStopAtAnError(t *testing.T) {
	b := dummy(t, threeSections+"play_url: puzz.link")
	plan := must(planBook(b, options(b, screen)))
	var sets [2][]frame.Page
	for i, jobs := range []int{1, 7} {
		if err := plan.Draw(t.Context(), jobs, func(p frame.Page) error { sets[i] = append(sets[i], p); return nil }); err != nil {
			t.Fatal(err)
		}
	}
	if len(sets[0]) != plan.Len() || !reflect.DeepEqual(sets[0], sets[1]) {
		t.Errorf("got %d and %d pages of %d, or they differ", len(sets[0]), len(sets[1]), plan.Len())
	}
	emitted := 0
	err := plan.Draw(t.Context(), 4, func(frame.Page) error { emitted++; return book.Problems{{Message: "full"}} })
	if err == nil || errors.Is(err, context.Canceled) || emitted != 1 {
		t.Errorf("got %v after %d pages", err, emitted)
	}
}

func codesOn(p frame.Page) []frame.Path {
	return slices.DeleteFunc(itemsOf[frame.Path](p), func(path frame.Path) bool { return path.Unit == 0 })
}

func TestABooksOnlySectionHasNoDivider(t *testing.T) {
	pages := composed(t, oneSection(t, "6x9", "title: Alpha, count: 4"), printer)
	if first := pagesOf(pages)[target{outline.Puzzle, 1}]; pageWith(pages, "Part 1") >= 0 || pageWith(pages, "Alpha") != first {
		t.Errorf("the puzzles start on page %d, after %q", first+1, wordsOn(pages[first-1]))
	}
}

func TestADividersPictureAndWordsAreCentred(t *testing.T) {
	b := dummy(t, strings.Replace(twoSections, "count: 8", `count: 8, intro: "Look.\n\n![](a.png)"`, 1), "a.png", pngOf(96, 48))
	pages := composed(t, b, printer)
	divider := frame.Page{Items: frame.Flatten(pages[pageWith(pages, "Part 1")].Items)}
	middle := itemsOf[frame.Image](divider)[0].Box.Center().X
	for _, text := range texts(divider) {
		if math.Abs(text.Bounds().Center().X-middle) > 2 {
			t.Errorf("%v is not centred on %.1f", text, middle)
		}
	}
}

func TestADateLeadsItsCaptionAndEachMonthIsMarked(t *testing.T) {
	pages := composed(t, dummy(t, year), home)
	sizes, reversed := map[string]float64{}, ""
	for _, p := range pages[3 : pagesOf(pages)[target{outline.Puzzle, 40}]+1] {
		for _, text := range texts(p) {
			if sizes[text.Text] = text.Size; text.Color == frame.White {
				reversed += text.Text + ". "
			}
		}
	}
	if want := "Monday 25 January 2027. Monday 1 February 2027. Monday 1 March 2027. "; reversed != want || sizes["Friday 5 March 2027"] <= sizes["40"] || sizes["February 2027"] == 0 {
		t.Errorf("the marked dates are %q, a date has %v pt and a number %v pt, and a month's running head %v pt", reversed, sizes["Friday 5 March 2027"], sizes["40"], sizes["February 2027"])
	}
	pages = composed(t, dummy(t, year+"design: {months: pages}"), home)
	if p := pages[pagesOf(pages)[target{outline.Puzzle, 8}]]; p.Marks()[0].Number != 8 || !strings.Contains(wordsOn(p), "February 2027 Monday 1 February") {
		t.Errorf("February starts on a page with %q", wordsOn(p))
	}
	if words := wordsOn(pages[pagesOf(pages)[target{outline.Puzzle, 1}]]); !strings.Contains(words, "· January 2027 Monday 25 January") {
		t.Errorf("the section's heading does not name its first month: %q", words)
	}
}

func TestOnePageCanBeDrawnAlone(t *testing.T) {
	b := dummy(t, threeSections)
	pages := composed(t, b, screen)
	if got := must(must(planBook(b, options(b, screen))).Page(12)); frametest.Dump(got) != frametest.Dump(pages[12]) {
		t.Errorf("got\n%s\nwant\n%s", frametest.Dump(got), frametest.Dump(pages[12]))
	}
}
