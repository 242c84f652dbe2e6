package compose

import (
	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// puzzleShelf returns a section's shelf. Its boards move closer together if that is what a per_page takes.
func (c *composer) puzzleShelf(entries []book.Entry, perPage int) (s *shelf) {
	for _, share := range []float64{0.058, 0.05, 0.04, 0.03} {
		if s = c.spacedShelf(entries, perPage, min(1.9*c.em, share*c.width)); s.fits() {
			break
		}
	}
	return s
}

// spacedShelf returns a shelf whose captions all stand in the same place: beside the boards
// if that saves pages or gives clearly larger cells, and otherwise above them.
func (c *composer) spacedShelf(entries []book.Entry, perPage int, gap float64) *shelf {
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
			narrowest: 6.5 * comfortable, gap: gap, fittings: map[slotted]fitting{},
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
