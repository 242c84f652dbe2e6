package compose

import (
	"slices"

	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// highOnPage is the share of the spare height that lies above a few lines on a page of their own.
const highOnPage = 0.3

func (c *composer) titlePage(part *outline.Part) {
	c.stack(c.TitlePage, part)
}

// copyright sets the small print at the foot of the title page's back.
func (c *composer) copyright(part *outline.Part) {
	c.alone(c.column("copyright", flow.Measure(&c.Look, "copyright", c.Width)), part, 0, 1)
}

func (c *composer) dedication(part *outline.Part) {
	column := c.column("dedication", c.measure)
	column.Align = typeset.Center
	c.alone(column, part, c.centred(), highOnPage)
}

// ownText sets one of the publisher's files. One with no heading has no page number.
func (c *composer) ownText(part *outline.Part) {
	switch column := c.column("body", c.measure); {
	case part.Title == "":
		c.alone(column, part, c.centred(), highOnPage)
	case part.TitleInText:
		c.flow(c.set(column, part.Text), c.centred())
	default:
		c.flow(c.titled(part, c.set(column, part.Text)), c.centred())
	}
}

// titled returns a chapter of text below its heading, which stands a little way down the page.
func (c *composer) titled(part *outline.Part, text []frame.Frame) []frame.Frame {
	const dropOfHeight, belowEms = 0.03, 1.8
	drop := frame.Frame{Height: dropOfHeight * c.Height, Flow: frame.Flow{Keep: true}}
	return slices.Concat([]frame.Frame{drop}, c.heading(part, c.measure, ""), frame.Spaced(belowEms*c.Em, text...))
}

// alone plans a page of text, set in from the left by x, with a share of its spare height above it.
func (c *composer) alone(column flow.Column, part *outline.Part, x, above float64) {
	frames := slices.Insert(frame.Spaced(0, c.set(column, part.Text)...), 0, frame.Fill(above))
	c.display(append(frames, frame.Fill(1-above)), frame.Box(x, 0, column.Width, c.Height), frame.Frame{})
}
