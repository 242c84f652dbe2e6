package compose

import (
	"cmp"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

func (c *composer) answers(part *outline.Part) {
	const noteGapEms = 0.3
	g, note := c.answerGrid(part), c.set(c.column("detail", c.Width), part.Text)
	g.plan(c.keyHeading(part, slices.Concat(c.heading(part, c.Width, ""), frame.Spaced(noteGapEms*c.Em, note...))), g.tiles)
}

// answerGrid holds a small board for every puzzle. Boards of up to 12 columns share one shape.
func (c *composer) answerGrid(part *outline.Part) *grid {
	const (
		mostOfLeast, mostOfPuzzles, mostIfAsked = 2.2, 0.7, 1.5 // the largest cell, against the least and a puzzle's
		narrowestCells, narrowestEms            = 12, 10
		comfortableEms                          = 0.95                            // of the captions, so that the cells of large print grow with its type
		largestComfortable                      = float64(6 * layouts.Millimetre) // for a design that asks for the largest cells
		belowHeading                            = 0.7
		gapEms, gapOfWidth                      = 1.3, 0.036
	)
	g, em, puzzleCell := c.newGrid(part, c.Answers), c.Style("caption", "key").Size, float64(c.Layout.Cell)
	g.least, g.leastShare = float64(c.Layout.MinAnswerCell), belowHeading
	g.comfortable, g.most = max(g.least, comfortableEms*em), max(mostOfLeast*g.least, mostOfPuzzles*puzzleCell)
	if c.Cells == "largest" {
		g.comfortable = max(g.comfortable, largestComfortable)
	}
	if g.perPage > 0 || c.Cells == "largest" {
		g.most = max(g.most, mostIfAsked*puzzleCell)
	}
	g.narrowest, g.gap = max(narrowestCells*g.least, narrowestEms*em), cmp.Or(c.keyGap, min(gapEms*c.Em, gapOfWidth*c.Width))
	return g
}
