package web

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"pearlbook/fonts"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// Ratios of contrast, as WCAG measures them.
const linkContrast, inkContrast, darkPageContrast = 6, 10, 14

// designStyle returns a design's fonts, colours and boards as the variables that the style sheets use.
// Inks are its colours as boards are drawn in them.
func designStyle(d *layouts.Design, inks map[string]frame.Color) string {
	look, page, accent := &d.Board, d.Colors["screen"], d.Colors["accent"]
	day := map[string]any{
		"paper": page, "card": d.Colors["paper"], "board": d.Colors["paper"],
		"ink": d.Colors["ink"].Legible(page, inkContrast), "quiet": d.Colors[look.Known.Color].Legible(page, linkContrast),
		"white-pearl": d.Colors[look.White], "pearl-size": look.Pearl, "grid-style": variable(look.Style),
		"text": variable(d.Fonts.Text), "display": variable(d.Fonts.Display),
		"sans": variable(cmp.Or(fonts.Families[d.Fonts.Display].Sans, d.Fonts.Display)), // for controls and the labels on boards
	}
	// By night the page must be dark enough for light text, and the board a middle tone that shows both kinds of pearl.
	darkest, lightest := layouts.Color{}, layouts.Color{math.MaxUint8, math.MaxUint8, math.MaxUint8}
	nightPage := d.Colors["night_screen"].Legible(lightest, darkPageContrast)
	nightBoard := d.Colors["night_board"].Legible(lightest, linkContrast).Legible(darkest, layouts.ArtContrast)
	night := map[string]any{"paper": nightPage, "board": nightBoard}
	if slices.Min(accent[:]) != slices.Max(accent[:]) { // links and buttons need a colour, so a grey leaves them their own
		day["design-accent"], night["design-accent"] = accent.Legible(page, layouts.TextContrast), accent.Legible(nightPage, linkContrast)
	}
	for name, line := range look.Lines() {
		day[name+"-weight"], day[name+"-color"] = frame.Number(line.Weight.In(cell, cell)/cell), paint(inks[line.Color])
	}
	day["rim-color"] = d.Colors[look.Rim.Color] // pearls are the same by night
	for name, c := range d.Colors {
		// By night a colour turns light, and the paler it is on paper, the more of the board shows through.
		paleness := float64(color.GrayModel.Convert(inks[name].RGB()).(color.Gray).Y) / math.MaxUint8
		night[inkName(inks[name])] = c.Legible(nightBoard, layouts.TextContrast).Mix(nightBoard, paleness)
	}
	return fmt.Sprintf(":root {\n%s}\n\n@media screen and (prefers-color-scheme: dark) {\n:root {\n%s}\n}\n\n", variables(day), variables(night))
}

func variable(name string) string { return "var(--" + name + ")" }

func variables(values map[string]any) string {
	var css strings.Builder
	for _, name := range slices.Sorted(maps.Keys(values)) {
		fmt.Fprintf(&css, "  --%s: %v;\n", name, values[name])
	}
	return css.String()
}

func inkName(c frame.Color) string {
	rgb := c.RGB()
	return fmt.Sprintf("%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

// paint returns a colour as CSS that follows dark mode.
func paint(c frame.Color) string { return fmt.Sprintf("var(--%[1]s, #%[1]s)", inkName(c)) }
