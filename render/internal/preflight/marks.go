package preflight

import (
	"cmp"
	"fmt"
	"math"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// checkMarks holds type, lines and images to the limits that are the same inside and on the cover, and passes on each
// flat colour. It returns how many marks have a colour that is neither grey nor in the space that is allowed.
func (r *report) checkMarks(items []frame.Item, allowed frame.Space, checkInk func(frame.Color)) (foreign float64) {
	smallType := rule{name: "small-type", subject: "the smallest type", unit: points, hint: "Raise text_size in the layout, or shorten the text."}
	if r.Layout.MinTextSize > r.Printer.MinTextSize {
		smallType.owner = theLayout
	}
	thinLine := rule{name: "thin-line", subject: "the thinnest line", unit: points, hint: "Lower per_page, so that boards are drawn larger."}
	isForeign := func(c frame.Color) bool {
		return c.Space != frame.NoColor && c.Space != frame.GreySpace && c.Space != allowed
	}
	for item := range frame.Walk[frame.Item](items) {
		var fill, line frame.Color
		switch item := item.(type) {
		case frame.Text:
			fill = item.Fill()
			r.atLeast(float64(max(r.Layout.MinTextSize, r.Printer.MinTextSize)), item.Size, smallType)
		case frame.Image:
			fill.Space = item.Space
			r.checkResolution(item)
		case frame.Path:
			fill = item.Fill
			if item.Stroke.Visible() {
				line = item.Stroke.Color
				r.atLeast(float64(r.Printer.MinLine), item.Stroke.Width, thinLine)
			}
		}
		checkInk(fill)
		checkInk(line)
		if isForeign(fill) || isForeign(line) {
			foreign++
		}
	}
	return foreign
}

// checkResolution reports each image apart, since each needs its own number of pixels.
func (r *report) checkResolution(image frame.Image) {
	limit := float64(frame.PrintDPI)
	if r.Printer.Name == "" {
		limit /= 2 // enough for a home printer or a screen
	}
	perPoint := limit / float64(layouts.Inch)
	width, height := image.Box.Width()*perPoint, image.Box.Height()*perPoint // in pixels
	found := frame.Rounded(limit*min(float64(image.Width)/width, float64(image.Height)/height), 0)
	hint := fmt.Sprintf("It will look blurred. Use an image of at least %.0fx%.0f pixels, or print it smaller.", math.Ceil(width-tolerance), math.Ceil(height-tolerance))
	r.atLeast(limit, found, rule{name: "image-resolution", subject: "the resolution of " + image.Name,
		owner: cmp.Or(r.Printer.Name, "a sharp page"), unit: dpi, warns: found >= limit/3, hint: hint})
}
