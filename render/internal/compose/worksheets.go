package compose

import (
	"slices"
	"strconv"

	"pearlbook/book/text"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// worksheets adds a section's sheets. Its boards are planned for the room below what every sheet repeats, which
// starts in the band of a running head, since a sheet has none. Where the rules would leave no room for even one board,
// as in large type on a small page, they come first on a page of their own. If that is not enough, so does the intro.
func (c *composer) worksheets(part *outline.Part) {
	const gapEms = 1.3
	column, gap := c.column("body", c.Width), gapEms*c.Em
	name, rules, intro := frame.Spaced(gap, c.nameAndDate()), frame.Spaced(gap, column.Strip(part.Rules)), frame.Spaced(c.Em, c.set(column, part.Text)...)
	head := func(sheet string) frame.Frame {
		numbered := *part
		numbered.Facts = append(slices.Clip(part.Facts), c.text.Get("sheet_number", "page", sheet))
		return frame.Stack(slices.Concat(c.heading(&numbered, c.Width, "section"), name, rules, intro)...)
	}
	var g *grid
	var top float64
	leavesRoom := func() bool {
		top = head(c.widestPage).Height + gap - c.head
		g = c.puzzleGrid(part, c.Height+c.foot-top)
		return g.arrangeFor(1, g.classes).cell > 0
	}
	if !leavesRoom() {
		opening := frame.Spaced(gap, c.set(column, []text.Block{{Kind: text.Figures, Figures: part.Rules}})...)
		rules = nil
		if !leavesRoom() {
			opening, intro = append(opening, intro...), nil
			leavesRoom()
		}
		c.flow(append(c.heading(part, c.Width, "section"), opening...), 0)
	}
	start := len(c.pages)
	g.plan(nil, g.tiles)
	for i, boards := range c.pages[start:] {
		c.pages[start+i] = page{draw: func() frame.Frame {
			body := frame.Placed(head(strconv.Itoa(start+i+1)), 0, -c.head)
			body.Put(boards.draw(), 0, top)
			return body
		}}
	}
}

// nameAndDate is a line with room to write a name and a date.
func (c *composer) nameAndDate() frame.Frame {
	const nameShare, gapEms = 0.62, 1.5
	style := c.Style("sheet")
	blank := func(label string, width float64) frame.Frame {
		f := look.Field{Text: c.text.Get(label), Style: style}
		f.Drawing = c.blank(max(width-f.Width(), width/2), style.Size)
		return f.Set(width, typeset.Left)
	}
	return frame.Row(c.Width, blank("sheet_name", nameShare*c.Width), frame.Fill(1), blank("sheet_date", (1-nameShare)*c.Width-gapEms*c.Em))
}
