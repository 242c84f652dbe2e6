package render

import (
	"context"

	"pearlbook/book"
	specs "pearlbook/internal/spec"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/pdf"
	"pearlbook/render/internal/preflight"
	"pearlbook/render/internal/printshop"
)

// job is an edition with all that follows from its target.
type job struct {
	book.Edition // with its layout adapted to the target
	spec         *book.Spec
	printer      printshop.Printer // zero unless a printer makes it
	traits       specs.Traits
	faces        face.Family
	bound        bool // traits.Printer
}

func newJob(spec *book.Spec, e book.Edition) *job {
	j := &job{Edition: e, spec: spec, traits: specs.TraitsOf(e.Target)}
	j.printer, _ = printshop.For(string(e.Target))
	j.bound = j.traits.Printer
	switch l := &j.Layout; {
	case j.traits.Printer:
		l.MinTextSize = max(l.MinTextSize, j.printer.MinTextSize)
		l.TextSize = max(l.TextSize, l.MinTextSize)
	case j.traits.Screen:
		l.Margins.Inside = (l.Margins.Inside + l.Margins.Outside) / 2
		l.Margins.Outside = l.Margins.Inside
	}
	return j
}

// interior composes the pages and adds the blank ones. The inside margin depends on the page
// count, and the count on the margin, so it composes again while the margin must grow.
func (j *job) interior(ctx context.Context, composePages func(compose.Options) ([]page.Page, error)) ([]page.Page, error) {
	var err error
	if j.faces, err = face.Load(j.spec, j.Layout.Sans); err != nil {
		return nil, err
	}
	inside := &j.Layout.Margins.Inside
	*inside = max(*inside, j.printer.Inside(1))
	for ctx.Err() == nil {
		pages, err := composePages(compose.Options{
			Layout: j.Layout, Faces: j.faces, Openers: j.traits.Printer, Links: j.traits.Screen,
			MinLine: float64(j.printer.MinLine), MinInk: j.printer.MinGrey / 100,
		})
		if err != nil || !j.traits.Printer {
			return pages, err
		}
		if j.printer.LastPageBlank {
			pages = impose.EndBlank(pages)
		}
		pages = impose.Pad(pages, 2)
		needed := j.printer.Inside(len(pages))
		if needed <= *inside {
			return pages, nil
		}
		*inside = needed
	}
	return nil, ctx.Err()
}

func (j *job) rules() preflight.Rules {
	return preflight.Rules{Layout: j.Layout, Printer: j.printer, Paper: j.Paper}
}

func (j *job) duplex() pdf.Duplex {
	switch {
	case !j.traits.Folded:
		return ""
	case j.Duplex == "long-edge":
		return pdf.LongEdge
	}
	return pdf.ShortEdge
}

// fileOptions gives a printer's files no metadata but their dates and what PDF/X requires.
func (j *job) fileOptions() pdf.Options {
	o := pdf.Options{Date: j.spec.Date, PDFX: j.printer.PDFX, Duplex: j.duplex()}
	if !j.traits.Printer || o.PDFX {
		o.Title, o.Author, o.Producer = j.spec.Title, j.spec.Author, "pearlbook"
	}
	if !j.traits.Printer {
		o.Language = j.spec.Language
	}
	return o
}
