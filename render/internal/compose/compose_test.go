package compose

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

// threeSections is long enough for page numbers of two digits, and has several pages in every chapter.
const threeSections = `
title: Three Parts
hints: true
sections:
  - {title: Alpha, difficulty: easy, size: 6, count: 31}
  - {title: Beta, difficulty: medium, size: 7x12, count: 9, intro: A few words.}
  - {title: Gamma, difficulty: expert, size: 12, count: 14}
`

// forEachEdition runs a test on the same book in every preset, with each medium for a third of them.
func forEachEdition(t *testing.T, test func(t *testing.T, b *book.Book, o Options, pages []frame.Page)) {
	t.Helper()
	for i, preset := range presets() {
		m := []medium{printer, screen, home}[i%3]
		if preset == "tablet" { // whose buttons have tests of their own
			m = home
		}
		t.Run(preset, func(t *testing.T) {
			b := dummy(t, threeSections+"layout: "+preset)
			test(t, b, options(b, m), composed(t, b, m))
		})
	}
}

// presets returns the layouts to try: all, or under -short three that differ most.
func presets() []string {
	if testing.Short() {
		return []string{"5x8", "a4", "large-print"}
	}
	return layouts.Presets()
}

var referencePattern = regexp.MustCompile(`^(?:(Puzzle|Hint|Answer) )?p\. (\d+)$`) // a hint gives its puzzle's page with no name

// printedReferences reads a page as a reader would: each reference belongs to the
// board whose number is painted last before it. It returns the page numbers that they give.
func printedReferences(p frame.Page, numerals *face.Face) map[target]int {
	found, number := map[target]int{}, 0
	for _, text := range texts(p) {
		if n, err := strconv.Atoi(text.Text); err == nil && text.Face.Name == numerals.Name {
			number = n
		} else if match := referencePattern.FindStringSubmatch(text.Text); match != nil {
			found[target{outline.Use(strings.ToLower(cmp.Or(match[1], "Puzzle"))), number}] = must(strconv.Atoi(match[2]))
		}
	}
	return found
}

func TestEveryBoardNamesThePagesOfItsFellows(t *testing.T) {
	forEachEdition(t, func(t *testing.T, b *book.Book, o Options, pages []frame.Page) {
		leadsTo := map[frame.MarkKind][]frame.MarkKind{board.PuzzleMark: {board.HintMark, board.AnswerMark}, board.HintMark: {board.PuzzleMark}, board.AnswerMark: {board.PuzzleMark}}
		if o.Links {
			leadsTo[board.HintMark], leadsTo[board.AnswerMark] = []frame.MarkKind{board.PuzzleMark, board.AnswerMark}, []frame.MarkKind{board.PuzzleMark, board.HintMark}
		}
		at, boards := pagesOf(pages), 0
		for i, p := range pages {
			want := map[target]int{}
			for _, drawn := range p.Marks() {
				for _, use := range leadsTo[drawn.Kind] {
					want[target{outline.Use(use), drawn.Number}] = at[target{outline.Use(use), drawn.Number}] + 1
				}
				boards += min(drawn.Number, 1)
			}
			if got := printedReferences(p, o.Look.Faces.Heading); !maps.Equal(got, want) {
				t.Errorf("page %d refers to %v, want %v", i+1, got, want)
			}
		}
		if boards != 3*len(b.Entries) {
			t.Errorf("got %d boards, want a puzzle, a hint and an answer for each of %d", boards, len(b.Entries))
		}
	})
}

func TestContentsGiveTruePageNumbers(t *testing.T) {
	forEachEdition(t, func(t *testing.T, _ *book.Book, o Options, pages []frame.Page) {
		contents := wordsOn(pages[2])
		for _, title := range []string{"Introduction", "Alpha", "Beta", "Gamma", "Hints", "Answers"} {
			start := 3 + slices.IndexFunc(pages[3:], func(p frame.Page) bool {
				return slices.ContainsFunc(texts(p), func(text frame.Text) bool { return text.Text == title && text.Face.Name == o.Look.Faces.Heading.Name })
			})
			if entry := fmt.Sprint(title, " ", start+1); !strings.Contains(contents+" ", entry+" ") {
				t.Errorf("the contents lack %q: %s", entry, contents)
			}
			if o.Openers && start%2 == 1 {
				t.Errorf("%s opens on page %d, a left-hand one", title, start+1)
			}
		}
		if !strings.Contains(contents, "Puzzles 32–40 · Medium · 7 × 12") {
			t.Errorf("the contents do not describe the second section: %s", contents)
		}
	})
}

func TestOnlyAPrinterGetsBlankPages(t *testing.T) {
	forEachEdition(t, func(t *testing.T, _ *book.Book, o Options, pages []frame.Page) {
		for i, p := range pages {
			if len(p.Items) == 0 && (!o.Openers || i%2 == 0) {
				t.Errorf("page %d is blank", i+1)
			}
		}
	})
}

func TestPageNumbersStandOutsideWithTheRunningHeadsWithin(t *testing.T) {
	b := dummy(t, threeSections)
	o, pages := options(b, printer), composed(t, b, printer)
	first := pagesOf(pages)[target{outline.Puzzle, 1}] // on the opener's back
	for i, title := range []string{"Three Parts", "Alpha"} {
		p, outside := pages[first+i], float64(o.Layout.Margins.Outside)
		folio, head := texts(p)[i], texts(p)[1-i]
		gap := []float64{folio.Bounds().Left, p.Width - folio.Bounds().Right}[i] - outside
		if folio.Text != strconv.Itoa(first+i+1) || head.Text != title || gap < 0 || gap > 2 {
			t.Errorf("page %d has the number %q, %.1f pt from its outside margin, and the head %q", first+i+1, folio.Text, gap, head.Text)
		}
	}
}

func TestLinksLeadWhereTheirWordsSay(t *testing.T) {
	pages := composed(t, dummy(t, threeSections), screen)
	links := 0
	for i, p := range pages {
		if p.Label != strconv.Itoa(i+1) {
			t.Errorf("page %d is labelled %q", i+1, p.Label)
		}
		for _, link := range p.Links() {
			link.Box.Top, link.Box.Bottom = link.Box.Top+link.Reach.Top, link.Box.Bottom-link.Reach.Bottom
			words, _, _ := strings.Cut(wordsIn(p, link.Box), " Puzzles ") // the second line of an entry of the contents
			if links++; !strings.HasSuffix(words, fmt.Sprint(" ", link.Page+1)) {
				t.Errorf("on page %d, %q leads to page %d", i+1, words, link.Page+1)
			}
		}
	}
	if want := 6 + 6*54; links != want {
		t.Errorf("got %d links, want %d: one for each chapter, and six among each puzzle's boards", links, want)
	}
}

// A processor that fuses a multiply and an add differs in the last bit, as these two margins do.
func TestNoLinkOrBookmarkDependsOnTheLastBitOfALength(t *testing.T) {
	b := dummy(t, threeSections+"layout: 6x9")
	want := composed(t, b, screen)
	margins := &b.Editions[0].Layout.Margins
	margins.Top, margins.Inside = margins.Top+1e-13, margins.Inside+1e-13
	for i, p := range composed(t, b, screen) {
		if frametest.Dump(p) != frametest.Dump(want[i]) {
			t.Fatalf("the links or bookmarks of page %d have moved", i+1)
		}
	}
}

func TestBookmarksFollowTheChapters(t *testing.T) {
	var got []string
	for _, p := range composed(t, dummy(t, threeSections+"intro: intro.md", "intro.md", "# Welcome\n## Rules\n### Detail\nText."), screen) {
		for _, mark := range p.Bookmarks() {
			got = append(got, strings.Repeat(">", mark.Level)+mark.Title)
		}
	}
	if want := "Three Parts|Contents|Welcome|>Rules|Alpha|Beta|Gamma|Hints|Answers"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkBook(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		thick := dummy(b, fmt.Sprintf("{title: Thick, hints: true, sections: [{difficulty: medium, count: %d}]}", count))
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				composed(b, thick, home)
			}
		})
	}
}
