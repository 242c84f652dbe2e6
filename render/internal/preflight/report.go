// Package preflight measures composed pages against a printer's rules and their own layout.
package preflight

import (
	"fmt"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/page"
)

// The severities. An error keeps the file from being written.
const (
	Error   = "error"
	Warning = "warning"
)

// Finding is a broken rule, at the page where it is broken worst. render.Finding explains the fields.
type Finding struct {
	Severity string
	Page     int
	Cover    bool
	Rule     string
	Message  string
	Found    string
	Limit    string
	Hint     string
}

// rule is a limit on something that can be measured.
type rule struct {
	name     string
	severity string
	subject  string // what is measured, such as "the smallest type"
	owner    string // who sets the limit
	limit    float64
	atMost   bool // the limit is an upper one
	unit     func(float64) string
	hint     string
}

// gauge keeps the worst breach of one rule, so that a fault on every page is reported once.
type gauge struct {
	rule
	worst     float64
	worstPage int
	pages     int // how many break the rule
	lastPage  int
}

// report is the gauges of one file.
type report []*gauge

func (r *report) watch(limit rule) *gauge {
	g := &gauge{rule: limit}
	*r = append(*r, g)
	return g
}

// tolerance is less than a PDF's numbers can show.
const tolerance = 0.004

// measure records a value on a page, which counts from 1.
func (g *gauge) measure(number int, value float64) {
	if !g.worse(value, g.limit) {
		return
	}
	if g.pages == 0 || g.worse(value, g.worst) {
		g.worst, g.worstPage = value, number
	}
	if number != g.lastPage {
		g.pages, g.lastPage = g.pages+1, number
	}
}

func (g *gauge) worse(a, b float64) bool {
	if g.atMost {
		return a > b+tolerance
	}
	return a < b-tolerance
}

func (r report) findings() []Finding {
	var findings []Finding
	for _, g := range r {
		// The printer's error says all that the layout's warning on the same measure would.
		if g.pages > 0 && !slices.ContainsFunc(r, g.outrankedBy) {
			findings = append(findings, g.finding())
		}
	}
	return findings
}

func (g *gauge) outrankedBy(h *gauge) bool {
	return g.severity == Warning && h.severity == Error && h.subject == g.subject && h.pages > 0
}

func (g *gauge) finding() Finding {
	found, limit, bound := g.unit(g.worst), g.unit(g.limit), "needs at least"
	if g.atMost {
		bound = "allows at most"
	}
	message := fmt.Sprintf("%s is %s, and %s %s %s", g.subject, found, g.owner, bound, limit)
	if g.pages > 1 {
		message += fmt.Sprintf(" (%d pages break this rule)", g.pages)
	}
	return Finding{Severity: g.severity, Page: g.worstPage, Rule: g.name, Message: message, Found: found, Limit: limit, Hint: g.hint}
}

func unit(suffix string, size layouts.Length, decimals int) func(float64) string {
	return func(v float64) string { return string(page.AppendNumber(nil, v/float64(size), decimals)) + suffix }
}

var (
	inches      = unit(" in", layouts.Inch, 4)
	millimetres = unit(" mm", layouts.Millimetre, 3)
	points      = unit(" pt", layouts.Point, 3)
	percent     = unit("%", 1, 1)
	dpi         = unit(" dpi", 1, 0)
	count       = unit("", 1, 0)
)
