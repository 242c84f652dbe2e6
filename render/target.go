package render

import (
	"context"

	"pearlbook/book"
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
	printer      printshop.Printer // zero unless bound
	bound        bool              // whether a printer prints and binds it
	faces        face.Family
}

func newJob(spec *book.Spec, e book.Edition) *job {
	j := &job{Edition: e, spec: spec}
	j.printer, j.bound = printshop.For(string(e.Target))
	switch l := &j.Layout; {
	case j.bound:
		l.MinTextSize = max(l.MinTextSize, j.printer.MinTextSize)
		l.TextSize = max(l.TextSize, l.MinTextSize)
	case e.Target == book.Screen:
		l.Margins.Inside = (l.Margins.Inside + l.Margins.Outside) / 2
		l.Margins.Outside = l.Margins.Inside
	}
	return j
}

// interior composes the pages and adds the blank ones. The inside margin depends on the page
// count, and the count on the margin, so it composes again while the margin must grow.
func (j *job) interior(ctx context.Context, composePages func(compose.Options) ([]page.Page, error)) ([]page.Page, error) {
	if j.spec == nil {
		return nil, errNoSpec
	}
	var err error
	if j.faces, err = face.Load(j.spec, j.Layout.Sans); err != nil {
		return nil, err
	}
	inside := &j.Layout.Margins.Inside
	*inside = max(*inside, j.printer.Inside(1))
	for ctx.Err() == nil {
		pages, err := composePages(compose.Options{
			Layout: j.Layout, Faces: j.faces, Openers: j.bound, Links: j.Target == book.Screen,
			MinLine: float64(j.printer.MinLine), MinInk: j.printer.MinGrey / 100,
		})
		if err != nil || !j.bound {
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
	case j.Target != book.Booklet:
		return ""
	case j.Duplex == "long-edge":
		return pdf.LongEdge
	}
	return pdf.ShortEdge
}

// fileOptions gives a printer's files no metadata but their dates and what PDF/X requires.
func (j *job) fileOptions() pdf.Options {
	o := pdf.Options{Date: j.spec.Date, PDFX: j.printer.PDFX, Duplex: j.duplex()}
	if !j.bound || o.PDFX {
		o.Title, o.Author, o.Producer = j.spec.Title, j.spec.Author, "pearlbook"
	}
	if !j.bound {
		o.Language = j.spec.Language
	}
	return o
}
