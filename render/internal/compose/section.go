package compose

import (
	"cmp"
	"errors"
	"slices"

	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// section opens with a divider, or with a heading above its first boards. A book's only section has no divider.
func (c *composer) section(part *outline.Part) {
	const textGapEms = 0.5
	g, headed := c.grids[part.Anchor], *part
	if g.other != nil && g.place != c.captionPlace {
		g = g.other
	}
	byMonth := c.Months == "pages" && part.Tiles[0].OpensMonth
	if byMonth { // the first month is named in the section's heading, and not in a second one below it
		headed.Facts = append(slices.Clip(part.Facts), c.text.Month(part.Tiles[0].Entry.Date))
	}
	heading := slices.Concat(c.heading(&headed, c.Width, "section"), frame.Spaced(textGapEms*c.Em, c.set(c.column("body", c.measure), part.Text)...))
	top := g.below(frame.Stack(heading...))
	switch isAlone := top < g.height/2 && len(g.paginate(g.tiles, top)[0].tiles) == 0; { // the first boards need a whole page
	case part.Number > 0 && !c.text.Spec.Omit.Dividers && (c.Openers || isAlone):
		c.stack(c.Divider, part)
		heading = nil
	case isAlone && part.Text == nil: // it would be a divider in all but name
		heading = nil
	}
	for _, tiles := range slice.Runs(g.tiles, func(_, t tile) bool { return !byMonth || !t.OpensMonth }) {
		if byMonth && heading == nil {
			heading = c.heading(&outline.Part{Title: c.text.Month(tiles[0].Entry.Date)}, c.Width, "section")
		}
		g.plan(heading, tiles)
		heading = nil
	}
}

// chooseGrids gives each section its grid, or returns the problems of all whose boards do not fit. It also chooses the place
// for captions that most puzzles prefer, unless only the other can be kept throughout the book without costing a page.
func (c *composer) chooseGrids() error {
	var problems diag.Problems
	preferred := map[layouts.Place]int{} // by so many puzzles
	needed := map[layouts.Place]int{}    // 1 if a section can have no other
	for i := range c.text.Parts {
		if part := &c.text.Parts[i]; part.Kind == outline.Section {
			g := c.puzzleGrid(part, c.Height)
			found, _ := errors.AsType[diag.Problems](g.check())
			c.grids[part.Anchor], problems = g, append(problems, found...)
			preferred[g.place] += len(g.tiles)
			if g.other == nil {
				needed[g.place] = 1
			}
		}
	}
	if problems != nil {
		return problems
	}
	c.captionPlace = slices.MaxFunc([]layouts.Place{layouts.Above, layouts.Beside}, func(a, b layouts.Place) int {
		return cmp.Or(needed[a]-needed[b], preferred[a]-preferred[b])
	})
	return nil
}
