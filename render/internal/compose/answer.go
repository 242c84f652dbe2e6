package compose

import (
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

func (c *composer) planAnswers() error {
	s := c.keyShelf(answerTiles{c}, page.Answer, c.book.AnswersPerPage)
	return c.planKey(answersChapter, s, c.words.Get("answers"), "")
}

// planKey plans a chapter of small boards: the hints or the answers.
func (c *composer) planKey(ch chapter, s *shelf, title, note string) error {
	if problems := s.check("layout", "answers.per_page"); problems != nil {
		return problems
	}
	c.open(ch, title, func() {
		text := typeset.Body(c.Faces, c.em).Text(note, c.measure)
		s.plan(slices.Concat(typeset.Kept(c.heading(title, "", c.width, 2.2)...), typeset.Spaced(0.5*c.em, text...)))
	})
	return nil
}

// keyShelf holds a small board for every puzzle. Boards of up to 12 columns share one grid.
func (c *composer) keyShelf(tiles tiler, use page.Use, perPage int) *shelf {
	least := float64(c.Layout.MinAnswerCell)
	most := max(2.2*least, 0.7*float64(c.Layout.Cell))
	if perPage > 0 {
		most = max(most, 1.5*float64(c.Layout.Cell))
	}
	return &shelf{
		composer: c, tiles: tiles, use: use, entries: c.book.Entries, perPage: perPage,
		least: least, comfortable: least, most: most,
		narrowest: max(12*least, 7*c.small().Size), gap: min(1.3*c.em, 0.036*c.width), fittings: map[slotted]fitting{},
	}
}

// keyHead is a small board's number, with its puzzle's page at the right or, if the
// board is too narrow for that, below the number.
func (c *composer) keyHead(number int, width float64) typeset.Box {
	numeral, small := c.keyNumeral(), c.small()
	refs := []reference{c.reference(page.Puzzle, number)}
	head := numeral.Line(c.numberOf(number), width)
	if c.keyHeadWidth() <= width {
		head.Put(c.references(refs, width, typeset.Right), 0, max(numeral.Baseline()-small.Baseline(), 0))
	} else {
		head.Put(c.references(refs, width, typeset.Left), 0, head.Height)
	}
	head.Height += 0.1 * small.Size
	return head
}

func (c *composer) keyNumeral() typeset.Style { return typeset.Display(c.Faces, c.size(0.92)) }

func (c *composer) keyHeadWidth() float64 {
	return c.keyNumeral().Width(c.numberOf(0)) + 0.2*c.em + c.small().Width(c.reference(page.Puzzle, 0).text)
}

type answerTiles struct{ *composer }

func (t answerTiles) fit(size, _ engine.Size, slot extent, most float64) fitting {
	return t.fitBetween(size, slot, most, t.keyHeadWidth(), func(width float64) (float64, float64) {
		return t.keyHead(0, width).Height, 0
	})
}

func (t answerTiles) draw(e book.Entry, f fitting) typeset.Box {
	tile := t.keyHead(e.Number, f.width)
	tile.Put(typeset.Board(t.pen, board.Answer(e.Record), f.cell, page.Answer, e.Number), 0, f.head)
	return tile
}
