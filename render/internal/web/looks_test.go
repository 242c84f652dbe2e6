package web

import (
	"bytes"
	"encoding/json"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/fonts"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
)

// greys returns how light the screen is at some places of the board, from 0 to 255.
func (b *tab) greys(places ...at) []int {
	b.Helper()
	pixels := make([]at, len(places))
	for i, place := range places {
		pixels[i] = b.pixels(place)
	}
	return b.greysAtPixels(pixels...)
}

func (b *tab) greysAtPixels(pixels ...at) []int {
	b.Helper()
	screen, err := png.Decode(bytes.NewReader(b.Screenshot()))
	if err != nil {
		b.Fatal(err)
	}
	var greys []int
	for _, p := range pixels {
		greys = append(greys, int(color.GrayModel.Convert(screen.At(int(p.X), int(p.Y))).(color.Gray).Y))
	}
	return greys
}

func TestBothStylesByDayAndByNight(t *testing.T) {
	const contrast = 40
	for _, style := range []spec.BoardStyle{spec.Cells, spec.Dots} {
		t.Run(string(style), func(t *testing.T) {
			styled := bookOf(t, easyBoard)
			styled.Board = style
			b := play(t, styled)
			for _, dark := range []bool{false, true} {
				if dark {
					b.UseDarkMode()
				}
				g := b.greys(at{-0.9, 0}, at{1.25, 0.25}, at{1, 0}, at{3, 0}, at{3, 2}, at{3.33, 2})
				paper, board, dot, black, white := g[0], g[1], g[2], g[3], max(g[4], g[5]) // a disc or a ring
				if dark != (paper < 128) || black > board-contrast || dark && white < board+contrast {
					t.Errorf("dark is %v, and the greys are: paper %d, board %d, black pearl %d, white pearl %d", dark, paper, board, black, white)
				}
				if hasDot := max(dot-board, board-dot) > contrast; hasDot != (style == spec.Dots) {
					t.Errorf("dark is %v, and the middle of an empty cell is %d on a board of %d", dark, dot, board)
				}
			}
		})
	}
}

// The last designs have colours that are meant for paper, and could not be read on a screen by day or by night.
func TestEveryDesignCanBeReadByDayAndByNight(t *testing.T) {
	const (
		leastContrast = `(() => {
			const linear = (v) => v > 10 ? ((v / 255 + 0.055) / 1.055) ** 2.4 : v / 255 / 12.92;
			const light = (color) => color.match(/[\d.]+/g).slice(0, 3).map(linear).reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
			const style = (selector) => getComputedStyle($(selector)), page = style("body").backgroundColor, draw = style("[data-action=draw]");
			const pairs = [[style("h1").color, page], [style(".facts").color, page], [draw.color, draw.backgroundColor]];
			return Math.min(...pairs.map((pair) => pair.map(light)).map(([a, b]) => Math.max(a / b, b / a)));
		})()`
		contrast = 40
	)
	for _, design := range append(layouts.Designs(), `{colors: {accent: "#ffe066", ink: "#101040"}}`, `{colors: {night_screen: "#c0c0c0", night_board: "#000000"}}`) {
		t.Run(design, func(t *testing.T) {
			b := play(t, fixture.Book(t, "title: Test\nintro: none\ndesign: "+design+"\nsections: [{import: a.txt}]\n", "a.txt", easyBoard))
			for _, dark := range []bool{false, true} {
				if dark {
					b.UseDarkMode()
				}
				b.Want(leastContrast + " >= 4.5")
				g := b.greys(at{1.25, 0.25}, at{-0.5, 2}, at{3, 0})
				if board, wall, black := g[0], g[1], g[2]; max(wall-board, board-wall) < contrast || black > board-contrast {
					t.Errorf("dark is %v, and the greys are: board %d, wall %d, black pearl %d", dark, board, wall, black)
				}
			}
		})
	}
}

func TestADesignGivesItsColoursAndWeights(t *testing.T) {
	b := play(t, fixture.Book(t, `
title: Test
intro: none
design: {colors: {accent: "#800040", screen: "#eeffee"}, board: {loop: 25%, frame: {color: accent}}}
sections: [{import: a.txt}]
`, "a.txt", easyBoard))
	b.Want(`getComputedStyle($("h1")).color == "rgb(128, 0, 64)" && getComputedStyle(document.body).backgroundColor == "rgb(238, 255, 238)"`)
	b.Want(`parseFloat(getComputedStyle($(".lines")).strokeWidth) == 0.25`)
	b.Want(`[...document.querySelectorAll(".board path")].some((path) => getComputedStyle(path).stroke == "rgb(128, 0, 64)")`)
}

func TestADesignGivesItsFontsAndItsDarkGrounds(t *testing.T) {
	designed := func(design string) *tab {
		return play(t, fixture.Book(t, "title: Test\nintro: none\ndesign: "+design+"\nsections: [{import: a.txt}]\n", "a.txt", easyBoard))
	}
	const isSetIn = `getComputedStyle($(%q)).fontFamily.split(",")[0].toLowerCase().includes(%q)`
	for family := range fonts.Families {
		b := designed("{fonts: {text: " + family + ", display: " + family + "}}")
		b.Want(isSetIn, "body", family)
		b.Want(isSetIn, "h1", family)
		b.Want(`getComputedStyle($("[data-action=draw]")).fontFamily.endsWith("sans-serif")`)
	}
	b := designed(`{colors: {night_screen: "#200010", night_board: "#406060"}}`)
	b.UseDarkMode()
	b.Want(`getComputedStyle(document.body).backgroundColor == "rgb(32, 0, 16)" && getComputedStyle($(".ground")).fill == "rgb(64, 96, 96)"`)
}

// Pearls keep their colours by night, when a black dot could not be seen.
func TestALessonsDottedWayIsInk(t *testing.T) {
	lesson, _ := teach.LessonOf("in-out")
	w := newWriter(wordsOf(bookOf(t, easyBoard).Spec))
	bare, walked := w.figure(teach.Diagram{Puzzle: lesson.Puzzle}), w.figure(teach.Diagram{Puzzle: lesson.Puzzle, Walk: lesson.Step().Walk})
	if walked.Pearls != bare.Pearls || walked.Ink == bare.Ink {
		t.Errorf("with the way, the layer of pearls is %s", walked.Pearls)
	}
}

func TestAFilledPipHasNoHole(t *testing.T) {
	b := play(t, bookOf(t, easyBoard))
	middles := eval[[]at](b, `[...document.querySelectorAll(".pips i")].map((pip) => {
		const box = pip.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	})`)
	if g := b.greysAtPixels(middles...); g[0] > 128 || g[1] < 128 {
		t.Errorf("the middles of an easy puzzle's pips are %v, want the first dark and the second light", g)
	}
}

func TestATickStandsOutFromItsDisc(t *testing.T) {
	b := play(t, bookOf(t, easyBoard))
	b.drag(easyLoop...)
	b.Visit("index.html")
	const contrast = 80
	for _, dark := range []bool{false, true} {
		if dark {
			b.UseDarkMode()
		}
		places := eval[[]at](b, `[[10, 17], [8, 5]].map(([x, y]) => new DOMPoint(x, y).matrixTransform($(".puzzles .icon").getScreenCTM())).map((p) => ({X: p.x, Y: p.y}))`)
		if g := b.greysAtPixels(places...); max(g[0]-g[1], g[1]-g[0]) < contrast {
			t.Errorf("dark is %v, and the tick's grey is %d on %d", dark, g[0], g[1])
		}
	}
}

func TestTheOrnamentIsNotCutAtItsEdges(t *testing.T) {
	b := openTab(t, publish(t, siteOf(t, fixture.Book(t, "title: Pearls\nsections: [{difficulty: easy, count: 1}]"))))
	b.Visit("index.html")
	clearance := eval[float64](b, `const edge = $(".ornament .pearls svg").getBoundingClientRect();
		const pearls = [...document.querySelectorAll(".ornament .pearls use")].map((pearl) => pearl.getBoundingClientRect());
		Math.min(...pearls.flatMap((ink) => [ink.left - edge.left, ink.top - edge.top, edge.right - ink.right, edge.bottom - ink.bottom]))`)
	if clearance < 0.5 {
		t.Errorf("a pearl comes within %.2f pixels of the edge", clearance)
	}
}

const inView = `[...document.querySelectorAll(".frame, .tools, .message p:not(.spoken)")].every((element) => {
	const box = element.getBoundingClientRect();
	return box.left >= 0 && box.top >= 0 && box.right <= %d && box.bottom <= %d;
})`

func TestTheBoardAndItsToolsFitTheScreen(t *testing.T) {
	pages := siteOf(t, fixture.Book(t, "title: "+strings.Repeat("Long", 20)+`
intro: none
sections:
  - {difficulty: easy, size: 5x16, count: 1}
  - {difficulty: medium, size: 40x40, count: 1}
`))
	b := openTab(t, publish(t, pages))
	for _, file := range []string{"1.html", "2.html"} {
		b.Visit(file)
		for _, screen := range [][2]int64{{320, 568}, {390, 720}, {667, 375}, {768, 1024}, {1366, 650}} {
			b.resize(screen[0], screen[1])
			b.Want(inView+" && document.documentElement.scrollWidth <= %[1]d", screen[0], screen[1])
		}
	}
}

func TestAPhoneHasAllInView(t *testing.T) {
	guest, err := json.Marshal(map[string]any{"grid": strings.Fields(easyBoard), "title": "The Long and Winding Road to the Oyster Beds", "author": "A. Guest"})
	if err != nil {
		t.Fatal(err)
	}
	pictured := fixture.Book(t, "title: Test\nintro: none\nsections: [{difficulty: easy, size: 12, count: 1}, {import: a.jsonl}]\n", "a.jsonl", string(guest))
	b := openTab(t, publish(t, siteOf(t, pictured)))
	const isSeen = `((box) => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)($(%q).getBoundingClientRect())`
	for _, screen := range [][2]int64{{390, 720}, {375, 553}, {320, 568}} {
		b.resize(screen[0], screen[1])
		b.Visit("1.html")
		b.Want(`$(".board").getBoundingClientRect().width >= innerWidth - 4`)
		b.Want(isSeen, "summary")
		b.Visit("2.html")
		b.Want(isSeen, "cite")
		b.Want(`$(".player header").offsetHeight < 90`)
		b.drag(easyLoop...)
		b.Want(isSeen, "[data-action=reopen]")
		b.Want(`$("[data-action=reopen]").getBoundingClientRect().bottom + 4 <= $(".help").getBoundingClientRect().top`)
		b.press("clear")
	}
}

func TestAMessageThatIsCutSaysSo(t *testing.T) {
	b := play(t, bookOf(t, expertBoard))
	b.resize(667, 250)
	b.hintUntil("two ways on")
	b.Want(`getComputedStyle($(".report"), "::after").content != "none"`)
	eval[bool](b, `$(".report").scrollTop = 999; true`)
	b.Await(`getComputedStyle($(".report"), "::after").content == "none"`)
}

func TestALookAheadShowsBesideTheBoard(t *testing.T) {
	const width, height = 900, 560
	pictured := bookOf(t, expertBoard)
	pictured.Title = "The Pearl Almanac"
	b := play(t, pictured)
	b.resize(width, height)
	steps := explained(t, pictured.Entries[0].Puzzle)
	b.hintUntil(said(steps[slices.IndexFunc(steps, func(s engine.Step) bool { return s.Rung == engine.Expert })]))
	b.Want(`$(".labels .number") && $(".labels :not(.number)")`)
	b.Want(inView, width, height)
	b.SavePicture("player.png")
}

func TestTodayShowsBesideItsMonth(t *testing.T) {
	const width, height = 900, 470
	pictured := fixture.Book(t, "title: A Year of Pearls\nsections: [{difficulty: easy, count: 32, dates: 2027-02-28}]\n")
	b := openCalendar(t, pictured)
	b.resize(width, height)
	for _, e := range pictured.Entries[6:10] {
		corners := cornersOf(e.Record)
		if e.Date.Day() == 9 {
			corners = corners[:len(corners)/2]
		}
		b.Visit(spec.PuzzlePage(e.Number))
		b.drag(corners...)
	}
	b.visitOn("2027-03-09", spec.SiteIndex)
	b.wantText(".card", "Continue")
	b.Want(`$(".preview .drawn").getTotalLength() > 0 && $(".this-month").getBoundingClientRect().bottom <= %d`, height)
	b.SavePicture("calendar.png")
}
