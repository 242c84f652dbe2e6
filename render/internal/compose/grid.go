package compose

import (
	"math"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/outline"
)

// grid spreads a part's tiles over pages. Each page is rows of equal slots, and each slot holds a tile.
type grid struct {
	*composer
	part    *outline.Part
	use     outline.Use
	tiles   []tile
	classes []tile // the first of each class
	usual   []tile // those of them that are not guests
	place   layouts.Place
	other   *grid // with the captions in the other place, unless that takes more pages
	perPage int   // 0 for as many as fit at the comfortable cell

	width, height            float64 // of the room on a page
	least, comfortable, most float64 // cells
	narrowest                float64 // slot, which a small board should fill; perPage overrules it
	gap                      float64 // the least between two slots
	leastShare               float64 // of its usual cell, that a board keeps below a heading

	fittings map[slotted]fitting
}

// slotted is all that a fitting depends on, among the copies of a grid.
type slotted struct {
	*class
	slot  extent
	place layouts.Place
	width float64
}

func (c *composer) newGrid(part *outline.Part, design layouts.Caption) *grid {
	const enlarged = 1.4
	g := &grid{
		composer: c, part: part, use: part.Tiles[0].Use, place: layouts.Above, perPage: part.PerPage,
		width: c.Width, height: c.Height, fittings: map[slotted]fitting{},
	}
	captions := *c
	if c.hasButtons() { // a page belongs to one puzzle, so even a hint or an answer is large
		g.perPage = 1
		if g.use != outline.Puzzle {
			captions.Em *= enlarged
		}
	}
	g.tiles, g.classes = captions.captioned(part.Tiles, design)
	if g.usual = slices.DeleteFunc(slices.Clone(g.classes), func(t tile) bool { return t.Guest }); len(g.usual) == 0 {
		g.usual = g.classes
	}
	return g
}

// fit returns how a class of tile lies in a slot. Its cell is 0 if that would be too small.
func (g *grid) fit(k *class, slot extent) fitting {
	if slot.width < g.least*float64(k.size.Cols) || slot.height < g.least*float64(k.size.Rows) {
		return fitting{}
	}
	key := slotted{k, slot, g.place, g.width}
	f, known := g.fittings[key]
	if !known {
		if f = k.fit(g.placeOf(k), slot, g.most); f.cell < g.least {
			f = fitting{}
		}
		g.fittings[key] = f
	}
	return f
}

func (g *grid) wholePage() extent { return extent{g.width, g.height} }

// placeOf returns the grid's place, unless a puzzle fits a page only with its caption in another.
func (g *grid) placeOf(k *class) layouts.Place {
	other := layouts.Beside
	if g.place == other {
		other = layouts.Above
	}
	if cell := k.fit(g.place, g.wholePage(), g.most).cell; g.use == outline.Puzzle && cell < g.least && k.fit(other, g.wholePage(), g.most).cell > cell {
		return other
	}
	return g.place
}

// fits reports whether the usual boards have room, with as many to a page as were asked for, and each guest on a page of its own.
func (g *grid) fits() bool {
	return g.arrangeFor(max(g.perPage, 1), g.usual).cell > 0 && g.arrangeFor(1, g.classes).cell > 0
}

// arrangement is some tiles in the slots of a page.
type arrangement struct {
	tiles      []tile
	cols, rows int
	slot       extent
	cell       float64 // the smallest of the tiles', which is 0 if one of them does not fit
}

func (a arrangement) slots() int { return a.cols * a.rows }

// A page has at most so many slots across and down.
const maxCols, maxRows = 12, 16

// arrange divides a height of the page into slots for some tiles.
func (g *grid) arrange(tiles []tile, cols, rows int, height float64) arrangement {
	a := arrangement{tiles, cols, rows, extent{(g.width+g.gap)/float64(cols) - g.gap, (height+g.gap)/float64(rows) - g.gap}, math.Inf(1)}
	for i := 0; i < len(tiles) && a.cell > 0; i++ {
		a.cell = min(a.cell, g.fit(tiles[i].class, a.slot).cell)
	}
	return a
}

// arrangeFor returns the n or more slots that give some tiles their largest cells. Of two nearly as good, it takes the one with fewer slots.
func (g *grid) arrangeFor(n int, tiles []tile) (best arrangement) {
	score := 0.0
	for cols := 1; cols <= min(n, maxCols) && n <= maxCols*maxRows; cols++ {
		a := g.arrange(tiles, cols, (n+cols-1)/cols, g.height)
		if worth := a.cell * math.Sqrt(float64(n)/float64(a.slots())); worth > score+rounding {
			best, score = a, worth
		}
	}
	return best
}

// densest returns the most slots that hold in comfort both the next tiles, which fill them, and any of some others.
func (g *grid) densest(next []tile, others ...tile) arrangement {
	best := g.arrange(first(1, next), 1, 1, g.height)
	for cols := min(int((g.width+g.gap)/(g.narrowest+g.gap)+rounding), maxCols); cols > 0; cols-- {
		for rows := maxRows; cols*rows >= best.slots(); rows-- {
			a := g.arrange(append(first(cols*rows, next), others...), cols, rows, g.height)
			isBetter := a.cell > 0 && (a.slots() > best.slots() || a.cell > best.cell-rounding)
			if isBetter && !slices.ContainsFunc(a.tiles, func(t tile) bool { return g.cramps(a, t) }) {
				best = a
			}
		}
	}
	return best
}

func first(n int, tiles []tile) []tile { return slices.Clip(tiles[:min(n, len(tiles))]) }

// cramps reports whether an arrangement makes a board too small for comfort. A board that cannot
// have that even on a page of its own asks only for what it would have there.
func (g *grid) cramps(a arrangement, t tile) bool {
	const ofNarrowest, ofSlot = 0.95, 0.6 // the least share of each that a board fills
	wanted := max(g.comfortable, ofNarrowest*g.narrowest/float64(max(t.size.Cols, t.size.Rows)))
	switch {
	case g.use == outline.Hint: // the windows of a page have one cell, whatever their sizes
		wanted = g.comfortable
	case g.use == outline.Puzzle && a.rows > 2: // a thin strip of boards would not fill the page
		wanted = max(wanted, ofSlot*a.slot.width/float64(t.size.Cols))
	}
	return g.fit(t.class, a.slot).cell < min(wanted, g.fit(t.class, g.wholePage()).cell)
}
