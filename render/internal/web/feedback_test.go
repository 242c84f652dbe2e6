package web

import (
	"slices"
	"testing"

	"pearlbook/engine"
)

func TestBrokenRules(t *testing.T) {
	b := play(t, bookOf(t, easyBoard))
	for _, c := range []struct {
		strokes [][]at
		message string
		dots    []at
	}{
		{[][]at{{{4, 1}, {5, 1}, {5, 2}}, {{5, 1}, {5, 0}}}, "branches at row 2, column 6", []at{{5, 1}}},
		{[][]at{{{3, 1}, {3, 2}, {4, 2}}}, "straight through the white pearl at row 3, column 4", []at{{3, 2}}},
		{[][]at{{{1, 2}, {5, 2}}}, "just after the white pearl at row 3, column 4", []at{{3, 2}}},
		{[][]at{{{2, 0}, {4, 0}}}, "turn on the black pearl at row 1, column 4", []at{{3, 0}}},
		{[][]at{{{3, 0}, {4, 0}, {4, 1}}}, "both sides of the black pearl at row 1, column 4", []at{{3, 0}}},
		{[][]at{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}}, "closes too early", nil},
		{[][]at{easyLoop, {{0.5, 0}}}, "closes too early", nil},
	} {
		t.Run(c.message, func(t *testing.T) {
			b := &tab{t, b.ctx, b.base}
			b.press("clear")
			for _, stroke := range c.strokes {
				b.drag(stroke...)
			}
			b.wantState("fault")
			b.wantText("[role=status]", c.message)
			b.wantShown("fault-dots", c.dots...)
			if c.dots == nil {
				b.wantShown("fault-lines", along(c.strokes[0]...)...)
			}
		})
	}
}

func TestHintPointsAtMistakesFirst(t *testing.T) {
	b := play(t, bookOf(t, easyBoard))
	b.drag(at{4.5, 0})
	b.drag(at{5.5, 5})
	b.press("hint")
	b.wantText(".message", "The line from row 6, column 6 to row 6, column 7 is not part of the loop.")
	b.wantShown("mistakes", at{5.5, 5})
	b.wantShown("hint-lines")
	b.wantText("[data-action=hint]", "Erase")
	b.press("hint")
	b.wantShown("lines", at{4.5, 0})

	b.press("cross")
	b.drag(at{0.5, 0})
	b.drag(at{0, 1.5})
	b.press("hint")
	b.wantText(".message", "The loop needs the line from row 2, column 1 to row 3, column 1")
	b.wantShown("mistakes", at{0, 1.5})
	b.drag(at{0, 1.5})
	b.wantShown("mistakes")
}

func middles(edges []engine.Edge) []at {
	var places []at
	for _, e := range edges {
		places = append(places, at{float64(e.From.Col+e.To.Col) / 2, float64(e.From.Row+e.To.Row) / 2})
	}
	return places
}

func TestHintStartsFromWhereThePlayerStands(t *testing.T) {
	book := bookOf(t, easyBoard)
	b, missing := play(t, book), at{3.5, 5}
	b.drag(easyLoop...)
	b.drag(missing)
	b.press("hint")

	steps := explained(t, book.Entries[0].Puzzle)
	step := steps[slices.IndexFunc(steps, func(s engine.Step) bool { return slices.Contains(middles(s.Lines), missing) })]
	b.wantShown("hint-lines", missing)
	b.wantText("[data-action=hint]", "Draw it")
	b.wantText(".message", "Draw the line from row 6, column 4 to row 6, column 5.")
	b.wantText(".message", step.Say(nil))
	b.drag(missing)
	b.wantState("solved")
	b.wantShown("hint-lines")
}

func TestHintsAloneFinishAPuzzle(t *testing.T) {
	for difficulty, board := range map[engine.Difficulty]string{engine.Hard: hardBoard, engine.Beyond: beyondBoard} {
		t.Run(string(difficulty), func(t *testing.T) {
			book := bookOf(t, board)
			entry, b, trails := book.Entries[0], play(t, book), 0
			b.wantText(".facts", book.Labels[string(difficulty)])
			for _, step := range explained(t, entry.Puzzle) {
				if len(step.Lines) == 0 {
					continue
				}
				b.press("hint")
				b.wantShown("hint-lines", middles(step.Lines)...)
				b.wantText(".message", step.Say(nil))
				trails += len(b.shown("trail"))
				b.keys("h")
			}
			b.wantState("solved")
			b.wantShown("lines", along(cornersOf(entry.Record)...)...)
			if trails == 0 {
				t.Error("no hint showed the trail of a look-ahead")
			}
		})
	}
}
