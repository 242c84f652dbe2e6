package compose

import (
	"fmt"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

func (c *composer) hints() ([]*chapter, error) {
	if !c.book.Hints {
		return nil, nil
	}
	t := hintTiles{composer: c, ideas: map[engine.Size]map[string]bool{}, set: map[setting]typeset.Box{}}
	for _, e := range c.book.Entries {
		if len(e.Hint.Focus) == 0 {
			return nil, fmt.Errorf("puzzle %d has no hint, since the book was built without them", e.Number)
		}
		size := e.Puzzle.Size()
		if t.ideas[size] == nil {
			t.ideas[size] = map[string]bool{}
		}
		t.ideas[size][t.idea(e)] = true
	}
	s := c.keyGrid(t, page.Hint, 0)
	s.narrowest = max(s.narrowest, 11*c.small().Size)
	return c.key(s, c.words.Get("hints"), c.words.Get("hints_note"))
}

// hintTiles sets a small board with a shaded patch above a sentence.
type hintTiles struct {
	*composer
	ideas map[engine.Size]map[string]bool // the sentences that go with boards of each size
	set   map[setting]typeset.Box         // many hints say the same
}

type setting struct {
	text  string
	width float64
}

func (t hintTiles) idea(e book.Entry) string { return t.words.Typeset(e.Hint.Idea(t.book.Labels)) }

func (t hintTiles) sentence(text string, width float64) typeset.Box {
	const mostLines = 16
	box, known := t.set[setting{text, width}]
	if !known {
		style := typeset.Body(t.Faces, t.size(0.76))
		style.Leading = 1.22
		box = typeset.Placed(typeset.Stack(style.Clamp(text, width, mostLines)...), 0, 0.35*style.Size)
		t.set[setting{text, width}] = box
	}
	return box
}

func (t hintTiles) fit(size, like engine.Size, slot extent, most float64) fitting {
	foot := 0.0
	for text := range t.ideas[like] {
		foot = max(foot, t.sentence(text, slot.width).Height+t.keyFoot(page.Answer, 0, slot.width).Height)
	}
	f := t.fitBetween(size, slot, most, t.keyHeadWidth(), func(width float64) (float64, float64) {
		return t.keyHead(0, width).Height, foot
	})
	f.width = slot.width
	return f
}

func (t hintTiles) draw(e book.Entry, f fitting) typeset.Box {
	tile := t.keyHead(e.Number, max(t.boardExtent(e.Puzzle.Size(), f.cell).width, min(t.keyHeadWidth(), f.width)))
	tile.Put(typeset.Board(t.pen, board.Hint(e.Puzzle, e.Hint), f.cell, page.Hint, e.Number), 0, f.head)
	return typeset.Stack(tile, t.sentence(t.idea(e), f.width), t.keyFoot(page.Answer, e.Number, f.width))
}
