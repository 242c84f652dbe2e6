package compose

import (
	"cmp"
	"slices"
	"time"

	"pearlbook/book"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// Daily returns the two sides of a sheet: up to four puzzles with the rules, and their answers.
func Daily(b *book.Book, o Options) ([]page.Page, error) {
	const slots = 4
	c := newComposer(b, o)
	date := cmp.Or(c.words.Typeset(b.Subtitle), b.Date.Format(time.DateOnly))
	front, back := c.puzzleShelf(b.Entries, slots), c.keyShelf(answerTiles{c}, page.Answer, slots)
	back.most = float64(c.Layout.Cell)
	if problems := slices.Concat(front.check("", ""), back.check("", "")); problems != nil {
		return nil, problems
	}
	rules := c.column().Set([]prose.Block{{Text: []prose.Span{{Text: c.words.Get("daily_rules")}}}})
	front.plan(slices.Concat(c.heading(c.words.Typeset(b.Title), date, c.width, 2.2), typeset.Spaced(0.6*c.em, rules...)))
	back.plan(c.heading(c.words.Get("answers"), date, c.width, 2.2))
	for i := range c.sheets {
		c.sheets[i].numbered = false
	}
	return c.draw()
}
