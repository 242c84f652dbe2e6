package compose

import (
	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// Sizes of puzzles, against the layout's comfortable cell.
const (
	largestCell      = 1.7
	largestIfAsked   = 3   // with a per_page
	largestIfMixed   = 1.4 // or a small board would look coarse next to a large one
	narrowestInCells = 6.5
)

// puzzleGrid returns a section's grid. Its boards move closer together if that is what a per_page takes.
func (c *composer) puzzleGrid(entries []book.Entry, perPage int) (s *boardGrid) {
	const widestGapEms = 1.9
	gapsOfWidth := []float64{0.058, 0.05, 0.04, 0.03}
	for _, share := range gapsOfWidth {
		if s = c.spacedGrid(entries, perPage, min(widestGapEms*c.em, share*c.width)); s.fits() {
			break
		}
	}
	return s
}

// spacedGrid returns a grid whose captions all stand in the same place: beside the boards
// if that saves pages or gives clearly larger cells, and otherwise above them.
func (c *composer) spacedGrid(entries []book.Entry, perPage int, gap float64) *boardGrid {
	least := float64(c.Layout.MinCell)
	comfortable := max(float64(c.Layout.Cell), least)
	most := largestCell * comfortable
	switch {
	case perPage > 0:
		most = largestIfAsked * comfortable
	case len(distinctSizes(entries)) > 1:
		most = largestIfMixed * comfortable
	}
	with := func(tiles tiler) *boardGrid {
		return &boardGrid{
			composer: c, tiles: tiles, use: page.Puzzle, entries: entries, perPage: perPage,
			least: least, comfortable: comfortable, most: most,
			narrowest: narrowestInCells * comfortable, gap: gap, fittings: map[slotted]fitting{},
		}
	}
	captions := newPuzzleTiles(c, entries)
	above, beside := with(aboveTiles{captions}), with(besideTiles{captions})
	switch aboveFits, besideFits := above.fits(), beside.fits(); {
	case !aboveFits && !besideFits:
		return with(eitherTiles{aboveTiles{captions}, besideTiles{captions}})
	case !aboveFits || besideFits && beside.estimate().beats(above.estimate()):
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
