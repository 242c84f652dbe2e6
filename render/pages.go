package render

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/pdf"
	"pearlbook/render/internal/preflight"
)

// planPages places every page of an outline.
func (j *job) planPages(ctx context.Context, text *outline.Outline) (*compose.Plan, error) {
	return j.settleMargin(ctx, func(o compose.Options) (*compose.Plan, error) { return compose.Pages(text, o) })
}

// settleMargin plans again while the inside margin must grow: it depends on the page count, and the count on the margin.
func (j *job) settleMargin(ctx context.Context, planPages func(compose.Options) (*compose.Plan, error)) (*compose.Plan, error) {
	design, err := j.look()
	if err != nil {
		return nil, err
	}
	inside := &j.Layout.Margins.Inside
	*inside = max(*inside, j.printer.Inside(max(j.Pages, 1)))
	for ctx.Err() == nil {
		plan, err := planPages(j.composeOptions(design))
		if err != nil || j.printer.Inside(plan.Len()) <= *inside {
			return plan, err
		}
		*inside = j.printer.Inside(plan.Len())
	}
	return nil, ctx.Err()
}

func (j *job) composeOptions(design look.Look) compose.Options {
	const pagesOfLeaf, pagesOfFoldedSheet = 2, 4
	o := compose.Options{
		Layout: j.Layout, Look: design, Images: frame.RGBSpace, Openers: j.traits.Printer, Facing: j.hasFacingPages(), Links: j.traits.Screen,
		Length: compose.Length{Exactly: j.Pages, Place: j.place("pages"), LastPageBlank: j.printer.LastPageBlank},
	}
	switch {
	case j.traits.Printer:
		o.Length.Multiple, o.Images = pagesOfLeaf, frame.GreySpace
	case j.traits.Folded:
		o.Length.Multiple = pagesOfFoldedSheet
	}
	if j.isTrial {
		o.Images = frame.NoColor
	}
	return o
}

// print makes the interior and the cover, side by side if it may use two cores. It returns no file unless both pass preflight.
func (j *job) print(ctx context.Context, plan *compose.Plan) (Output, error) {
	cover := sync.OnceValues(func() (coverFiles, error) { return j.coverFiles(ctx, plan.Len()) })
	if j.jobs != 1 {
		go cover() //nolint:errcheck // its result is collected below
	}
	options := j.fileOptions()
	if j.traits.Screen { // its front is the interior's first page
		made, _ := cover()
		options.Front = made.Front
	}
	out, err := j.interior(ctx, plan, options)
	made, coverErr := cover()
	if err = cmp.Or(err, coverErr); err != nil {
		return Output{}, err
	}
	out.Spine, out.Findings = made.Spine, slices.Concat(preflight.Design(j.spec, j.printer, j.Cover != nil), out.Findings, made.Findings)
	if preflight.Failed(out.Findings) {
		out.Interior = nil
		return out, ErrPreflight
	}
	out.Cover, out.Thumbnail = made.PDF, made.JPEG
	return out, nil
}

// interior checks and writes each page as it is drawn, so that a thick book is never in memory.
// A booklet must wait for its last page, which shares a sheet with the first.
func (j *job) interior(ctx context.Context, plan *compose.Plan, options pdf.Options) (out Output, err error) {
	check, file := preflight.NewInterior(plan.Len(), j.rules()), pdf.NewWriter(options)
	var folded []frame.Page
	err = plan.Draw(ctx, j.jobs, func(p frame.Page) error {
		if check.Page(p); j.traits.Folded {
			folded = append(folded, p)
			return nil
		}
		return file.Add(p)
	})
	if err != nil {
		return Output{}, err
	}
	out.Pages, out.Findings = plan.Len(), check.Findings()
	if options.Front != nil {
		out.Pages++
	}
	if !j.traits.Folded {
		out.Interior, err = file.Finish(ctx)
		return out, err
	}
	sides := impose.Booklet(folded, j.duplex() == pdf.LongEdge)
	out.Pages, out.Findings = len(sides), append(out.Findings, preflight.Booklet(plan.Len())...)
	out.Interior, err = pdf.Write(ctx, sides, options)
	return out, err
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
	o := pdf.Options{Date: j.spec.Date, PDFX: j.printer.PDFX, Duplex: j.duplex(), Tagged: j.traits.Screen || j.traits.Worksheets}
	if !j.traits.Printer || o.PDFX {
		o.Title, o.Author, o.Producer = j.spec.Title, j.spec.Author, "pearlbook"
	}
	if !j.traits.Printer {
		o.Language = j.spec.Language
	}
	return o
}
