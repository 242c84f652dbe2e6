package compose

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/outline"
)

func oneSection(t *testing.T, layout, section string) *book.Book {
	t.Helper()
	return dummy(t, fmt.Sprintf("title: T\nintro: none\nlayout: %s\nsections:\n  - {difficulty: easy, %s}", layout, section))
}

func TestDefaultNumberOfPuzzlesOnAPage(t *testing.T) {
	sides := []int{6, 8, 10, 12, 14}
	for preset, want := range map[string][]int{
		"a4": {12, 6, 4, 2, 2}, "letter": {9, 6, 4, 2, 1}, "8.5x11": {9, 6, 4, 2, 1},
		"6x9": {6, 2, 2, 2, 1}, "a5": {6, 2, 2, 1, 1}, "large-print": {4, 2, 1, 1, 1},
		"5x8": {6, 2, 2, 1, 1}, "5.5x8.5": {6, 2, 2, 2, 1}, "7x10": {6, 4, 2, 2, 1}, "8x10": {6, 4, 2, 2, 1},
	} {
		var got []int
		for _, side := range sides {
			pages := composed(t, oneSection(t, preset, fmt.Sprintf("size: %d, count: 40", side)), home)
			got = append(got, len(pages[4].Marks())) // the section's second page
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: pages of sizes %v hold %v, want %v", preset, sides, got, want)
		}
	}
}

func TestAnswersKeepTheirGridWhenALargerBoardCutsAPageShort(t *testing.T) {
	b := oneSection(t, "a4", "size: 12, count: 28}\n  - {difficulty: easy, size: 24, count: 4")
	lefts := map[int]float64{}
	for _, p := range composed(t, b, home) {
		for _, drawn := range p.Marks() {
			if drawn.Kind == board.AnswerMark {
				lefts[drawn.Number] = drawn.Box.Left
			}
		}
	}
	if !(lefts[25] < lefts[26] && lefts[26] < lefts[27] && lefts[27] < lefts[28]) {
		t.Errorf("answers 25 to 28 are not four abreast, as those before them are: %v", lefts)
	}
}

func TestLargePrintAnswersAreLargeAndStandApart(t *testing.T) {
	for side, want := range map[int]string{8: "6 of 8.4 mm", 10: "6 of 6.7 mm", 12: "4 of 7.3 mm", 14: "4 of 6.2 mm"} {
		pages := composed(t, oneSection(t, "large-print", fmt.Sprintf("size: %d, count: 20", side)), home)
		boards := pages[pagesOf(pages)[target{outline.Answer, 1}]+1].Marks()
		if got := fmt.Sprint(len(boards), " of ", millimetres(boards[0].Size)); got != want {
			t.Errorf("%dx%[1]d: a page has %s, want %s", side, got, want)
		}
	}
}

func TestTheBoardsOfAMixFillTheSameFramesOnEveryPage(t *testing.T) {
	for _, preset := range []string{"a4", "6x9", "8x10"} {
		pages := composed(t, dummy(t, year+"layout: "+preset), screen)
		at := pagesOf(pages)
		full := pages[at[target{outline.Puzzle, 1}]+1 : at[target{outline.Puzzle, 40}]]
		for i, p := range full {
			same := func(a, b frame.PlacedMark) bool {
				return a.Box.Inset(-1).Union(b.Box) == a.Box.Inset(-1) && b.Box.Width() > a.Box.Width()-1
			}
			if !slices.EqualFunc(p.Marks(), full[i%2].Marks(), same) {
				t.Errorf("%s: one page has the boards %v, and another %v", preset, p.Marks(), full[i%2].Marks())
			}
		}
	}
}

func TestPerPageIsObeyed(t *testing.T) {
	for perPage := 1; perPage <= 6; perPage++ {
		b := oneSection(t, "a4", fmt.Sprintf("size: 8, count: %d, per_page: %d", 3*perPage, perPage))
		b.Answers.PerPage = perPage
		for i, p := range composed(t, b, home)[3:] {
			if len(p.Marks()) != perPage {
				t.Errorf("per_page %d: page %d has %d boards", perPage, i+4, len(p.Marks()))
			}
		}
	}
}

func TestFourSmallBoardsFitAPaperbacksPage(t *testing.T) {
	for _, layout := range []string{"6x9", "a5"} {
		for _, playURL := range []string{"", "puzz.link", "https://example.org/winter/"} {
			b := oneSection(t, layout, "size: 8, count: 8, per_page: 4")
			b.Hints, b.PlayURL = spec.UsualHints, playURL
			pages := composed(t, b, printer)
			if got := len(pages[pagesOf(pages)[target{outline.Puzzle, 1}]].Marks()); got != 4 {
				t.Errorf("%s with play_url %q: a page has %d boards", layout, playURL, got)
			}
			checkPages(t, options(b, printer), pages)
		}
	}
}

func TestTooManyOnAPageIsToldHowManyFit(t *testing.T) {
	b := oneSection(t, "a4", "size: 10, count: 20, per_page: 9")
	const want = `book.yaml:5:55: 9 puzzles of 10x10 on a page of the a4 layout would have cells under 7 mm`
	got := refusal(t, b)
	if !strings.Contains(got.Error(), want) || !strings.HasPrefix(got.Hint, "The most that fit is 6.") {
		t.Errorf("got %v", got)
	}
	b.Sections[0].PerPage = 7
	if got := refusal(t, b); !strings.HasPrefix(got.Hint, "The most that fit is 6.") {
		t.Errorf("got %v", got)
	}
	b.Sections[0].PerPage = 6
	composed(t, b, home)

	b.Answers.PerPage = 100
	if got := refusal(t, b); !strings.Contains(got.Message, "100 answers of 10x10") || !strings.Contains(got.Message, "under 3 mm") {
		t.Errorf("got %v", got)
	}
}

func TestTooLargeABoardIsToldTheLargestThatFits(t *testing.T) {
	advice := regexp.MustCompile(`^The largest size that fits is (\d+)x(\d+), or (\d+)x\d+ if square\.`)
	for _, preset := range presets() {
		got := refusal(t, oneSection(t, preset, "size: 40, count: 1"))
		sides := advice.FindStringSubmatch(got.Hint)
		if sides == nil || got.Place.Line != 5 || !strings.HasPrefix(got.Message, "puzzle 1 is 40x40, too large") {
			t.Fatalf("%s: got %v", preset, got)
		}
		cols, rows, square := must(strconv.Atoi(sides[1])), must(strconv.Atoi(sides[2])), must(strconv.Atoi(sides[3]))
		sized := func(cols, rows int) *book.Book {
			return oneSection(t, preset, fmt.Sprintf("size: %dx%d, count: 1", cols, rows))
		}
		composed(t, sized(cols, rows), home)
		composed(t, sized(square, square), home)
		for _, b := range []*book.Book{sized(cols+1, rows), sized(cols, rows+1), sized(square+1, square+1)} {
			again := refusal(t, b)
			_, layout, advises := strings.Cut(again.Hint, "layout: ")
			if !strings.HasPrefix(again.Hint, sides[0]) || !advises {
				t.Fatalf("%s: got %v, want the same sizes as for 40x40, and a layout", preset, again)
			}
			composed(t, oneSection(t, layout, fmt.Sprintf("size: %s, count: 1", b.Entries[0].Puzzle.Size())), home)
		}
	}
}

func TestAHeadingWithNoRoomForABoardBecomesAnOpener(t *testing.T) {
	for size, want := range map[string]bool{"16x16": false, "16x23": true} {
		p := composed(t, oneSection(t, "a5", "count: 1, size: "+size+"}\n  - {difficulty: easy, count: 1"), home)[3]
		if isOpener := strings.HasPrefix(wordsOn(p), "Part 1"); isOpener != want || isOpener == (len(p.Marks()) == 1) {
			t.Errorf("%s: the section starts with %d boards and %q", size, len(p.Marks()), wordsOn(p))
		}
	}
}

func TestALowerMinCellLetsALargeBoardIn(t *testing.T) {
	b := oneSection(t, "a4", "size: 40, count: 1")
	b.Editions[0].Layout.MinCell = 4 * layouts.Millimetre
	if got := millimetres(composed(t, b, home)[3].Marks()[0].Size); got != "4.5 mm" {
		t.Errorf("got cells of %s, want 4.5 mm, which fill the page's width", got)
	}
}

func TestAPageTooSmallForItsTypeIsRefused(t *testing.T) {
	b := oneSection(t, "a5", "count: 1")
	b.Editions[0].Layout.TextSize = 30
	if got := refusal(t, b); got.Place.Line != 3 || !strings.Contains(got.Message, "too little for type of 30 pt") {
		t.Errorf("got %v", got)
	}
}

func TestAVeryWideAndAVeryTallBoardShareASection(t *testing.T) {
	b := oneSection(t, "6x9", "count: 2")
	b.PlayURL = "https://example.org/"
	b.Entries[0].Record, b.Entries[1].Record = standIn(engine.Size{Cols: 16, Rows: 5}), standIn(engine.Size{Cols: 5, Rows: 26})
	b.Entries[0].Rating.Difficulty, b.Entries[1].Rating.Difficulty = engine.Easy, engine.Easy
	checkPages(t, options(b, home), composed(t, b, home))
}

// textsAndCodes returns the room that each text and QR code of a page needs to itself.
func textsAndCodes(p frame.Page) (taken []frame.Rect) {
	for _, item := range frame.Flatten(p.Items) {
		switch item := item.(type) {
		case frame.Text:
			if slices.ContainsFunc(p.Marks(), func(b frame.PlacedMark) bool {
				return b.Kind == board.FigureMark && b.Box.Inset(-1).Union(item.Bounds()) == b.Box.Inset(-1)
			}) {
				continue // a diagram's own letter or number
			}
			taken = append(taken, item.Bounds().Inset(0.1*item.Size)) // an italic may lean over its neighbour
		case frame.Path:
			if item.Unit != 0 {
				taken = append(taken, item.Bounds().Inset(-quietZone))
			}
		}
	}
	return taken
}

// checkPages fails unless all ink is within the margins, no two things collide, and no cell is too small.
func checkPages(t *testing.T, o Options, pages []frame.Page) {
	t.Helper()
	l := o.Layout
	least := map[frame.MarkKind]layouts.Length{board.PuzzleMark: l.MinCell, board.HintMark: l.MinAnswerCell, board.AnswerMark: l.MinAnswerCell}
	for i, p := range pages {
		left, right := l.Margins.Inside, l.Margins.Outside
		if i%2 == 1 {
			left, right = right, left
		}
		body := frame.Rect{Left: float64(left), Top: float64(l.Margins.Top), Right: float64(l.Width - right), Bottom: float64(l.Height - l.Margins.Bottom)}
		if ink := frame.Bounds(p.Items); body.Union(ink) != body {
			t.Fatalf("page %d has ink in %v, beyond %v", i+1, ink, body)
		}
		var taken []frame.Rect
		for _, b := range p.Marks() {
			if taken = append(taken, b.Box); b.Size < float64(least[b.Kind]) {
				t.Fatalf("%s %d has cells of %s", b.Kind, b.Number, millimetres(b.Size))
			}
		}
		taken = append(taken, textsAndCodes(p)...)
		for j, box := range taken {
			if k := slices.IndexFunc(taken[:j], box.Overlaps); k >= 0 {
				t.Fatalf("on page %d, %v collides with %v:\n%s", i+1, box, taken[k], frametest.Dump(p))
			}
		}
	}
}

func TestAnyBookKeepsItsMarginsAndNothingCollides(t *testing.T) {
	books := uint64(60)
	if testing.Short() {
		books = 12
	}
	refused := uint64(0)
	for seed := range books {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			b := randomBook(t, random)
			o := options(b, oneOf(random, home, screen, printer))
			pages, err := drawn(planBook(b, o))
			switch {
			case err == nil:
				checkPages(t, o, pages)
			case strings.Contains(err.Error(), " fit"): // a refusal must say what would
				refused++
			default:
				t.Error(err)
			}
		})
	}
	if refused > books/3 {
		t.Errorf("%d of %d books were refused, and so went unchecked", refused, books)
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomBook has one section of mixed sizes, and texts from none to far too long.
func randomBook(t *testing.T, random *rand.Rand) *book.Book {
	t.Helper()
	phrase := func() string { return strings.Repeat("Jolly fifth ", oneOf(random, 0, 0, 1, 3, 12, 60)) }
	b := oneSection(t, oneOf(random, layouts.Presets()...), "count: 1")
	b.Title, b.Subtitle, b.Author = "A "+phrase(), phrase(), phrase()
	b.Hints, b.Intro.BuiltIn = oneOf(random, spec.UsualHints, 0), oneOf(random, true, false, false, false)
	b.PlayURL = oneOf(random, "", "", "puzz.link", "https://example.org/")
	b.Sections, b.Entries = []book.Section{{Title: phrase(), Intro: phrase(), PerPage: oneOf(random, 0, 0, 0, 1, 2)}}, nil
	for range 1 + random.IntN(3) {
		r := standIn(engine.Size{Cols: 2 + random.IntN(14), Rows: 2 + random.IntN(14)})
		r.Source.Author, r.Rating.Difficulty = phrase(), oneOf(random, engine.Difficulties()...)
		hint := engine.Step{Rule: oneOf(random, "closes-early", "only-way"), Focus: []engine.Dot{{}}}
		for range 1 + random.IntN(12) {
			b.Entries = append(b.Entries, book.Entry{Record: r, Number: len(b.Entries) + 1, Hint: hint})
		}
	}
	return b
}

// layoutOf describes where the puzzles of each page lie.
func layoutOf(pages []frame.Page) (all []string) {
	for _, p := range pages {
		if hasBoard(p, board.PuzzleMark) {
			var boards []string
			for _, b := range p.Marks() {
				boards = append(boards, fmt.Sprintf("%d at %.1f, cell %.2f", b.Number, b.Box.Top, b.Size))
			}
			all = append(all, strings.Join(boards, "; "))
		}
	}
	return all
}

func TestAGuestChangesOnlyItsOwnPage(t *testing.T) {
	for _, section := range []string{"size: 12", "size: 8", "size: 8, per_page: 4", "mix: [{size: 8}, {size: 10}]"} {
		for _, size := range []engine.Size{{Cols: 14, Rows: 10}, {Cols: 15, Rows: 22}, {Cols: 5, Rows: 5}} {
			b := oneSection(t, "6x9", "count: 30, "+section)
			before := layoutOf(composed(t, b, home))
			guest := &b.Entries[14]
			guest.Puzzle, guest.Loops, guest.Source.Author = standIn(size).Puzzle, standIn(size).Loops, "A. Guest"
			pages := composed(t, b, home)
			checkPages(t, options(b, home), pages)
			after := layoutOf(pages)
			if changed := slices.DeleteFunc(slices.Clone(before), func(p string) bool { return slices.Contains(after, p) }); len(changed) != 1 || len(after) > len(before)+2 {
				t.Errorf("a guest of %s among %q makes %d pages of %d, and changes %q", size, section, len(after), len(before), changed)
			}
		}
	}
}

// placesOf returns where the number of each puzzle stands, against its board.
func placesOf(pages []frame.Page) map[string]bool {
	places := map[string]bool{}
	for _, p := range pages {
		for _, b := range p.Marks() {
			for _, text := range texts(p) {
				if b.Kind == board.PuzzleMark && text.Text == strconv.Itoa(b.Number) && text.Size > 12 {
					places[map[bool]string{true: "above", false: map[bool]string{true: "below", false: "beside"}[text.At.Y > b.Box.Bottom]}[text.At.Y < b.Box.Top]] = true
				}
			}
		}
	}
	return places
}

func TestCaptionsKeepOnePlaceWhereThatCostsNoPageOrTheDesignFixesIt(t *testing.T) {
	const sections = "sections: [{difficulty: easy, size: 6, count: 12}, {difficulty: easy, size: 10, count: 12}, {difficulty: easy, size: 14, count: 4}]\n"
	for settings, want := range map[string]string{
		"layout: 6x9": "map[above:true]", "layout: a4": "map[above:true]",
		"design: {caption: {place: below}}": "map[below:true]", "design: {caption: {place: beside}}": "map[beside:true]",
	} {
		b := dummy(t, "title: T\nintro: none\n"+sections+settings)
		pages := composed(t, b, home)
		checkPages(t, options(b, home), pages)
		if got := fmt.Sprint(placesOf(pages)); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}
