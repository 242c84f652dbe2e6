package preflight

import (
	"fmt"
	"math"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/impose"
)

// Cover checks the cover of a book of some pages.
func Cover(items []frame.Item, wrap impose.Wrap, pages int, rules Rules) []Finding {
	r := report{Rules: rules, page: 1}
	items = slices.DeleteFunc(slices.Clone(items), func(item frame.Item) bool { // a barcode's type is set by its standard, whatever the layout
		_, isFrame := item.(frame.Frame)
		return isFrame && clearance(item.Bounds(), wrap.Barcode) >= 0
	})
	r.checkInks(items)
	r.checkBarcode(items, wrap.Barcode)
	isLettered := r.checkCoverText(items, wrap, pages)
	findings := append(r.findings(), r.checkSpineWidth(layouts.Length(wrap.Spine.Width()), pages)...)
	if width := wrap.Spine.Width(); !isLettered && width > 0 && pages >= r.Printer.Cover.SpineTextFrom {
		found, limit := inches.of(width), inches.of(r.Printer.Cover.FoldInset(width))
		findings = append(findings, Finding{Severity: Warning, Rule: "spine-text", Found: found, Limit: limit,
			Message: fmt.Sprintf("the spine is left bare: at %s, it cannot hold the title in legible type %s from each fold", found, limit),
			Hint:    "The cover can be printed as it is. For a lettered spine, add pages or shorten a very long title."})
	}
	for i := range findings {
		findings[i].Cover, findings[i].Page = true, 1
	}
	return findings
}

// checkCoverText also reports whether the spine has text.
func (r *report) checkCoverText(items []frame.Item, wrap impose.Wrap, pages int) (isLettered bool) {
	for item, at := range frame.Walk[frame.Text](items) {
		if item.Bounds() == (frame.Rect{}) {
			continue
		}
		ink, spine := at.Rect(item.Bounds()), wrap.Spine
		room := max(clearance(ink, wrap.Back), clearance(ink, wrap.Front))
		if spine.Left < ink.Center().X && ink.Center().X < spine.Right {
			isLettered, room = true, min(ink.Top-spine.Top, spine.Bottom-ink.Bottom)
			r.atLeast(r.Printer.Cover.FoldInset(spine.Width()), min(ink.Left-spine.Left, spine.Right-ink.Right),
				rule{name: "spine-text", subject: "the room between the spine's text and a fold", unit: inches, hint: "Add pages, so that the spine is wider."})
			r.atLeast(float64(r.Printer.Cover.SpineTextFrom), float64(pages),
				rule{name: "spine-text", subject: "the page count of a book with text on its spine", hint: "Add pages, or leave the spine bare."})
		}
		r.atLeast(float64(r.Printer.Cover.TextInset), room,
			rule{name: "cover-text", subject: "the room between text and the cover's edge", unit: inches, hint: "Shorten the title or the blurb."})
	}
	return isLettered
}

// clearance returns the least room between a rectangle and the sides of one around it.
func clearance(inner, outer frame.Rect) float64 {
	return min(inner.Left-outer.Left, inner.Top-outer.Top, outer.Right-inner.Right, outer.Bottom-inner.Bottom)
}

// checkSpineWidth finds a spine that the spec gives, and that cannot fit the page count.
// Where the printer has no formula, it is held to the range of that printer's papers.
func (r *report) checkSpineWidth(given layouts.Length, pages int) []Finding {
	const play = layouts.Inch / 16 // a fold may wander this far anyway
	expected, known := r.Printer.Spine(r.Paper, pages)
	claim, hint := fmt.Sprintf("%s makes %d pages of %s paper", r.Printer.Name, pages, r.Paper), "Remove spine from the cover, and it is computed."
	if !known {
		expected = min(max(given, layouts.Length(pages)*r.Printer.Cover.ThinnestPage), layouts.Length(pages)*r.Printer.Cover.ThickestPage)
		claim = fmt.Sprintf("the nearest of %s's papers makes %d pages", r.Printer.Name, pages)
		hint = fmt.Sprintf("Copy spine from the printer's template for %d pages.", pages)
	}
	if max(given-expected, expected-given) <= play {
		return nil
	}
	found, limit := inches.of(float64(given)), inches.of(float64(expected))
	return []Finding{{Severity: Error, Rule: "spine-width", Found: found, Limit: limit,
		Message: fmt.Sprintf("the spine is given as %s, and %s %s thick", found, claim, limit), Hint: hint}}
}

// checkBarcode counts the marks that show in the barcode's area. A fill or a picture that covers it hides those before.
func (r *report) checkBarcode(items []frame.Item, area frame.Rect) {
	marks := 0.0
	for item, at := range frame.Walk[frame.Item](items) {
		_, isFrame := item.(frame.Frame)
		_, isImage := item.(frame.Image)
		path, _ := item.(frame.Path)
		switch ink := at.Rect(item.Bounds()); {
		case (isImage || path.Fill != frame.Color{} && !path.Stroke.Visible()) && clearance(area, ink) > -tolerance:
			marks = 0
		case !isFrame && ink.Overlaps(area):
			marks++
		}
	}
	r.atMost(0, marks, rule{name: "barcode", subject: "the number of marks in the barcode's area", hint: "Shorten the blurb."})
}

func (r *report) checkInks(items []frame.Item) {
	heaviest := 0.0
	inRGB := r.checkMarks(items, frame.CMYKSpace, func(c frame.Color) { heaviest = max(heaviest, c.Ink()) })
	if !r.Printer.PDFX {
		return
	}
	for image := range frame.Walk[frame.Image](items) {
		if image.Space == frame.CMYKSpace {
			for p := range slices.Chunk(image.Pixels, 4) {
				heaviest = max(heaviest, float64(int(p[0])+int(p[1])+int(p[2])+int(p[3]))/math.MaxUint8)
			}
		}
	}
	r.atMost(0, inRGB, rule{name: "color", subject: "the number of marks in RGB", hint: "Paint the cover in CMYK."})
	if most := r.Printer.Cover.MaxInk; most > 0 {
		r.atMost(most, 100*heaviest, rule{name: "ink", subject: "the heaviest ink", unit: percent, hint: "Choose a lighter color or image."})
	}
}
