package compose

import (
	"slices"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// The sizes of titles, in ems.
const chapterEms, sectionEms = 2.2, 1.7

// chapterTitle starts a chapter of text, a little way down its page.
func (c *composer) chapterTitle(title string, width float64) []typeset.Box {
	drop := typeset.Box{Height: 0.03 * c.height}
	return typeset.Kept(slices.Concat([]typeset.Box{drop}, c.heading(title, "", width, chapterEms))...)
}

// heading is a title of some ems above a rule, with a detail at the right if there is
// room for it there, and otherwise below the rule.
func (c *composer) heading(title, detail string, width, ems float64) []typeset.Box {
	const largestOfWidth = 0.075
	style := typeset.Display(c.Faces, min(ems*c.em, max(largestOfWidth*c.width, c.em))).Shrunk(title, width, 2, c.em)
	lines, small := style.Text(title, width), c.small()
	if len(lines) == 1 && style.Width(title)+2*c.em+small.Width(detail) <= width {
		lines[0].Put(small.Aligned(typeset.Right).Line(detail, width), 0, style.Baseline()-small.Baseline())
		detail = ""
	}
	return slices.Concat(lines, []typeset.Box{c.rule(width)}, typeset.Spaced(0.3*c.em, small.Text(detail, width)...))
}

func (c *composer) rule(width float64) typeset.Box {
	stroke := c.pen.Stroke(0.06*c.em, 1)
	line := page.Line(stroke, page.Point{Y: stroke.Width / 2}, page.Point{X: width, Y: stroke.Width / 2})
	return typeset.Box{Items: []page.Item{line}, Height: stroke.Width, Space: 0.2 * c.em}
}
