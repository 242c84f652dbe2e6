package compose

import (
	"slices"
	"strconv"
	"strings"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// titled returns a chapter of text below its heading, which stands a little way down the page.
func (c *composer) titled(part *outline.Part, text []frame.Frame) []frame.Frame {
	const dropOfHeight, belowEms = 0.03, 1.8
	drop := frame.Frame{Height: dropOfHeight * c.Height, Flow: frame.Flow{Keep: true}}
	return slices.Concat([]frame.Frame{drop}, c.heading(part, c.measure, ""), frame.Spaced(belowEms*c.Em, text...))
}

// heading returns the design's heading for a part. A role may refine the style of its title.
func (c *composer) heading(part *outline.Part, width float64, refine string) []frame.Frame {
	const mostLines = 2
	fields := c.partFields(part)
	return frame.Kept(c.Stack(c.Heading, width, c.Height, func(name string) look.Field {
		f := fields(name)
		if name == "heading" {
			f.Refine, f.Lines = refine, mostLines
		}
		return f
	})...)
}

// partFields returns what the slots of a title page, a divider or a heading may show.
func (c *composer) partFields(part *outline.Part) look.Fields {
	return func(name string) look.Field {
		switch {
		case name == "heading" || name == "title" && part.Kind == outline.TitlePage:
			return look.Field{Text: part.Title, Role: frame.Heading(1)}
		case name == "detail":
			return look.Field{Text: c.detail(part.Facts)}
		case name == "part" && part.Number > 0:
			return look.Field{Text: c.text.Get("section_number", "number", part.Number)}
		case name == "part_number" && part.Number > 0:
			return look.Field{Text: strconv.Itoa(part.Number)}
		case name == "marks":
			return look.Field{Difficulty: part.Difficulty}
		case name == "text":
			return look.Field{Picture: c.dividerText(part.Text)}
		case name == "logo" && part.Logo != nil:
			return look.Field{Picture: c.logo(part.Logo)}
		case (name == "ornament" || name == "board") && part.Ornament != nil:
			return look.Field{Picture: c.ornament(*part.Ornament, name == "board"), Yields: true}
		}
		return look.Field{Text: c.text.BookField(name)}
	}
}

// detail joins some facts into a line.
func (c *composer) detail(facts []string) string {
	if _, missing := c.Style("detail").Face.Missing("·"); missing {
		return strings.Join(facts, ", ")
	}
	return strings.Join(facts, "\u00a0\u00a0·\u00a0 ")
}

// stack plans a page of a design's slots, within its border if it has one.
func (c *composer) stack(design layouts.Stack, part *outline.Part) {
	const paddingOfWidth = 0.06
	room := frame.Box(0, 0, c.Width, c.Height)
	border, reach := c.Border(design.Border, c.Width, c.head+c.Height+c.foot)
	if reach > 0 {
		room = frame.Box(0, -c.head, border.Width, border.Height).Inset(reach + paddingOfWidth*c.Width)
	}
	c.display(c.Stack(design, room.Width(), room.Height(), c.partFields(part)), room, border)
}
