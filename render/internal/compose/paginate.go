package compose

import (
	"cmp"

	"pearlbook/render/internal/outline"
)

// paginate divides some tiles among pages, of which the first has a heading that reaches down to top.
func (g *grid) paginate(tiles []tile, top float64) (pages []arrangement) {
	common, count := g.common()
	for done, divided := 0, 0; done < len(tiles); top = 0 {
		var a arrangement
		switch rest := tiles[done:]; {
		case g.use == outline.Hint && g.hasButtons(): // a puzzle's hints have their pages to themselves
			a = g.mostOf(rest[:rest[0].Of-rest[0].Nth+1], arrangement{}, g.comfortable)
		case count == 0:
			a = g.own(rest)
		default: // a page that cannot hold its guest is divided, so that every other page stays as it was
			// The tiles of the last such page end at the index divided.
			whole := first(cmp.Or(max(divided-done, 0), count), rest)
			if a = g.mostOf(whole, common, g.least); len(a.tiles) < len(whole) {
				divided = done + len(whole)
			}
		}
		a = g.shortened(a, top)
		pages, done = append(pages, a), done+len(a.tiles)
	}
	return pages
}

// common returns the slots that every page has, and how many tiles they hold. The count is 0 if each page
// chooses its own slots: for hints, and for boards that differ so much that common slots would take 50% more pages.
func (g *grid) common() (_ arrangement, count int) {
	const mostPages = 1.5
	if g.use == outline.Hint {
		return arrangement{}, 0
	}
	if count = g.perPage; count == 0 && g.use == outline.Puzzle && len(g.tiles) < g.densest(g.tiles).slots() {
		count = len(g.tiles) // a short section spreads out
	}
	if a := g.arrangeFor(count, g.usual); a.cell > 0 {
		return a, count
	}
	a, ownPages := g.densest(nil, g.usual...), 0
	for rest := g.tiles; len(rest) > 0 && g.part.Mixed; ownPages++ {
		rest = rest[len(g.densest(rest).tiles):]
	}
	if len(g.usual) > 1 && float64(len(g.tiles)) > mostPages*float64(ownPages*a.slots()) {
		return arrangement{}, 0
	}
	return a, a.slots()
}

// mostOf returns as many of some tiles as one page holds: in the common slots, or else in others with cells of at least a size.
func (g *grid) mostOf(tiles []tile, common arrangement, cell float64) arrangement {
	for ; ; tiles = tiles[:len(tiles)-1] {
		if a := g.arrange(tiles, common.cols, common.rows, g.height); a.slots() > 0 && a.cell > 0 {
			return a
		}
		if a := g.arrangeFor(len(tiles), tiles); a.cell >= cell || len(tiles) == 1 {
			return a
		}
	}
}

// own returns the slots that suit the next tiles alone.
func (g *grid) own(rest []tile) arrangement {
	a := g.densest(rest)
	if g.use != outline.Answer {
		return a
	}
	// Where a larger board cuts a page of answers short, the others keep their slots and do not spread out.
	a = g.densest(a.tiles)
	count := len(a.tiles)
	for count < min(a.slots(), len(rest)) && !g.cramps(a, rest[count]) {
		count++
	}
	return g.arrange(rest[:count], a.cols, a.rows, g.height)
}

// shortened returns what remains of an arrangement below a heading. The boards shrink a little for its sake, or else lose rows.
func (g *grid) shortened(full arrangement, top float64) arrangement {
	for rows := full.rows; rows > 0; rows-- {
		height := min(g.height-top, g.height-float64(full.rows-rows)*(full.slot.height+g.gap)) // since no slot may grow
		a := g.arrange(wholePuzzles(first(full.cols*rows, full.tiles), top > 0), full.cols, rows, height)
		if a.cell > 0 && (a.cell >= g.leastShare*full.cell || g.perPage > 0 || rows == 1) {
			return a
		}
	}
	return arrangement{}
}

// wholePuzzles leaves out a last puzzle whose hints would run on to the next page, unless that would leave this one empty.
func wholePuzzles(tiles []tile, hasHeading bool) []tile {
	if n := len(tiles); n > 0 && tiles[n-1].Nth < tiles[n-1].Of && (n > tiles[n-1].Nth || hasHeading) {
		return tiles[:n-tiles[n-1].Nth]
	}
	return tiles
}
