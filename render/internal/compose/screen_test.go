package compose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

func TestEveryLinkOnAScreenIsLargeEnoughForAFingerAndOverlapsNoOther(t *testing.T) {
	for i, settings := range []string{"layout: a4", "layout: 6x9\nplay_url: puzz.link", "layout: 5x8", "layout: large-print", "layout: tablet"} {
		for _, design := range []string{"almanac", layouts.Designs()[i%len(layouts.Designs())]} {
			b := dummy(t, threeSections+settings+"\nintro: none\nback: [a.md]\ndesign: "+design, "a.md", "See [it](https://example.org/).")
			for index, p := range composed(t, b, screen) {
				links := p.Links()
				for j, link := range links {
					overlaps := slices.ContainsFunc(links[:j], func(other frame.PlacedLink) bool { return other.Box.Inset(0.01).Overlaps(link.Box) })
					if min(link.Box.Width(), link.Box.Height()) < fingerWidth-0.01 || overlaps {
						t.Fatalf("%s with %q: page %d has a link of %s by %s, which overlaps another: %t\n%s",
							design, settings, index+1, millimetres(link.Box.Width()), millimetres(link.Box.Height()), overlaps, wordsIn(p, link.Box))
					}
				}
			}
		}
	}
}

// buttonsOf returns where each link of a page leads, by its words.
func buttonsOf(p frame.Page) map[string]int {
	buttons := map[string]int{}
	for _, link := range p.Links() {
		buttons[wordsIn(p, link.Box)] = link.Page
	}
	return buttons
}

func TestALinkToAHeadingLeadsThereOnAScreenAndIsItsWordsOnPaper(t *testing.T) {
	links := []struct{ words, to, want string }{
		{"own", "#more", "Second"},
		{"again", "#more-1", "Third"},
		{"typed", "#Caf%C3%A9--bar", "Fourth"},
		{"google", `#what’s-\(next\)?`, "Fifth"},
		{"chapter", "#start", "First"},
		{"lost", "#none", ""},
	}
	own := "# Back\n\n"
	for _, l := range links {
		own += fmt.Sprintf("[%s](%s)\n\n", l.words, l.to)
	}
	filler := strings.Repeat("Words.\n\n", 70)
	own += filler + "## More\n\nSecond\n\n" + filler + "### More\n\nThird\n\n## Café & bar\n\nFourth\n\n"
	b := dummy(t, threeSections+"intro: none\nfront: [a.md]\nback: [b.md]", "b.md", own,
		"a.md", "# Front {#start}\n\nFirst\n\n"+filler+"## More\n\n"+filler+"## **Later** {#what’s-(next)?}\n\nFifth")
	pages, got := composed(t, b, screen), map[string]string{}
	for _, p := range pages {
		for _, link := range p.Links() {
			height := map[bool]float64{false: 70, true: p.Height / 2}[link.Y == 0]
			got[wordsIn(p, link.Box)] = wordsIn(pages[link.Page], frame.Box(0, link.Y, p.Width, height))
		}
	}
	for _, l := range links {
		if seen, isLink := got[l.words]; isLink != (l.want != "") || !strings.Contains(seen, l.want) {
			t.Errorf("%s leads to %q, want %q", l.to, seen, l.want)
		}
	}
	for _, m := range []medium{home, screen} {
		if words := wordsOn(composed(t, b, m)...); !strings.Contains(words, "own again typed google chapter lost") {
			t.Errorf("the links' words have changed:\n%s", words)
		}
	}
}

// tabletBook returns the pages of a book of six puzzles, and the first page of each of their boards.
func tabletBook(t *testing.T) ([]frame.Page, map[target]int) {
	t.Helper()
	b := fixture.Book(t, "title: T\nhints: 3\nlayout: tablet\nsections: [{difficulty: easy, count: 3, per_page: 2}, {difficulty: hard, size: 8, count: 3}]")
	pages := composed(t, b, screen)
	checkPages(t, options(b, screen), pages)
	firsts := map[target]int{}
	for i, p := range slices.Backward(pages) {
		for _, m := range p.Marks() {
			firsts[target{outline.Use(m.Kind), m.Number}] = i
		}
	}
	return pages, firsts
}

func TestATabletsPageHasOnePuzzleAndButtonsAboveIt(t *testing.T) {
	pages, firsts := tabletBook(t)
	for i, p := range pages {
		marks := slices.DeleteFunc(p.Marks(), func(m frame.PlacedMark) bool { return m.Kind == board.FigureMark })
		if len(marks) == 0 {
			continue
		}
		own, want := marks[0], map[string]int{"Contents": 2}
		for _, use := range []string{"Puzzle", "Hint", "Answer"} {
			if kind := strings.ToLower(use); kind != string(own.Kind) {
				want[use] = firsts[target{outline.Use(kind), own.Number}]
			}
		}
		if got := buttonsOf(p); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("page %d has the buttons %v, want %v", i+1, got, want)
		}
		if slices.ContainsFunc(marks, func(m frame.PlacedMark) bool { return m.Number != own.Number || m.Kind != own.Kind }) {
			t.Errorf("page %d shows %v", i+1, marks)
		}
		if slices.ContainsFunc(p.Links(), func(l frame.PlacedLink) bool { return l.Box.Bottom > own.Box.Top }) {
			t.Errorf("page %d has a link below the top of its board", i+1)
		}
	}
}

func TestOnATabletTheContentsLeadToNumbersAndEachNumberToItsBoard(t *testing.T) {
	pages, firsts := tabletBook(t)
	starts := map[string]int{}
	for words, page := range buttonsOf(pages[2]) {
		starts[strings.TrimRight(words, " 0123456789")] = page
	}
	for title, use := range map[string]outline.Use{"Puzzles by number": outline.Puzzle, "Hints": outline.Hint, "Answers": outline.Answer} {
		index := buttonsOf(pages[starts[title]])
		maps.Copy(index, buttonsOf(pages[starts[title]+1]))
		if marks := pages[starts[title]].Marks(); marks != nil {
			t.Errorf("%s opens with the boards %v", title, marks)
		}
		for number := 1; number <= 6; number++ {
			if got, want := index[fmt.Sprint(number)], firsts[target{use, number}]; got != want {
				t.Errorf("under %s, %d leads to page %d, want %d", title, number, got+1, want+1)
			}
		}
	}
}

func TestATabletsLoneHintFillsItsPageAndGivesItsIdea(t *testing.T) {
	pages, firsts := tabletBook(t)
	p := pages[firsts[target{outline.Hint, 1}]]
	if box := p.Marks()[0].Box; len(p.Marks()) != 1 || box.Width() < 0.7*p.Width || !strings.Contains(wordsOn(p), " pearl") {
		t.Errorf("got the windows %v, and the words %q", p.Marks(), wordsOn(p))
	}
}

func TestATabletWithoutContentsLeadsToItsIndex(t *testing.T) {
	pages := composed(t, dummy(t, "{title: T, layout: tablet, omit: [contents, answers], sections: [{difficulty: easy, count: 1}]}"), screen)
	if got := buttonsOf(pages[len(pages)-1]); len(got) != 1 || !strings.Contains(wordsOn(pages[got["Contents"]]), "Puzzles by number") {
		t.Errorf("got the buttons %v", got)
	}
}

func TestAWorksheetsPuzzlesAndItsKeyAreDescribedToAListener(t *testing.T) {
	b := dummy(t, "{title: T, sections: [{difficulty: easy, count: 1}]}")
	plan := must(Pages(must(outline.Worksheets(b)), options(b, home)))
	for want, plan := range map[string]*Plan{`figure "Puzzle 1`: plan, `figure "Answer`: plan.Key} {
		if got := frametest.Dump(must(plan.Page(0))); !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}
