package compose

import (
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/golden/kit/snapshot"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

const sampler = `
title: The "Test" Almanac
subtitle: Six puzzles, and every kind of page
author: A. Publisher
copyright: "© 2027 A. Publisher\n\nFirst edition."
isbn: 978-0-306-40615-7
hints: true
sections:
  - {title: First steps, intro: Start at the *walls*., difficulty: easy, size: 8, count: 3}
  - {title: Guests, import: guests.txt}
`

func samplerBook(t *testing.T, more string, files ...string) *book.Book {
	t.Helper()
	b := load(t, sampler+more, append(files, "guests.txt", strings.ReplaceAll(tall, " ", "\n"))...)
	add(b, 0, easy8, easy8b, easy8c)
	add(b, 1, tall, wide, expert12)
	b.Entries[3].Source.Author, b.Entries[5].Source.Author = "A. Guest", "Another Guest"
	return b
}

func matchGolden(t *testing.T, name string, pages ...frame.Page) {
	t.Helper()
	var dumps []string
	for _, p := range pages {
		dumps = append(dumps, frametest.Dump(p))
	}
	snapshot.Match(t, "../../../golden/testdata/pages/"+name+".txt", strings.Join(dumps, "\n"))
}

func TestGoldenPagesOfAHomeEdition(t *testing.T) {
	pages := composed(t, samplerBook(t, "intro: none"), home)
	at := pagesOf(pages)
	puzzles, guests, hints, answers := at[target{outline.Puzzle, 1}], at[target{outline.Puzzle, 4}], at[target{outline.Hint, 1}], at[target{outline.Answer, 1}]
	for name, part := range map[string][]frame.Page{
		"title": pages[:1], "copyright": pages[1:2], "contents": pages[2:3],
		"puzzles": pages[puzzles:guests], "guests": pages[guests:hints], "hints": pages[hints:answers], "answers": pages[answers:],
	} {
		matchGolden(t, name, part...)
	}
}

func TestGoldenPagesOfTheIntro(t *testing.T) {
	pages := composed(t, samplerBook(t, "omit: [title, copyright, contents]"), home)
	matchGolden(t, "intro", pages[:pagesOf(pages)[target{outline.Puzzle, 1}]]...)
}

func TestGoldenPagesOfThePublishersOwn(t *testing.T) {
	b := samplerBook(t, "intro: none\nlayout: 5x8\nomit: [copyright, contents]\npublisher: Tern Press\nlogo: a.png\ndedication: For *Ada*\nfront: [a.md]",
		"a.png", pngOf(400, 200), "a.md", "# Thanks\n\n![](a.png 'A caption'){width=30mm}\n\n[Review it](https://example.org/ 'qr')")
	o := options(b, home)
	o.Length.Exactly = 16
	pages := must(drawn(planBook(b, o)))
	matchGolden(t, "publisher", pages[0], pages[1], pages[2], pages[15])
}

func TestGoldenPagesOfAPaperback(t *testing.T) {
	pages := composed(t, samplerBook(t, "intro: none\nlayout: 6x9\nboard: dots\nplay_url: https://example.org/test/"), printer)
	at := pagesOf(pages)
	first := at[target{outline.Puzzle, 1}]
	matchGolden(t, "paperback-opener", pages[first-1])
	matchGolden(t, "paperback-puzzles", pages[first])
	matchGolden(t, "paperback-answers", pages[at[target{outline.Answer, 1}]])
}

func TestGoldenPagesOfAScreenEdition(t *testing.T) {
	pages := composed(t, samplerBook(t, "layout: letter\nintro: none"), screen)
	matchGolden(t, "screen", pages[2], pages[3], pages[pagesOf(pages)[target{outline.Hint, 1}]])
}

func TestGoldenPageInLargePrint(t *testing.T) {
	pages := composed(t, samplerBook(t, "intro: none\nlayout: large-print"), home)
	matchGolden(t, "large-print", pages[pagesOf(pages)[target{outline.Puzzle, 1}]])
}

func TestGoldenPageOfMarkdown(t *testing.T) {
	const markdown = `# A word first

It's "only" a loop -- *one* loop, **closed**, and long enough to need a second line of this paragraph.

## Advice

1. Start at the walls.
   - Black pearls first,
   - then white ones.
2. Never guess.

---

> A quotation.
`
	matchGolden(t, "markdown", composed(t, samplerBook(t, "layout: a5\nintro: intro.md", "intro.md", markdown), home)[3])
}

func TestGoldenDailySheets(t *testing.T) {
	puzzles := []string{easy8, medium10, hard12, expert12}
	for name, count := range map[string]int{"daily": 3, "daily-expert": 4} {
		b := load(t, "{title: Daily Masyu, date: 2027-01-01, sections: [{difficulty: easy, count: 1}]}")
		add(b, 0, puzzles[:count]...)
		pages, err := drawn(Pages(outline.Daily(b), options(b, home)))
		if err != nil || len(pages) != 2 {
			t.Fatalf("%s: got %d pages and error %v, want the two sides of a sheet", name, len(pages), err)
		}
		matchGolden(t, name, pages...)
	}
}
