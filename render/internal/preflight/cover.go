package preflight

import (
	"fmt"
	"math"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

// Cover checks the cover of a book of some pages.
func Cover(sheet page.Page, wrap impose.Wrap, pages int, rules Rules) []Finding {
	var r report
	r.checkMarks([]page.Page{sheet}, rules)
	r.checkCoverText(sheet, wrap, rules.Printer)
	r.checkBarcode(sheet, wrap.Barcode, rules.Printer)
	r.checkInk(sheet, rules.Printer)
	r.checkImages(sheet, rules.Printer)
	findings := slices.Concat(r.findings(), checkSpineText(sheet, wrap, pages, rules.Printer), checkSpineWidth(wrap, pages, rules))
	for i := range findings {
		findings[i].Cover = true
	}
	return findings
}

// textBounds returns the bounds of each text, or group of texts, on the spine and off it.
func textBounds(sheet page.Page, wrap impose.Wrap) (onSpine, onPanels []page.Rect) {
	for _, item := range sheet.Items {
		for leaf := range page.Leaves([]page.Item{item}) {
			if _, isText := leaf.(page.Text); !isText {
				continue
			}
			switch ink := item.Bounds(); {
			case ink == page.Rect{}:
			case wrap.Spine.Left <= ink.Center().X && ink.Center().X <= wrap.Spine.Right:
				onSpine = append(onSpine, ink)
			default:
				onPanels = append(onPanels, ink)
			}
			break
		}
	}
	return onSpine, onPanels
}

func (r *report) checkCoverText(sheet page.Page, wrap impose.Wrap, printer printshop.Printer) {
	edges := r.add(rule{name: "cover-text", severity: Error, subject: "the room between text and the cover's edge",
		owner: printer.Name, limit: float64(printer.Cover.TextInset), unit: inches, hint: "Shorten the title or the blurb."})
	folds := r.add(rule{name: "spine-text", severity: Error, subject: "the room between the spine's text and a fold",
		owner: printer.Name, limit: float64(printer.Cover.SpineTextInset), unit: inches, hint: "Add pages, so that the spine is wider."})
	onSpine, onPanels := textBounds(sheet, wrap)
	for _, ink := range onSpine {
		folds.measure(1, min(ink.Left-wrap.Spine.Left, wrap.Spine.Right-ink.Right))
		edges.measure(1, min(ink.Top-wrap.Spine.Top, wrap.Spine.Bottom-ink.Bottom))
	}
	for _, ink := range onPanels {
		edges.measure(1, max(clearance(ink, wrap.Back), clearance(ink, wrap.Front)))
	}
}

// clearance returns the least room between a rectangle and the sides of one around it.
func clearance(inner, outer page.Rect) float64 {
	return min(inner.Left-outer.Left, inner.Top-outer.Top, outer.Right-inner.Right, outer.Bottom-inner.Bottom)
}

// checkSpineText finds text on the spine of too thin a book, and a bare spine where text is allowed.
func checkSpineText(sheet page.Page, wrap impose.Wrap, pages int, printer printshop.Printer) []Finding {
	onSpine, _ := textBounds(sheet, wrap)
	switch from := printer.Cover.SpineTextFrom; {
	case onSpine != nil && pages < from:
		return []Finding{{Severity: Error, Page: 1, Rule: "spine-text", Found: count(float64(pages)), Limit: count(float64(from)),
			Message: fmt.Sprintf("the spine of %d pages has text, and %s allows that from %d", pages, printer.Name, from),
			Hint:    "Add pages, or leave the spine bare."}}
	case onSpine == nil && pages >= from:
		found, limit := inches(wrap.Spine.Width()), inches(float64(printer.Cover.SpineTextInset))
		return []Finding{{Severity: Warning, Page: 1, Rule: "spine-text", Found: found, Limit: limit,
			Message: fmt.Sprintf("the spine is left bare: at %s, it cannot hold the title in legible type %s from each fold", found, limit),
			Hint:    "The cover can be printed as it is. For a lettered spine, add pages or shorten a very long title."}}
	}
	return nil
}

// checkSpineWidth finds a spine that the spec gives, and that no longer suits the page count.
func checkSpineWidth(wrap impose.Wrap, pages int, rules Rules) []Finding {
	const play = float64(layouts.Inch / 16) // a fold may wander this far anyway
	computed, known := rules.Printer.Spine(rules.Paper, pages)
	if !known || math.Abs(wrap.Spine.Width()-float64(computed)) <= play {
		return nil
	}
	found, limit := inches(wrap.Spine.Width()), inches(float64(computed))
	return []Finding{{Severity: Warning, Page: 1, Rule: "spine-width", Found: found, Limit: limit,
		Message: fmt.Sprintf("the spine is given as %s, and %s makes %d pages of %s paper %s thick", found, rules.Printer.Name, pages, rules.Paper, limit),
		Hint:    "Remove spine from the cover, unless it comes from the printer's template for this page count."}}
}

func (r *report) checkBarcode(sheet page.Page, area page.Rect, printer printshop.Printer) {
	marks := 0.0
	for _, item := range sheet.Items {
		_, isPath := item.(page.Path)
		_, stroke := paintOf(item)
		isGround := isPath && !stroke.Visible() && clearance(area, item.Bounds()) > -tolerance
		if item.Bounds().Overlaps(area) && !isGround {
			marks++
		}
	}
	r.add(rule{name: "barcode", severity: Error, subject: "the number of marks in the barcode's area", owner: printer.Name,
		atMost: true, unit: count, hint: "Shorten the blurb."}).measure(1, marks)
}

func (r *report) checkInk(sheet page.Page, printer printshop.Printer) {
	if printer.PDFX {
		r.add(rule{name: "color", severity: Error, subject: "the number of marks in RGB", owner: printer.Name,
			atMost: true, unit: count, hint: "Paint the cover in CMYK."}).measure(1, countOutside(sheet.Items, page.CMYKSpace))
	}
	if printer.Cover.MaxInk == 0 {
		return
	}
	ink := r.add(rule{name: "ink", severity: Error, subject: "the heaviest ink", owner: printer.Name,
		limit: printer.Cover.MaxInk, atMost: true, unit: percent, hint: "Choose a lighter color or image."})
	for item := range page.Leaves(sheet.Items) {
		for _, c := range colorsOf(item) {
			ink.measure(1, 100*c.Ink())
		}
		if image, isImage := item.(page.Image); isImage && image.Space == page.CMYKSpace {
			heaviest := 0
			for p := range slices.Chunk(image.Pixels, 4) {
				heaviest = max(heaviest, int(p[0])+int(p[1])+int(p[2])+int(p[3]))
			}
			ink.measure(1, 100*float64(heaviest)/math.MaxUint8)
		}
	}
}

func (r *report) checkImages(sheet page.Page, printer printshop.Printer) {
	for item := range page.Leaves(sheet.Items) {
		if image, isImage := item.(page.Image); isImage {
			const perPoint = page.PrintDPI / float64(layouts.Inch)
			width, height := image.Box.Width()*perPoint, image.Box.Height()*perPoint // in pixels
			r.add(rule{name: "image-resolution", severity: Warning, subject: "the image's resolution", owner: printer.Name,
				limit: page.PrintDPI, unit: dpi,
				hint: fmt.Sprintf("It may print blurred. Use an image of at least %.0fx%.0f pixels.", math.Ceil(width-tolerance), math.Ceil(height-tolerance)),
			}).measure(1, math.Round(page.PrintDPI*min(float64(image.Width)/width, float64(image.Height)/height)))
		}
	}
}
