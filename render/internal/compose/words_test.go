package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pearlbook/engine"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

func TestEveryFixedWordIsALabel(t *testing.T) {
	latin := regexp.MustCompile(`\{\w+\}|[A-Za-z]`)
	cellLetters := regexp.MustCompile(`\b[A-H]\b`)
	b := dummy(t, `{title: Книга, hints: true, publisher: Дом, isbn: 978-0-306-40615-7, play_url: puzz.link, sections: [
		{difficulty: easy, count: 1, dates: 2027-01-01}, {difficulty: medium, count: 2}, {difficulty: hard, count: 2}, {difficulty: expert, count: 2}]}`)
	b.Entries[1].Source.Author, b.Entries[2].Rating.Basis, b.Entries[3].Rating.Difficulty = "Гость", engine.Density, engine.Beyond
	for key, text := range b.Labels {
		b.Labels[key] = latin.ReplaceAllStringFunc(text, func(found string) string {
			if len(found) > 1 {
				return found
			}
			return "ж"
		})
	}
	pages := slices.Concat(composed(t, b, screen), composed(t, b, printer))
	b.Entries, b.Sections = b.Entries[:3], b.Sections[:2]
	for _, p := range append(pages, must(drawn(Pages(outline.Daily(b), options(b, home))))...) {
		if words := wordsOn(p) + fmt.Sprint(p.Bookmarks()); latin.MatchString(cellLetters.ReplaceAllString(words, "")) {
			t.Errorf("a page has English on it: %s", words)
		}
	}
}

func TestAnyLabelMayBeEmpty(t *testing.T) {
	b := samplerBook(t, "")
	for key := range b.Labels {
		b.Labels[key] = ""
	}
	for _, m := range []medium{screen, printer} {
		checkPages(t, options(b, m), composed(t, b, m))
	}
}

func TestLargePrintHasNoSmallTextAndNoItalics(t *testing.T) {
	for i, p := range composed(t, samplerBook(t, "layout: large-print"), printer) {
		for _, text := range texts(p) {
			if text.Size < 18 || !strings.HasPrefix(text.Face.Name, "Lato") {
				t.Errorf("page %d has %v", i+1, text)
			}
		}
	}
}

func TestEachGuestIsNamedWithTheirPuzzle(t *testing.T) {
	for _, preset := range presets() {
		pages := composed(t, samplerBook(t, "layout: "+preset), home)
		for number, byline := range map[int]string{4: "by A. Guest", 6: "by Another Guest"} {
			if words := wordsOn(pages[pagesOf(pages)[target{outline.Puzzle, number}]]); !strings.Contains(words, byline) {
				t.Errorf("%s: the page of puzzle %d lacks %q: %s", preset, number, byline, words)
			}
		}
	}
}

func TestALongTitleIsPrintedWholeUnderANarrowBoard(t *testing.T) {
	b := dummy(t, "{title: T, design: clear, layout: a5, intro: none, sections: [{difficulty: easy, size: 6, count: 2, per_page: 2}]}")
	b.Entries[1].Source.Title = "A very long title that goes on and on about the winter night"
	if words := wordsOn(composed(t, b, home)...); !strings.Contains(words, "night") || strings.Contains(words, "…") {
		t.Errorf("the title is cut short: %s", words)
	}
}

// lines returns the runs of text on a page that are of a size, joined by their baselines.
func lines(p frame.Page, size float64) []string {
	var all []string
	var baseline float64
	for _, text := range texts(p) {
		if text.Size != size || strings.Trim(text.Text, "0123456789") == "" {
			continue
		}
		if text.At.Y != baseline {
			all, baseline = append(all, ""), text.At.Y
		}
		all[len(all)-1] += text.Text
	}
	return all
}

func TestLinesAreOfAReadableLength(t *testing.T) {
	for _, preset := range presets() {
		b := dummy(t, threeSections+"intro: intro.md\nlayout: "+preset, "intro.md", strings.Repeat(
			"Sooner or later the plain moves run dry, and a solver must pick a line, pencil it in lightly and follow it. ", 12))
		set := lines(composed(t, b, home)[3], float64(b.Editions[0].Layout.TextSize))
		if len(set) < 15 {
			t.Fatalf("%s: got only %q", preset, set)
		}
		for _, line := range set[:len(set)-1] {
			if n := utf8.RuneCountInString(line); n < 55 || n > 75 {
				t.Errorf("%s: a line has %d characters: %s", preset, n, line)
			}
		}
	}
}

func TestNoHeadingOrSingleLineIsStranded(t *testing.T) {
	var markdown strings.Builder
	for i := range 150 {
		fmt.Fprintf(&markdown, "## Heading\n\nFirst %slast.\n\n", strings.Repeat("and some more words ", 5+i*7%23))
	}
	for _, preset := range presets() {
		b := dummy(t, threeSections+"intro: intro.md\nlayout: "+preset, "intro.md", markdown.String())
		pages := composed(t, b, home)
		for i := 4; i < pagesOf(pages)[target{outline.Puzzle, 1}]; i++ {
			before, next := texts(pages[i-1]), texts(pages[i])[2:] // below the number and the running head
			if foot, top := before[len(before)-1].Text, next[0].Text; foot == "Heading" || strings.HasPrefix(foot, "First") || strings.HasSuffix(top, "last.") {
				t.Errorf("%s: page %d ends with %q, and the next starts with %q", preset, i, foot, top)
			}
		}
	}
}

func TestACharacterThatTheFontLacksIsFoundWhereItWasWritten(t *testing.T) {
	const sections = "\nsections: [{difficulty: easy, count: 1}]"
	for _, c := range []struct{ spec, markdown, want string }{
		{"title: 真珠" + sections, "", "book.yaml:1:8"},
		{"title: T\nsections:\n- {difficulty: easy, count: 1, intro: A *真*}", "", "book.yaml:3:39"},
		{"title: T\nlabels: {answers: 真}" + sections, "", "book.yaml:2:19"},
		{"title: T\nintro: intro.md" + sections, "# Hello\n\nA *pearl* is 真.", "intro.md:3:14"},
	} {
		got := refusal(t, dummy(t, c.spec, "intro.md", c.markdown))
		if !strings.HasSuffix(got.Place.String(), c.want) || !strings.Contains(got.Message, "U+771F") {
			t.Errorf("got %v, want U+771F at %s", got, c.want)
		}
	}
}
