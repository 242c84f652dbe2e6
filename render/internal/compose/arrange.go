package compose

import (
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

const (
	gapAcross, gapDown = 0.25, 0.18 // how much of a tile's size may be added to the gap between two
	spareAbove         = 0.7        // of the margin that would centre the tiles on the page
)

// plan adds the pages of some tiles, or refuses them. A heading comes first, and the first boards share its last page if they can.
func (g *grid) plan(heading []frame.Frame, tiles []tile) {
	if g.refuse(g.check()) {
		return
	}
	start := len(g.pages)
	filled, top := g.split(heading)
	g.flow(slices.Concat(filled...), 0)
	for _, a := range g.paginate(tiles, g.below(top)) {
		g.addTiles(top, a)
		top = frame.Frame{}
	}
	g.pages[start].opens = len(heading) > 0
}

// split returns the pages that a long heading fills, and the rest of it.
func (c *composer) split(heading []frame.Frame) (filled [][]frame.Frame, rest frame.Frame) {
	pages := frame.Pages(heading, c.Height, c.Height)
	if len(pages) == 0 {
		return nil, frame.Frame{}
	}
	return pages[:len(pages)-1], frame.Stack(pages[len(pages)-1]...)
}

// below returns where boards start on a page with a heading, which may be empty.
func (g *grid) below(heading frame.Frame) float64 {
	const leastGapEms, widestGapEms = 0.8, 1.2
	if heading.Height == 0 {
		return 0
	}
	return heading.Height + min(widestGapEms*g.Em, max(leastGapEms*g.Em, g.gap))
}

// placed is a tile on its page.
type placed struct {
	tile
	fitting
	at frame.Point
}

// fitted returns the tiles of an arrangement as they lie in their slots, and a fitting that covers them all.
func (g *grid) fitted(a arrangement) (tiles []placed, largest fitting) {
	for _, t := range a.tiles {
		f := g.fit(t.class, a.slot)
		if g.use == outline.Hint { // the windows of a page have one cell
			f = t.fit(g.place, a.slot, a.cell)
		}
		tiles, largest = append(tiles, placed{tile: t, fitting: f}), largest.covering(f)
	}
	if g.part.Mixed { // the slots stay where they are from page to page
		for _, t := range g.usual {
			largest = largest.covering(g.fit(t.class, a.slot))
		}
	}
	largest.height = min(largest.height, a.slot.height)
	return tiles, largest
}

// addTiles adds a page of tiles below a heading, in rows and columns that hold the largest.
// Room that they leave widens the gaps between them, up to a point, and then goes around the whole.
func (g *grid) addTiles(heading frame.Frame, a arrangement) {
	top, isLeft := g.below(heading), g.Facing && len(g.pages)%2 == 1
	tiles, largest := g.fitted(a)
	left, across := spread(g.width, a.cols, largest.width, g.gap+gapAcross*largest.width)
	above, down := spread(g.height-top, a.rows, largest.height, g.gap+gapDown*largest.height)
	if top > 0 || g.use != outline.Puzzle && g.perPage != 1 {
		above = min(above, g.gap)
	}
	if isLeft {
		left += g.Width - g.width // past the tab
	}
	for i := range tiles {
		t := &tiles[i]
		level := min(largest.head-t.head, largest.height-t.height) // with the other boards' tops
		t.at = frame.Point{X: left + float64(i%a.cols)*across, Y: top + spareAbove*above + float64(i/a.cols)*down + level}
		switch spare := largest.width - t.width; {
		case t.place == layouts.Beside && isLeft:
			t.at.X += spare
		case t.place != layouts.Beside && g.use == outline.Puzzle:
			t.at.X += spare / 2
		}
		if t.Nth <= 1 {
			g.spots[target{g.use, t.Entry.Number}] = spot{len(g.pages), t.at.Y}
		}
	}
	g.pages = append(g.pages, page{numbered: true, tiles: a.tiles, draw: func() frame.Frame {
		body := frame.Placed(heading, 0, 0)
		for _, t := range tiles {
			set := t.draw(g.picture(t.tile, t.cell), t.fitting, isLeft)
			if t.OpensMonth && g.part.Kind == outline.Section {
				set.Bookmark = &frame.Bookmark{Title: g.text.Month(t.Entry.Date), Level: 1}
			}
			body.Put(set, t.at.X, t.at.Y)
		}
		if g.width < g.Width {
			body.Add(g.tabs(a.tiles, top, isLeft))
		}
		return body
	}})
}

// spread returns the start and the pitch of so many things of a size, in the middle of a length and with gaps no wider than some.
func spread(length float64, count int, size, widestGap float64) (start, pitch float64) {
	spare, gaps := length-float64(count)*size, float64(max(count-1, 0))
	gap := min(spare/max(gaps, 1), widestGap)
	return (spare - gap*gaps) / 2, size + gap
}
