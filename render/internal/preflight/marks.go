package preflight

import (
	"cmp"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// Rules are what an edition is held to.
type Rules struct {
	Layout  layouts.Layout    // as the pages were composed
	Printer printshop.Printer // zero for a home printer or a screen
	Paper   string
}

// Whose limit a finding quotes when it is not a printer's.
const theLayout = "the layout"

// checkMarks measures type and lines, which are held to the same limits inside and on the cover.
func (r *report) checkMarks(pages []page.Page, rules Rules) {
	printer := rules.Printer
	smallType := rule{name: "small-type", severity: Error, subject: "the smallest type", unit: points,
		owner: theLayout, limit: float64(rules.Layout.MinTextSize), hint: "Raise text_size in the layout, or shorten the text."}
	if printer.MinTextSize >= rules.Layout.MinTextSize {
		smallType.owner, smallType.limit = cmp.Or(printer.Name, theLayout), float64(printer.MinTextSize)
	}
	types := r.add(smallType)
	lines := r.add(rule{name: "thin-line", severity: Error, subject: "the thinnest line", unit: points,
		owner: printer.Name, limit: float64(printer.MinLine), hint: "Lower per_page, so that boards are drawn larger."})
	for i, p := range pages {
		for item := range page.Leaves(p.Items) {
			if text, isText := item.(page.Text); isText {
				types.measure(i+1, text.Size)
			}
			if _, stroke := paintOf(item); stroke.Visible() {
				lines.measure(i+1, stroke.Width)
			}
		}
	}
}

func paintOf(item page.Item) (fill page.Color, stroke page.Stroke) {
	switch item := item.(type) {
	case page.Path:
		return item.Fill, item.Stroke
	case page.Circles:
		return item.Fill, item.Stroke
	case page.Grid:
		stroke = item.Stroke
	case page.Dots:
		fill = item.Fill
	case page.Text:
		fill = item.Fill()
	}
	return fill, stroke
}

// colorsOf returns the colours that an item is painted in, an image's apart.
func colorsOf(item page.Item) []page.Color {
	fill, stroke := paintOf(item)
	return slices.DeleteFunc([]page.Color{fill, stroke.Color}, func(c page.Color) bool { return c.Space == page.NoColor })
}

// countOutside returns how many of the items use a colour space other than grey and one more.
func countOutside(items []page.Item, allowed page.Space) float64 {
	foreign := func(s page.Space) bool { return s != page.GreySpace && s != allowed }
	n := 0.0
	for item := range page.Leaves(items) {
		image, isImage := item.(page.Image)
		if isImage && foreign(image.Space) || slices.ContainsFunc(colorsOf(item), func(c page.Color) bool { return foreign(c.Space) }) {
			n++
		}
	}
	return n
}
