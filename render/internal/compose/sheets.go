package compose

import (
	"slices"

	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// loosePuzzles plans puzzles below the rules in brief.
func (c *composer) loosePuzzles(part *outline.Part) {
	g := c.puzzleGrid(part, c.Height)
	g.plan(c.set(c.column("rules", c.Width), part.Text), g.tiles)
}

// dailyPuzzles plans a day's puzzles with the rules. If the layout has room, they and
// their answers are the two sides of one sheet, with a board in each quarter.
func (c *composer) dailyPuzzles(part *outline.Part) {
	const quarters, rulesGapEms = 4, 0.6
	key := &c.text.Parts[1]
	part.PerPage, key.PerPage = quarters, quarters
	g := c.puzzleGrid(part, c.Height)
	c.keyGap = g.gap
	if !g.fits() || !c.answerGrid(key).fits() {
		part.PerPage, key.PerPage = 0, 0
		g = c.puzzleGrid(part, c.Height)
	}
	heading := c.heading(part, c.Width, "")
	if part.PerPage == 0 || len(g.tiles) != quarters-1 {
		g.plan(slices.Concat(heading, frame.Spaced(rulesGapEms*c.Em, c.set(c.column("body", c.measure), part.Text[:1])...)), g.tiles)
		return
	}
	g.plan(heading, g.tiles)
	puzzles := c.pages[0].draw
	c.pages[0].draw = func() frame.Frame { return c.withRules(puzzles(), part) }
}

// withRules fills the quarter that three puzzles leave with as much of the rules as it holds.
func (c *composer) withRules(body frame.Frame, part *outline.Part) frame.Frame {
	const riseEms = 0.3 // which brings the first line's letters level with the board beside them
	boards := frame.Page{Items: body.Items}.Marks()
	if len(boards) < len(part.Tiles) {
		return body
	}
	above, beside := boards[1].Box, boards[2].Box
	rules := c.set(c.column("rules", above.Width()), part.Text)
	if text := frame.Pages(rules, c.Height-beside.Top, c.Height-beside.Top); above.Left > beside.Right && text != nil {
		body.Put(frame.Stack(text[0]...), above.Left, beside.Top-riseEms*c.Style("rules").Size)
	}
	return body
}
