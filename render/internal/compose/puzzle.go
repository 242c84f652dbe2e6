package compose

import (
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// puzzleShelf returns a shelf whose captions all stand in the same place: beside the boards
// if that saves pages or gives clearly larger cells, and otherwise above them.
func (c *composer) puzzleShelf(entries []book.Entry, perPage int) *shelf {
	least := float64(c.Layout.MinCell)
	comfortable := max(float64(c.Layout.Cell), least)
	most := 1.7 * comfortable
	switch {
	case perPage > 0:
		most = 3 * comfortable
	case len(distinctSizes(entries)) > 1:
		most = 1.4 * comfortable // or a small board would look coarse next to a large one
	}
	with := func(tiles tiler) *shelf {
		return &shelf{
			composer: c, tiles: tiles, use: page.Puzzle, entries: entries, perPage: perPage,
			least: least, comfortable: comfortable, most: most,
			narrowest: 6.5 * comfortable, gap: min(1.9*c.em, 0.058*c.width), fittings: map[slotted]fitting{},
		}
	}
	captions := newPuzzleTiles(c, entries)
	above, beside := with(aboveTiles{captions}), with(besideTiles{captions})
	switch aboveFits, besideFits := above.fits(), beside.fits(); {
	case !aboveFits && !besideFits:
		return with(eitherTiles{aboveTiles{captions}, besideTiles{captions}})
	case !aboveFits || besideFits && beside.outlook().beats(above.outlook()):
		return beside
	}
	return above
}

// eitherTiles puts each board's captions wherever they leave it more room. It is the last
// resort, as for a section with both very wide and very tall boards.
type eitherTiles struct {
	above  aboveTiles
	beside besideTiles
}

func (t eitherTiles) fit(size, like engine.Size, slot extent, most float64) fitting {
	above, beside := t.above.fit(size, like, slot, most), t.beside.fit(size, like, slot, most)
	if beside.cell > above.cell {
		return beside
	}
	return above
}

func (t eitherTiles) draw(e book.Entry, f fitting) typeset.Box {
	if f.side > 0 {
		return t.beside.draw(e, f)
	}
	return t.above.draw(e, f)
}

// puzzleTiles makes a puzzle's captions: its number, difficulty, author, references and QR code.
type puzzleTiles struct {
	*composer
	widest    book.Entry              // a stand-in with the widest of each caption
	codeSides map[engine.Size]float64 // of the largest QR code for each size
}

func newPuzzleTiles(c *composer, entries []book.Entry) *puzzleTiles {
	t := &puzzleTiles{composer: c, codeSides: map[engine.Size]float64{}}
	var author, rating float64
	seen := map[engine.Difficulty]bool{}
	for _, e := range entries {
		if width := c.small().Width(e.Source.Author); e.Source.Author != "" && width > author {
			t.widest.Source, author = e.Source, width
		}
		if d := e.Rating.Difficulty; !seen[d] {
			if seen[d] = true; t.ratingWidth(d) > rating {
				t.widest.Rating, rating = e.Rating, t.ratingWidth(d)
			}
		}
		t.codeSides[e.Puzzle.Size()] = max(t.codeSides[e.Puzzle.Size()], c.codes[e.Number].Bounds().Width())
	}
	return t
}

func (t *puzzleTiles) picture(e book.Entry, cell float64) typeset.Box {
	return typeset.Board(t.pen, board.Diagram{Puzzle: e.Puzzle}, cell, page.Puzzle, e.Number)
}

func (t *puzzleTiles) numeral() typeset.Style {
	return typeset.Display(t.Faces, min(1.3*t.em, max(t.em, 22)))
}

func (t *puzzleTiles) markSize() float64 { return 0.64 * t.small().Size }

func (t *puzzleTiles) ratingWidth(d engine.Difficulty) float64 {
	_, marks := t.marks(d, t.markSize())
	return marks + 0.6*t.small().Size + t.small().Width(t.words.Difficulty(d))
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
