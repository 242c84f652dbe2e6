package compose

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/teach"
	"pearlbook/golden/kit/fixture"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// The fixed puzzles, a row to a word.
const (
	easy6        = "..w... ...... .w.w.b ...... .b...b ......"
	medium6      = "....w. ..w... .....w ...b.. .wb... ...w.."
	hard6        = "...... w..... b..ww. ...... ..w.w. b....."
	expert7      = "....... ww....w ....... ..b.b.. ...b.w. w...... ....w.."
	easy8        = "..w..... w...w.b. ........ b.b...w. ..b..... w...w..b .w...... ....b..."
	easy8b       = "...w.... ..b..w.b ........ b....... ..ww...w ....w... ww...... ....b.b."
	easy8c       = "..b..w.. .......w .....b.. .w...... ..b.w.w. ........ .b...... ....w.b."
	medium10     = "..w....ww. .......... ...w.b.... ...bb.b..b .......... ...w...b.. .ww...w... .....b.ww. b..w..w.ww .........."
	tall         = ".w..w.. ......w .b...w. ...w... w....b. ..w.... ...b... ..ww..b b..w... ....b.. ....... .b..b.."
	wide         = "...w.....w.. ......b..... w.b......w.w .b......b... .....wb.b..b .ww......... ...b.....w.."
	ornamentRows = "...w.....w. .....w..... ww.w...b..b ...b.ww.... b.......b.. .w.b...b..w .........w."
	hard12       = "..w...w..... w.......b... w.w....w.... ......w.w..b ..bw.b..b... ....w....w.. b.......b..w ......b...w. w..b.w...... ..w...w.w..b .......w.... ..w.b....w.."
	expert12     = "........b... ......w..... w.wb.b...ww. ....bb...... .........ww. ..b.wb...w.. .....w.w.... ..b..w....b. b..b...w...w ....w....w.. .w....b..ww. .w.........."
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func explained(rows string) engine.Record {
	return must(engine.Explain(context.Background(), must(engine.NewPuzzle(strings.Fields(rows)...))))
}

var (
	ornament = explained(ornamentRows)
	// standInHints fit a board of any size.
	standInHints = teach.Hints(explained("b.. ... ..b"), teach.Quota{Usual: true})[:1]
)

// load reads a spec. The other arguments are pairs of a file's name and its text.
func load(t testing.TB, spec string, files ...string) *book.Book {
	t.Helper()
	return &book.Book{Spec: fixture.Spec(t, spec, files...), Ornaments: []engine.Record{ornament}}
}

// add puts puzzles at the end of a book, in one of its sections.
func add(b *book.Book, section int, puzzles ...string) {
	for _, rows := range puzzles {
		r := explained(rows)
		b.Entries = append(b.Entries, book.Entry{Record: r, Number: len(b.Entries) + 1, Section: section, Hints: teach.Hints(r, teach.Quota{Usual: true, Most: max(int(b.Hints), 0)})})
	}
}

// dummy returns a spec's book at once, with a stand-in for each puzzle.
func dummy(t testing.TB, spec string, files ...string) *book.Book {
	t.Helper()
	b := load(t, spec, files...)
	for i, s := range b.Sections {
		for slot := range s.Count {
			r := standIn(s.RecipeAt(slot).Size)
			r.Rating = engine.Rating{Difficulty: s.RecipeAt(slot).Difficulty, Basis: engine.Deduction}
			b.Entries = append(b.Entries, book.Entry{Record: r, Number: len(b.Entries) + 1, Section: i, Date: s.DateAt(slot), Hints: standInHints})
		}
	}
	return b
}

// standIn is a board with black pearls at its top corners, and a loop along its walls.
func standIn(size engine.Size) engine.Record {
	rows := func(top, middle, bottom string) []string {
		row := func(s string) string { return s[:1] + strings.Repeat(s[1:2], size.Cols-2) + s[2:] }
		return slices.Concat([]string{row(top)}, slices.Repeat([]string{row(middle)}, size.Rows-2), []string{row(bottom)})
	}
	return engine.Record{
		Puzzle: must(engine.NewPuzzle(rows("b.b", "...", "...")...)),
		Loops:  []engine.Loop{must(engine.NewLoop(rows("6ac", "505", "3a9")...))},
	}
}

// medium adapts the options of a home edition.
type medium func(*Options)

func home(*Options)      {}
func screen(o *Options)  { o.Links, o.Facing = true, false }
func printer(o *Options) { o.Openers, o.Images = true, frame.GreySpace }

func options(b *book.Book, m medium) Options {
	layout := b.Editions[0].Layout
	o, press := Options{Layout: layout, Facing: true, Images: frame.RGBSpace}, look.Press{Color: true}
	if m(&o); o.Openers {
		press = look.Press{MinLine: 0.75, MinInk: 0.2}
	}
	o.Look = must(look.New(b.Spec, layout, press))
	return o
}

// planBook plans a book as an edition with some options would.
func planBook(b *book.Book, o Options) (*Plan, error) {
	medium := outline.Paper
	if o.Links {
		medium = map[bool]outline.Medium{false: outline.Screen, true: outline.Tablet}[o.Layout.Buttons > 0]
	}
	text, err := outline.Book(b, medium)
	if err != nil {
		return nil, err
	}
	return Pages(text, o)
}

// drawn returns all the pages of a plan.
func drawn(plan *Plan, err error) (pages []frame.Page, _ error) {
	if err != nil {
		return nil, err
	}
	err = plan.Draw(context.Background(), 0, func(p frame.Page) error {
		pages = append(pages, p)
		return nil
	})
	return pages, err
}

func composed(t testing.TB, b *book.Book, m medium) []frame.Page {
	t.Helper()
	pages, err := drawn(planBook(b, options(b, m)))
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// refusal returns the one problem that keeps a book from being composed.
func refusal(t *testing.T, b *book.Book) diag.Problem {
	t.Helper()
	_, err := drawn(planBook(b, options(b, home)))
	var problems book.Problems
	if !errors.As(err, &problems) || len(problems) != 1 {
		t.Fatalf("got %v, want one problem", err)
	}
	return problems[0]
}

func texts(p frame.Page) []frame.Text {
	var all []frame.Text
	for _, item := range frame.Flatten(p.Items) {
		if text, ok := item.(frame.Text); ok {
			all = append(all, text)
		}
	}
	return all
}

// wordsOn returns all the text of some pages, in the order in which it is painted.
func wordsOn(pages ...frame.Page) string {
	var words []string
	for _, p := range pages {
		for _, text := range texts(p) {
			words = append(words, strings.Fields(text.Text)...)
		}
	}
	return strings.Join(words, " ")
}

// wordsIn returns the text that lies in an area of a page.
func wordsIn(p frame.Page, area frame.Rect) string {
	var inside frame.Page
	for _, text := range texts(p) {
		if area.Overlaps(frame.Box(text.Bounds().Center().X, text.At.Y-1, 0.1, 0.1)) {
			inside.Items = append(inside.Items, text)
		}
	}
	return wordsOn(inside)
}

// pagesOf returns the index of the page that holds each board.
func pagesOf(pages []frame.Page) map[target]int {
	found := map[target]int{}
	for i, p := range pages {
		for _, b := range p.Marks() {
			found[target{outline.Use(b.Kind), b.Number}] = i
		}
	}
	return found
}
