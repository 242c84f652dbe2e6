package preflight

import (
	"cmp"
	"math"
	"slices"

	"pearlbook/book/spec"
	"pearlbook/layouts"
	"pearlbook/render/internal/printshop"
)

// siteColors are the colours of a design that are never printed.
var siteColors = []string{"screen", "night_screen", "night_board"}

// Design finds the keys of a resolved spec's design that ask for what a printer cannot print. Only plain lengths and
// true greys can: a measure that follows the page, and a colour, are adapted to the printer as they are to the page.
func Design(s *spec.Spec, printer printshop.Printer, withCover bool) []Finding {
	d, r := s.Design, report{Rules: Rules{Printer: printer}}
	length := func(name, key string, m layouts.Measure, least layouts.Length) {
		if given, isPlain := m.Fixed(); isPlain {
			r.atLeast(float64(least), float64(given), rule{name: name, subject: key, unit: points,
				hint: "Raise it, or give it in em or %, which each printer's edition raises as far as it must."})
		}
	}
	styles := func(prefix string, text map[string]layouts.TextStyle, rules map[string]layouts.Rule) {
		for name, style := range text {
			length("small-type", prefix+"text."+name+".size", style.Size, printer.MinTextSize)
		}
		for name, line := range rules {
			length("thin-line", prefix+"rules."+name+".weight", line.Weight, printer.MinLine)
		}
	}
	if styles("", d.Text, d.Rules); withCover {
		styles("cover.", d.Cover.Text, d.Cover.Rules)
	}
	for name, line := range d.Board.Lines() {
		length("thin-line", "board."+name+".weight", line.Weight, printer.MinLine)
	}
	for name, c := range d.Colors {
		if c[0] == c[1] && c[1] == c[2] && c[0] < math.MaxUint8 && !slices.Contains(siteColors, name) {
			r.atLeast(printer.MinGrey, 100*(1-float64(c[0])/math.MaxUint8), rule{name: "light-grey", subject: "colors." + name, unit: percent,
				hint: "A lighter tint may print as blank paper. Darken it, or make it white."})
		}
	}
	slices.SortFunc(r.breaches, func(a, b breach) int { return cmp.Compare(a.subject, b.subject) })
	findings := r.findings()
	for i, b := range r.breaches {
		findings[i].Key, findings[i].Place = "design."+b.subject, s.Place("design."+b.subject).String()
	}
	return findings
}
