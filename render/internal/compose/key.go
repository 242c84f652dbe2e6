package compose

import (
	"slices"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// planKey plans a chapter of small boards: the hints or the answers.
func (c *composer) planKey(ch chapter, s *shelf, title, note string) error {
	if problems := s.check("layout", "answers.per_page"); problems != nil {
		return problems
	}
	c.open(ch, title, func() {
		text := typeset.Body(c.Faces, c.em).Text(note, c.measure)
		s.plan(slices.Concat(typeset.Kept(c.heading(title, "", c.width, chapterEms)...), typeset.Spaced(0.5*c.em, text...)))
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

// keyFoot leads from a hint to its answer, or back. Only a screen has it: on paper, one turns to the puzzle.
func (c *composer) keyFoot(to page.Use, number int, width float64) typeset.Box {
	if !c.Links || !c.book.Hints {
		return typeset.Box{}
	}
	return typeset.Placed(c.references([]reference{c.reference(to, number)}, width, typeset.Left), 0, 0.15*c.em)
}

func (c *composer) keyNumeral() typeset.Style { return typeset.Display(c.Faces, c.size(0.92)) }

func (c *composer) keyHeadWidth() float64 {
	return c.keyNumeral().Width(c.numberOf(0)) + 0.2*c.em + c.small().Width(c.reference(page.Puzzle, 0).text)
}
