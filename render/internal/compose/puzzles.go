package compose

import (
	"math"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/outline"
)

// Sizes of puzzles, against the layout's comfortable cell.
const (
	largestCell      = 1.7
	largestIfAsked   = 3   // with a per_page
	largestIfMixed   = 1.4 // or a small board would look coarse next to a large one
	largestInMix     = 2   // so that its boards fill the same frame
	narrowestInCells = 6.5
	belowHeading     = 0.84
)

// puzzleGrid returns the grid for a part's puzzles on pages of a height. If that is what it takes
// to fit them, the boards move closer together, and then the pages go without their tab.
func (c *composer) puzzleGrid(part *outline.Part, height float64) (best *grid) {
	const widestGapEms = 1.9
	g := c.newGrid(part, c.Caption.Caption)
	g.height, g.least, g.leastShare = height, float64(c.Layout.MinCell), belowHeading
	g.comfortable = max(float64(c.Layout.Cell)*(1-c.tabRoom(part)/c.Width), g.least) // a tab makes boards smaller, and not fewer
	g.narrowest, g.most = narrowestInCells*g.comfortable, largestCell*g.comfortable
	switch {
	case c.Cells == "largest" && part.Kind == outline.Section:
		g.perPage, g.most = max(g.perPage, 1), math.Inf(1)
	case g.perPage > 0:
		g.most = largestIfAsked * g.comfortable
	case part.Mixed:
		g.most = largestInMix * g.comfortable
	case len(g.usual) > 1:
		g.most = largestIfMixed * g.comfortable
	}
	for _, tab := range []float64{c.tabRoom(part), 0} {
		for _, ofWidth := range []float64{0.058, 0.05, 0.04, 0.03} {
			g.width, g.gap = c.Width-tab, min(widestGapEms*c.Em, ofWidth*c.Width)
			if best = g.choosePlace(); best.fits() {
				return best
			}
		}
	}
	return best
}

// choosePlace follows the design or, if that leaves it open, puts the captions beside
// the boards where that saves pages or gives clearly larger cells, and otherwise above them.
func (g *grid) choosePlace() *grid {
	if g.place = g.Caption.Place; g.place != layouts.Auto {
		return g
	}
	above, beside := new(*g), new(*g)
	above.place, beside.place = layouts.Above, layouts.Beside
	switch {
	case !above.suits() && beside.fits():
		return beside
	case !beside.suits():
		return above
	}
	pagesAbove, cellsAbove := above.estimate()
	pagesBeside, cellsBeside := beside.estimate()
	if pagesAbove == pagesBeside {
		above.other, beside.other = beside, above
	}
	if pagesBeside < pagesAbove || pagesBeside == pagesAbove && cellsBeside > cellsAbove {
		return beside
	}
	return above
}

// suits reports whether the grid fits, with the caption of every usual board in its place.
func (g *grid) suits() bool {
	return g.fits() && !slices.ContainsFunc(g.usual, func(t tile) bool { return g.placeOf(t.class) != g.place })
}

// estimate returns the pages that the boards would take without a heading, and the sum of what their cells are worth.
// It takes each guest for a board like the others, so that a guest decides nothing for them.
func (g *grid) estimate() (pages int, worth float64) {
	// How much larger a cell must be with its caption beside it. Between two boards, that could be read as the wrong one's.
	const gainAlone, gainSideBySide = 1.02, 1.1
	tiles := slices.Clone(g.tiles)
	for i, t := range tiles {
		if t.Guest {
			tiles[i] = g.usual[0]
		}
	}
	all, gain := g.paginate(tiles, 0), 1.0
	for _, a := range all {
		for _, t := range a.tiles {
			worth += g.fit(t.class, a.slot).cell
		}
		switch {
		case g.place == layouts.Beside && a.cols > 1:
			gain = gainSideBySide
		case g.place == layouts.Beside:
			gain = max(gain, gainAlone)
		}
	}
	return len(all), worth / gain
}
