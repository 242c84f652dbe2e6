package compose

import (
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// puzzleTiles makes a puzzle's captions: its number, difficulty, author, references and QR code.
type puzzleTiles struct {
	*composer
	widest    book.Entry              // a stand-in with the widest of each caption
	codeSides map[engine.Size]float64 // of the largest QR code for each size
}

func newPuzzleTiles(c *composer, entries []book.Entry) *puzzleTiles {
	t := &puzzleTiles{composer: c, codeSides: map[engine.Size]float64{}}
	var author, rating float64 // the greatest widths so far
	ratingWidths := map[engine.Difficulty]float64{}
	for _, e := range entries {
		if width := c.small().Width(e.Source.Author); e.Source.Author != "" && width > author {
			t.widest.Source, author = e.Source, width
		}
		d := e.Rating.Difficulty
		if _, known := ratingWidths[d]; !known {
			ratingWidths[d] = t.ratingWidth(d)
		}
		if ratingWidths[d] > rating {
			t.widest.Rating, rating = e.Rating, ratingWidths[d]
		}
		t.codeSides[e.Puzzle.Size()] = max(t.codeSides[e.Puzzle.Size()], c.codes[e.Number].Bounds().Width())
	}
	return t
}

func (t *puzzleTiles) picture(e book.Entry, cell float64) typeset.Box {
	return typeset.Board(t.pen, board.Diagram{Puzzle: e.Puzzle}, cell, page.Puzzle, e.Number)
}

func (t *puzzleTiles) numeral() typeset.Style {
	const ems, largest = 1.3, 22
	return typeset.Display(t.Faces, min(ems*t.em, max(t.em, largest)))
}

func (t *puzzleTiles) pipSize() float64 { return 0.64 * t.small().Size }

func (t *puzzleTiles) ratingWidth(d engine.Difficulty) float64 {
	_, pips := t.pips(d, t.pipSize())
	return pips + 0.6*t.small().Size + t.small().Width(t.words.Difficulty(d))
}

func (t *puzzleTiles) refs(e book.Entry) []reference {
	refs := []reference{t.reference(page.Answer, e.Number)}
	if t.book.Hints {
		refs = slices.Insert(refs, 0, t.reference(page.Hint, e.Number))
	}
	return refs
}

func (t *puzzleTiles) widestRef() (width float64) {
	for _, r := range t.refs(t.widest) {
		width = max(width, t.small().Width(r.text))
	}
	return width
}

// refColumn sets a puzzle's references one below another, at the right of a width.
func (t *puzzleTiles) refColumn(e book.Entry, width float64) typeset.Box {
	var column typeset.Box
	for _, r := range t.refs(e) {
		column.Put(t.references([]reference{r}, width, typeset.Right), 0, column.Height)
	}
	return column
}

// byline names a puzzle's author, in no more lines than the longest name takes.
func (t *puzzleTiles) byline(e book.Entry, style typeset.Style, width float64, mostLines int) typeset.Box {
	if e.Source.Author == "" {
		return typeset.Box{}
	}
	text := func(e book.Entry) string { return t.words.Get("by_author", "author", e.Source.Author) }
	lines := style.Clamp(text(e), width, mostLines)
	if len(lines) > 1 {
		lines = style.Clamp(text(e), width, len(style.Clamp(text(t.widest), width, mostLines)))
	}
	return typeset.Stack(lines...)
}
