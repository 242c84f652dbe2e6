package preflight

import (
	"cmp"
	"fmt"

	"pearlbook/layouts"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// Interior checks a book's pages. The first is a right-hand page.
func Interior(pages []page.Page, rules Rules) []Finding {
	var r report
	r.checkMargins(pages, rules)
	r.checkMarks(pages, rules)
	r.checkCells(pages, rules.Layout)
	if rules.Printer.Name == "" {
		return r.findings()
	}
	r.checkPageCount(len(pages), rules)
	r.checkBlanks(pages, rules.Printer)
	r.checkFeatures(pages, rules.Printer)
	return append(checkTrim(pages[0], rules.Printer), r.findings()...)
}

// overhang is how far ink may stray from where it was set: the tail of an italic f, or half of a stroke.
func overhang(l layouts.Layout) layouts.Length { return max(l.TextSize, l.MinTextSize) / 4 }

func (r *report) checkMargins(pages []page.Page, rules Rules) {
	printer, own := rules.Printer, rules.Layout.Margins
	sides := []struct {
		name            string
		required, asked layouts.Length
	}{
		{"top", printer.Margin, own.Top}, {"bottom", printer.Margin, own.Bottom},
		{"inside", printer.Inside(len(pages)), own.Inside}, {"outside", printer.Margin, own.Outside},
	}
	var required, asked [4]*check
	for i, side := range sides {
		margin := rule{name: "margin", subject: "the " + side.name + " margin free of ink", unit: inches}
		margin.severity, margin.owner, margin.limit = Error, cmp.Or(printer.Name, "the paper's edge"), float64(side.required)
		margin.hint = fmt.Sprintf("Widen margins.%s in the layout, or shorten the text that runs into it.", side.name)
		required[i] = r.add(margin)
		margin.severity, margin.owner, margin.limit = Warning, theLayout, float64(side.asked-overhang(rules.Layout))
		margin.hint = "Shorten the text that runs into the margin."
		asked[i] = r.add(margin)
	}
	for i, p := range pages {
		ink := page.Bounds(p.Items)
		if ink == (page.Rect{}) {
			continue
		}
		inside, outside := ink.Left, p.Width-ink.Right
		if isLeftHand := i%2 == 1; isLeftHand {
			inside, outside = outside, inside
		}
		for side, free := range []float64{ink.Top, p.Height - ink.Bottom, inside, outside} {
			required[side].measure(i+1, free)
			asked[side].measure(i+1, free)
		}
	}
}

func (r *report) checkCells(pages []page.Page, l layouts.Layout) {
	cell := rule{name: "small-cell", severity: Error, owner: theLayout, unit: millimetres}
	cell.subject, cell.limit = "a puzzle's cell", float64(l.MinCell)
	cell.hint = "Lower per_page, choose a larger layout, or lower its min_cell."
	toSolve := r.add(cell)
	cell.subject, cell.limit = "the cell of an answer or hint", float64(l.MinAnswerCell)
	cell.hint = "Lower answers.per_page, choose a larger layout, or lower its min_answer_cell."
	toRead := r.add(cell)
	for i, p := range pages {
		for _, board := range p.Boards {
			switch board.Use {
			case page.Puzzle:
				toSolve.measure(i+1, board.Cell)
			case page.Answer, page.Hint:
				toRead.measure(i+1, board.Cell)
			}
		}
	}
}

func checkTrim(p page.Page, printer printshop.Printer) []Finding {
	trim := printshop.Size{Width: layouts.Length(p.Width), Height: layouts.Length(p.Height)}
	if printer.Trims(trim) {
		return nil
	}
	size := func(s printshop.Size) string {
		return page.Number(float64(s.Width/layouts.Inch)) + "x" + page.Number(float64(s.Height/layouts.Inch)) + " in"
	}
	found, limit := size(trim), size(printer.SmallestTrim)+" to "+size(printer.LargestTrim)
	return []Finding{{Severity: Error, Page: 1, Rule: "trim", Found: found, Limit: limit,
		Message: fmt.Sprintf("the page is %s, and %s prints %s", found, printer.Name, limit),
		Hint:    "Give this edition a layout such as 6x9 or 8.5x11."}}
}

func (r *report) checkPageCount(pages int, rules Rules) {
	printer, n := rules.Printer, float64(pages)
	total := rule{name: "page-count", severity: Error, subject: "the page count", owner: printer.Name, unit: count}
	total.limit, total.hint = float64(printer.MinPages), "Add puzzles, lower per_page, or turn on hints."
	r.add(total).measure(pages, n)
	total.limit, total.hint = float64(pages+pages%2), "Add a blank page: a leaf has two sides."
	r.add(total).measure(pages, n)
	if most := printer.MaxPages(rules.Paper, printshop.Size{Width: rules.Layout.Width, Height: rules.Layout.Height}); most > 0 {
		total.limit, total.atMost, total.hint = float64(most), true, "Raise per_page, or split the book into volumes."
		r.add(total).measure(pages, n)
	}
}

func (r *report) checkBlanks(pages []page.Page, printer printshop.Printer) {
	blanks := rule{name: "blank-pages", owner: printer.Name, atMost: true, unit: count}
	if printer.LastPageBlank {
		blanks.severity, blanks.subject, blanks.hint = Error, "the number of marks on the last page", "End the book with a blank page."
		r.add(blanks).measure(len(pages), float64(len(pages[len(pages)-1].Items)))
	}
	if printer.MaxBlankRun == 0 {
		return
	}
	blanks.severity, blanks.subject, blanks.limit = Warning, "the number of blank pages in a row", float64(printer.MaxBlankRun)
	blanks.hint = "Change a section's count or per_page, so that the pages fall differently."
	runs, run := r.add(blanks), 0.0
	for i, p := range pages {
		run++
		if len(p.Items) > 0 {
			run = 0
		}
		runs.measure(i+1, run)
	}
}

func (r *report) checkFeatures(pages []page.Page, printer printshop.Printer) {
	greys := r.add(rule{name: "light-grey", severity: Error, subject: "the lightest grey", owner: printer.Name,
		limit: printer.MinGrey, unit: percent, hint: "A lighter tint may print as blank paper; darken it."})
	colors := r.add(rule{name: "color", severity: Error, subject: "the number of marks in colour", owner: printer.Name,
		atMost: true, unit: count, hint: "Keep the interior in black and grey."})
	links := r.add(rule{name: "links", severity: Error, subject: "the number of links and bookmarks", owner: printer.Name,
		atMost: true, unit: count, hint: "Keep links and bookmarks for an edition whose target is screen."})
	for i, p := range pages {
		colors.measure(i+1, countOutside(p.Items, page.GreySpace))
		links.measure(i+1, float64(len(p.Links)+len(p.Bookmarks)))
		for item := range page.Leaves(p.Items) {
			for _, c := range colorsOf(item) {
				if c.Space == page.GreySpace && c != page.White {
					greys.measure(i+1, 100*c.Ink())
				}
			}
		}
	}
}
