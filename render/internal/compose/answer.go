package compose

import (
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

// answerTiles sets a small board with its loop.
type answerTiles struct{ *composer }

func (t answerTiles) fit(size, _ engine.Size, slot extent, most float64) fitting {
	return t.fitBetween(size, slot, most, t.keyHeadWidth(), func(width float64) (float64, float64) {
		return t.keyHead(0, width).Height, t.keyFoot(page.Hint, 0, width).Height
	})
}

func (t answerTiles) draw(e book.Entry, f fitting) typeset.Box {
	tile := t.keyHead(e.Number, f.width)
	tile.Put(typeset.Board(t.pen, board.Answer(e.Record), f.cell, page.Answer, e.Number), 0, f.head)
	tile.Put(t.keyFoot(page.Hint, e.Number, f.width), 0, tile.Height)
	return tile
}
