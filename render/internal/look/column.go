package look

import (
	"pearlbook/layouts"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/typeset"
)

// Column returns a column for blocks of text in a role, no wider than a width or than is easy to read.
// Its other styles, such as those of headings, are larger or smaller with that role's.
func (l *Look) Column(role string, width float64) flow.Column {
	body := l.Style(role).Style
	style := func(name string) typeset.Style {
		s := l.Style(role, name).Style
		if size := l.Text[name].Size; size != (layouts.Measure{}) {
			s.Size = max(l.Across(size)*body.Size/l.Em, l.MinText)
		}
		return s
	}
	pen := l.Pen
	pen.NumberFace, pen.LetterFace, pen.MinText = l.font("label").Face, l.font("heading").Face, l.MinText
	return flow.Column{
		Body: body, Headings: [3]typeset.Style{style("heading1"), style("heading2"), style("heading3")}, Caption: style("figure"),
		Quotation: style("quotation"), Note: style("note"), Table: style("table"), TableHead: style("table_head"), Rule: l.Stroke("table"),
		Width: min(width, flow.Measure(l.font("regular").Face, body.Size)), Height: l.Height, Pen: pen,
	}
}
