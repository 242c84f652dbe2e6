package compose

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

// puzzlePage returns the page of a puzzle in a book of two sections, whose design has some keys.
func puzzlePage(t *testing.T, number int, m medium, design string) frame.Page {
	t.Helper()
	b := dummy(t, twoSections+"author: Ada\ndesign: "+design)
	b.Entries[number-1].Source.Title, b.Entries[number-1].Rating.Effort = "Frost", 7
	pages := composed(t, b, m)
	checkPages(t, options(b, m), pages)
	return pages[pagesOf(pages)[target{outline.Puzzle, number}]]
}

func TestADesignChoosesTheWordsOfCaptionsHeadsAndFeet(t *testing.T) {
	for design, want := range map[string]string{
		`{caption: {place: above, lines: ["No. {number}  {title} | {grade}"], under: ["{time} | {tick}"]}}`: "No. 3 Frost Level 2 Time Done",
		`{caption: {lines: ["{number}  {date} · {difficulty} · {author} · {size}"]}}`:                       "3 · Easy · 8 × 8",
		`{caption: {lines: ["{number}", "{date} · {size}"]}}`:                                               "3 8 × 8",
		`{head: {right: "{author}  on tour | {chapter} | {subtitle}"}}`:                                     "Ada on tour Alpha 3",
		`{head: {right: none}, foot: {right: "| – {page} – |"}}`:                                            "– 7 – 3",
	} {
		if got := wordsOn(puzzlePage(t, 3, printer, design)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", design, got, want)
		}
	}
}

func TestACaptionIsReadBeforeItsBoardWhereverItStands(t *testing.T) {
	for _, place := range []string{"above", "below", "beside"} {
		page := frametest.Dump(puzzlePage(t, 3, screen, "{caption: {place: "+place+"}}"))
		if before, _, _ := strings.Cut(page, "figure "); !strings.Contains(before, " heading ") {
			t.Errorf("%s: no heading comes before the first board of\n%s", place, page)
		}
	}
}

func TestARunningHeadIsCutToItsPage(t *testing.T) {
	p := puzzlePage(t, 3, printer, `{head: {right: "{page} | `+strings.Repeat("word ", 30)+` | {chapter}"}}`)
	if got := wordsOn(p); !strings.HasPrefix(got, "7 word") || !strings.Contains(got, "… Alpha") {
		t.Errorf("got %q", got)
	}
}

func colorsOf(pages ...frame.Page) (colors []frame.Color) {
	for _, path := range itemsOf[frame.Path](pages...) {
		colors = append(colors, path.Fill, path.Stroke.Color)
	}
	for _, text := range itemsOf[frame.Text](pages...) {
		colors = append(colors, text.Color)
	}
	return colors
}

func TestColoursAreInsideOnlyWhereTheTargetHasColour(t *testing.T) {
	isColored := func(c frame.Color) bool { return c.Space == frame.RGBSpace }
	const design = `{colors: {accent: "#c00000"}}`
	if !slices.ContainsFunc(colorsOf(puzzlePage(t, 1, screen, design)), isColored) || slices.ContainsFunc(colorsOf(puzzlePage(t, 1, printer, design)), isColored) {
		t.Error("a screen has no colour, or a printer has some")
	}
}

func TestClearHasNoGreyNoSmallTypeAndOnePuzzleToAPage(t *testing.T) {
	pages := composed(t, samplerBook(t, "design: clear"), home)
	for i, p := range pages {
		if at := slices.IndexFunc(colorsOf(p), func(c frame.Color) bool { return c != frame.Color{} && c != frame.Black && c != frame.White }); at >= 0 {
			t.Errorf("page %d has the colour %v", i+1, colorsOf(p)[at])
		}
		if at := slices.IndexFunc(texts(p), func(text frame.Text) bool { return text.Size < 14 }); at >= 0 {
			t.Errorf("page %d has %v", i+1, texts(p)[at])
		}
	}
	if p := pages[pagesOf(pages)[target{outline.Puzzle, 2}]]; len(p.Marks()) != 1 || p.Marks()[0].Box.Width() < 0.82*p.Width {
		t.Errorf("a page has the boards %v", p.Marks())
	}
}

func TestATabStandsAtTheOuterMarginAndLowerForEachDifficulty(t *testing.T) {
	tabOf := func(number int) frame.Rect {
		for item, at := range frame.Walk[frame.Item](puzzlePage(t, number, printer, "modern").Items) {
			if text, isText := item.(frame.Text); isText && at.Quarters != 0 {
				return at.Rect(text.Bounds())
			}
		}
		return frame.Rect{}
	}
	const middle = 3 * float64(layouts.Inch)
	if left, right, medium := tabOf(1), tabOf(3), tabOf(9); left.Width() == 0 || left.Right > 60 || right.Left < 2*middle-60 || medium.Top < left.Bottom {
		t.Errorf("the tabs are at %v, %v and %v", left, right, medium)
	}
}

func TestABoardThatNeedsTheWholeWidthHasNoTab(t *testing.T) {
	b := oneSection(t, "6x9\ndesign: modern", "count: 1, size: 16")
	checkPages(t, options(b, printer), composed(t, b, printer))
}

func TestTheUsualBoardsFitEveryDesignAndPresetWithNothingColliding(t *testing.T) {
	const sections = "sections: [{difficulty: easy, count: 7}, {difficulty: medium, count: 3, dates: 2027-09-29}, {difficulty: hard, count: 2}]"
	for _, design := range layouts.Designs() {
		for i, preset := range presets() {
			t.Run(design+" "+preset, func(t *testing.T) {
				b := dummy(t, fmt.Sprintf("title: T\nintro: none\nhints: yes\nplay_url: puzz.link\nlanguage: de\ndesign: %s\nlayout: %s\n%s", design, preset, sections))
				m := []medium{printer, screen}[i%2]
				checkPages(t, options(b, m), composed(t, b, m))
			})
		}
	}
}

func TestGoldenPagesOfEachDesign(t *testing.T) {
	for _, design := range slices.DeleteFunc(layouts.Designs(), func(name string) bool { return name == "almanac" }) {
		pages := composed(t, samplerBook(t, "intro: none\nlayout: 6x9\ndesign: "+design), printer)
		first := pagesOf(pages)[target{outline.Puzzle, 1}]
		matchGolden(t, design, pages[0], pages[first-1], pages[first])
	}
}

func TestEveryFieldOfEveryLineCanBeShown(t *testing.T) {
	const all = `
design:
  caption: {place: %s, lines: ["{number}  {marks}  {difficulty} | {grade} | {size}", "{date}", "{title} {author} | {hint}  {answer}"], under: ["{time} | {tick}"]}
  answers: {lines: ["{number} {marks} | {puzzle}"], under: ["{size} {picture} {title}", "{hint}"]}
  heading: {slots: ["{part_number} | {heading} | {part}", "{marks}", "{flourish}", "{title}  {author} | {detail}"]}
`
	for _, place := range []string{"above", "below", "beside"} {
		b := samplerBook(t, "intro: none\nplay_url: puzz.link"+fmt.Sprintf(all, place))
		b.Entries[0].Rating.Difficulty = engine.Beyond
		checkPages(t, options(b, screen), composed(t, b, screen))
	}
}

func TestAnyDesignIsSetOrRefusedWithAPlace(t *testing.T) {
	keys := []string{
		"text: {body: {size: 20em}}", "text: {body: {size: 0}, caption: {size: 0}}", "text: {caption: {size: 9em}}", "text: {caption_number: {size: 50%}}",
		"text: {running: {size: 20em}}", "text: {heading: {size: 20em, leading: 3}, title: {size: 200pt}}", "text: {ruler: {size: 20em}, key: {size: 6em}}",
		"text: {button: {size: 20em}, index: {size: 20em}, tab: {size: 9em}}", "text: {contents: {size: 12em, tracking: 1}}",
		"rules: {rule: {weight: 50em, double: yes}, writing: {weight: 0}, leader: {weight: 5em}, border: {weight: 30em, color: ink}}" +
			"\n  cover: {front: {border: border}}",
		"tab: 100%", "tab: 2em", "min_text_size: 36pt", "cells: largest", "months: pages", "marks: stars",
		"caption: {lines: [], under: []}", "caption: {place: beside, lines: [none], under: []}", "caption: {place: below, space: 50em}",
		`caption: {place: beside, lines: ["{time} {tick} {marks} | {date}"]}`, "hints: {lines: [], under: []}", "answers: {lines: [], under: []}",
		"head: {left: none, right: none}", `foot: {left: "| | {page}", right: "|", rule: rule}`,
		"title_page: {slots: []}", "title_page: {width: 1pt, slots: [{stretch: 1}, '{logo}', '{board}']}", "divider: {border: rule, slots: ['{text}', '{text}', words]}",
		"heading: {slots: []}", "heading: {slots: [{show: '{heading}', space: 100%}, {show: '{rule}', space: 100%, stretch: 9}]}",
	}
	for seed := range uint64(2 * len(keys)) {
		random := rand.New(rand.NewPCG(seed, 1))
		own, other := keys[int(seed)%len(keys)], oneOf(random, keys...)
		if int(seed) >= len(keys) && own[:4] != other[:4] {
			own += "\n  " + other
		}
		text := fmt.Sprintf("title: T\nhints: yes\nintro: none\nlayout: %s\ndesign:\n  based_on: %s\n  %s\n%s", oneOf(random, "6x9", "tablet", "pocket"), oneOf(random, layouts.Designs()...), own,
			"sections: [{difficulty: easy, count: 3, dates: 2027-01-31, intro: Hello}, {difficulty: hard, count: 2}]")
		b := dummy(t, text)
		_, err := drawn(planBook(b, options(b, oneOf(random, screen, printer))))
		if problems, placed := errors.AsType[diag.Problems](err); err != nil && (!placed || problems[0].Place.Line == 0) {
			t.Errorf("%s\ngot %v", text, err)
		}
	}
}

func TestRulesThatCrowdOutAWorksheetsBoardComeFirstOnTheirOwn(t *testing.T) {
	for layout, want := range map[string]int{"a4": 2, "pocket": 1} {
		b := dummy(t, "{title: T, design: clear, layout: "+layout+", sections: [{difficulty: easy, count: 2, per_page: 1}]}")
		pages := must(drawn(Pages(must(outline.Worksheets(b)), options(b, home))))
		checkPages(t, options(b, home), pages)
		last := wordsOn(pages[len(pages)-1])
		if got := strings.Count(wordsOn(pages...), "Draw one closed loop"); got != want || !strings.Contains(last, fmt.Sprint("Sheet ", len(pages))) {
			t.Errorf("%s: the rules are printed %d times, want %d, and the last page says %q", layout, got, want, last)
		}
	}
}

func TestAnIntroThatCrowdsOutAWorksheetsBoardComesFirstWithTheRules(t *testing.T) {
	b := dummy(t, `{title: T, sections: [{difficulty: easy, count: 2, per_page: 1, intro: "Look.\n\n![](tall.png)"}]}`, "tall.png", pngOf(200, 2000))
	pages := must(drawn(Pages(must(outline.Worksheets(b)), options(b, home))))
	checkPages(t, options(b, home), pages)
	if words := wordsOn(pages...); strings.Count(words, "Look.") != 1 || len(itemsOf[frame.Image](pages...)) != 1 || len(pages[len(pages)-1].Marks()) != 1 {
		t.Errorf("got %d pages with %q", len(pages), words)
	}
}
