package compose

import (
	"cmp"
	"math"
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// shelf spreads a run of boards over pages. Each page is a grid of equal slots,
// and each slot holds a tile: a board with its captions.
type shelf struct {
	*composer
	tiles   tiler
	use     page.Use
	entries []book.Entry
	perPage int // 0 for as many as fit at the comfortable cell

	least, comfortable, most float64 // cells
	narrowest                float64 // slot, which a small board should fill; perPage overrules it
	gap                      float64 // the least between two slots

	fittings map[slotted]fitting
}

// tiler measures and draws one kind of tile.
type tiler interface {
	// fit returns the largest tile for a board that a slot can hold, with cells of at most a size.
	// Its captions are like those of the boards of another size, which is mostly the same.
	fit(size, like engine.Size, slot extent, most float64) fitting
	draw(e book.Entry, f fitting) typeset.Box
}

type extent struct{ width, height float64 }

// fitting is the shape of a tile.
type fitting struct {
	extent
	cell float64
	head float64 // the height of the captions above the board
	side float64 // the width of those beside it
}

type slotted struct {
	size engine.Size
	slot extent
	most float64
}

type grid struct{ cols, rows int }

func (g grid) slots() int { return g.cols * g.rows }

// A page has at most so many slots across and down.
const maxCols, maxRows = 12, 16

// grids lists every grid, from the densest.
var grids = func() []grid {
	var all []grid
	for i := range maxCols * maxRows {
		all = append(all, grid{1 + i/maxRows, 1 + i%maxRows})
	}
	slices.SortStableFunc(all, func(a, b grid) int { return b.slots() - a.slots() })
	return all
}()

func (s *shelf) slot(g grid, height float64) extent {
	return extent{(s.width+s.gap)/float64(g.cols) - s.gap, (height+s.gap)/float64(g.rows) - s.gap}
}

// fit returns the tile of a board in a slot. Its cell is 0 if that would be too small.
func (s *shelf) fit(size engine.Size, slot extent, most float64) fitting {
	if slot.width < s.least*float64(size.Cols) || slot.height < s.least*float64(size.Rows) {
		return fitting{}
	}
	key := slotted{size, slot, most}
	f, known := s.fittings[key]
	if !known {
		if f = s.tiles.fit(size, size, slot, most); f.cell < s.least {
			f = fitting{}
		}
		s.fittings[key] = f
	}
	return f
}

// smallestCell returns the smallest cell that a slot gives any of some boards.
func (s *shelf) smallestCell(entries []book.Entry, slot extent) float64 {
	cell := math.Inf(1)
	for _, e := range entries {
		if cell = min(cell, s.fit(e.Puzzle.Size(), slot, s.most).cell); cell == 0 {
			break
		}
	}
	return cell
}

// gridFor returns the grid of n or more slots that gives some boards their largest
// cells, and the smallest of those. Of two nearly as good, it takes the one with fewer slots.
func (s *shelf) gridFor(n int, entries []book.Entry) (best grid, cell float64) {
	score := 0.0
	for cols := 1; cols <= min(n, maxCols) && n <= maxCols*maxRows; cols++ {
		g := grid{cols, (n + cols - 1) / cols}
		smallest := s.smallestCell(entries, s.slot(g, s.height))
		if worth := smallest * math.Sqrt(float64(n)/float64(g.slots())); worth > score+1e-6 {
			best, cell, score = g, smallest, worth
		}
	}
	return best, cell
}

// densest returns the grid that holds most of the next boards in comfort.
func (s *shelf) densest(entries []book.Entry) grid {
	best, bestCell := grid{1, 1}, 0.0
	for _, g := range grids {
		if bestCell > 0 && g.slots() < best.slots() {
			break
		}
		next, slot := entries[:min(g.slots(), len(entries))], s.slot(g, s.height)
		cramped := func(e book.Entry) bool { return s.cramped(e.Puzzle.Size(), g) }
		if slot.width < s.narrowest || slices.ContainsFunc(next, cramped) {
			continue
		}
		if cell := s.smallestCell(next, slot); cell > bestCell+1e-6 {
			best, bestCell = g, cell
		}
	}
	return best
}

// cramped reports whether a grid makes a board too small for comfort. A board that cannot
// have that even on a page of its own asks only for what it would have there.
func (s *shelf) cramped(size engine.Size, g grid) bool {
	slot := s.slot(g, s.height)
	wanted := max(s.comfortable, 0.95*s.narrowest/float64(max(size.Cols, size.Rows)))
	if s.use == page.Puzzle && g.rows > 2 { // a thin strip of boards would not fill the page
		wanted = max(wanted, 0.6*slot.width/float64(size.Cols))
	}
	return s.fit(size, slot, s.most).cell < min(wanted, s.fit(size, extent{s.width, s.height}, s.most).cell)
}

// plan adds the shelf's pages. The boxes of a heading come first, and the first
// boards share their page if they can.
func (s *shelf) plan(heading []typeset.Box) {
	var top typeset.Box
	if pages := typeset.Paginate(heading, s.height); pages != nil {
		s.flow(slices.Concat(pages[:len(pages)-1]...), 0, true)
		top = typeset.Stack(pages[len(pages)-1]...)
	}
	var fixed grid
	perPage := s.perPage
	if perPage == 0 && s.use == page.Puzzle && len(s.entries) > 0 && len(s.entries) < s.densest(s.entries).slots() {
		perPage = len(s.entries) // a short section spreads out
	}
	if perPage > 0 {
		fixed, _ = s.gridFor(perPage, distinctSizes(s.entries))
	}
	for rest := s.entries; len(rest) > 0 || top.Height > 0; top = (typeset.Box{}) {
		g := fixed
		if g == (grid{}) {
			g = s.densest(rest)
		}
		rest = rest[s.planPage(top, g, rest[:min(cmp.Or(perPage, g.slots()), len(rest))]):]
	}
}

// planPage adds a page with as many of some boards as fit below a heading, and returns
// their number. The boards shrink a little for the heading's sake, or else lose rows.
func (s *shelf) planPage(heading typeset.Box, g grid, entries []book.Entry) int {
	const bearableShrinking = 0.84
	top, full := 0.0, s.slot(g, s.height)
	if heading.Height > 0 {
		top = heading.Height + min(1.2*s.em, s.gap)
	}
	wanted := bearableShrinking * s.smallestCell(entries, full)
	for ; g.rows > 0; g.rows-- {
		entries = entries[:min(g.slots(), len(entries))]
		cell := s.smallestCell(entries, s.slot(g, s.height-top))
		if cell > 0 && (cell >= wanted || s.perPage > 0 || g.rows == 1) {
			break
		}
	}
	var tiles []tile
	if g.rows > 0 {
		slot := s.slot(g, s.height-top)
		tiles = s.arrange(entries, g, extent{slot.width, min(slot.height, full.height)}, top)
	}
	for _, t := range tiles {
		s.spots[target{s.use, t.entry.Number}] = spot{len(s.sheets), t.at.Y}
	}
	s.sheets = append(s.sheets, sheet{numbered: true, draw: func() typeset.Box {
		body := heading
		for _, t := range tiles {
			body.Put(s.tiles.draw(*t.entry, t.fitting), t.at.X, t.at.Y)
		}
		return body
	}})
	return len(tiles)
}

// tile is a board's place on its page.
type tile struct {
	fitting
	entry *book.Entry
	at    page.Point
}

// arrange places boards in the slots of a grid, below a top. Room that the tiles leave
// widens the gaps between them, up to a point, and then goes around the whole.
func (s *shelf) arrange(entries []book.Entry, g grid, slot extent, top float64) []tile {
	tiles := make([]tile, len(entries))
	var largest extent
	for i := range entries {
		f := s.fit(entries[i].Puzzle.Size(), slot, s.most)
		tiles[i] = tile{fitting: f, entry: &entries[i]}
		largest = extent{max(largest.width, f.width), max(largest.height, f.height)}
	}
	left, across := spread(s.width, largest.width, g.cols, s.gap+0.25*largest.width)
	above, down := spread(s.height-top, largest.height, g.rows, s.gap+0.18*largest.height)
	if top > 0 {
		above = min(above, s.gap)
	}
	for i := range tiles {
		x := left + float64(i%g.cols)*across
		if s.use == page.Puzzle && tiles[i].side == 0 {
			x += (largest.width - tiles[i].width) / 2
		}
		tiles[i].at = page.Point{X: x, Y: top + 0.7*above + float64(i/g.cols)*down}
	}
	return tiles
}

// spread returns where the first of n tiles starts in a length, and the step to each next one.
func spread(length, tile float64, n int, widestGap float64) (start, step float64) {
	spare := length - float64(n)*tile
	gap := min(spare/float64(max(n-1, 1)), widestGap)
	return (spare - gap*float64(n-1)) / 2, tile + gap
}

// distinctSizes returns the first entry of each size.
func distinctSizes(entries []book.Entry) []book.Entry {
	var firsts []book.Entry
	seen := map[engine.Size]bool{}
	for _, e := range entries {
		if size := e.Puzzle.Size(); !seen[size] {
			firsts, seen[size] = append(firsts, e), true
		}
	}
	return firsts
}
