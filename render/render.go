// Package render turns a book into the files of its editions: interiors and covers as PDF, or a web site.
// It writes nothing to disk, and the same book always gives the same bytes.
package render

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pearlbook/book"
	specs "pearlbook/internal/spec"
	"pearlbook/layouts"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/cover"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/pdf"
	"pearlbook/render/internal/preflight"
	"pearlbook/render/internal/web"
)

// Output is the files of one edition, and what preflight found in them.
type Output struct {
	Interior []byte            // a PDF; nil for the web
	Cover    []byte            // a PDF; nil without a cover
	Site     map[string][]byte // the web's files, by paths with forward slashes

	Pages    int            // of Interior; a booklet's are the sides of its sheets
	Spine    layouts.Length // of Cover
	Findings []Finding
}

// Finding is a rule that an edition breaks, reported once, at the page that breaks it worst. Its fields
// are Severity ("error" or "warning"), Page, Cover, Rule, Message, Found, Limit and Hint.
type Finding = preflight.Finding

// ErrPreflight means that an edition breaks a rule of its printer or its layout.
var ErrPreflight = errors.New("preflight failed")

var errNoSpec = errors.New("a book needs a spec")

// Check finds what would keep a spec from being rendered whatever its puzzles are, such as an unusable
// font or too large a board, so that none need be made in vain. Its error is a [book.Problems].
func Check(spec *book.Spec) error {
	if spec == nil {
		return errNoSpec
	}
	_, err := face.Load(spec, false)
	faults := []error{err}
	for _, e := range spec.Editions {
		if e.Cover != nil {
			faults = append(faults, cover.CheckImage(spec, e))
		}
	}
	if err == nil {
		faults = append(faults, dryRun(spec))
	}
	var all book.Problems
	for _, fault := range faults {
		var problems book.Problems
		if errors.As(fault, &problems) {
			all = append(all, problems...)
		}
	}
	if all == nil {
		return nil
	}
	return all
}

// dryRun returns the faults of the first printed edition that has any, since the others would mostly repeat them.
func dryRun(spec *book.Spec) error {
	for _, e := range spec.Editions {
		if specs.TraitsOf(e.Target).Site || len(spec.Sections) == 0 {
			continue
		}
		_, err := newJob(spec, e).interior(context.Background(), func(o compose.Options) ([]page.Page, error) { return compose.DryRun(spec, o) })
		if err != nil {
			return err
		}
	}
	return nil
}

// Edition renders one edition of a book. A fault of the spec's is a [book.Problems]. If preflight finds
// an error, the result is [ErrPreflight], with an Output that has its measures and findings but no files.
// Of the options it reads only Jobs, for the solving behind the web edition's hints.
func Edition(ctx context.Context, b *book.Book, e book.Edition, options book.Options) (Output, error) {
	if err := checkWhole(b); err != nil {
		return Output{}, err
	}
	if specs.TraitsOf(e.Target).Site {
		site, err := web.Site(ctx, b, options)
		return Output{Site: site}, err
	}
	j := newJob(b.Spec, e)
	pages, err := j.interior(ctx, func(o compose.Options) ([]page.Page, error) { return compose.Book(b, o) })
	if err != nil {
		return Output{}, err
	}
	return j.finish(ctx, b, pages)
}

// Daily renders a day's boards. Interior is one sheet with the answers on its back,
// and Site holds index.html, a page that needs no other file.
func Daily(ctx context.Context, b *book.Book) (Output, error) {
	if b.Spec == nil || len(b.Editions) == 0 {
		return Output{}, fmt.Errorf("%w with an edition", errNoSpec)
	}
	if err := checkWhole(b); err != nil {
		return Output{}, err
	}
	j := newJob(b.Spec, b.Editions[0])
	pages, err := j.interior(ctx, func(o compose.Options) ([]page.Page, error) { return compose.Daily(b, o) })
	if err != nil {
		return Output{}, err
	}
	out, err := j.finish(ctx, b, pages)
	if err != nil {
		return out, err
	}
	html, err := web.Daily(ctx, b)
	out.Site = map[string][]byte{"index.html": html}
	return out, err
}

// checkWhole refuses a book that was put together by hand with a part missing,
// so that whatever draws it can rely on every part.
func checkWhole(b *book.Book) error {
	if b.Spec == nil || len(b.Sections) == 0 {
		return fmt.Errorf("%w with a section", errNoSpec)
	}
	rest := b.Entries
	for i := range b.Sections {
		if len(rest) == 0 || rest[0].Section != i {
			return fmt.Errorf("section %d has no puzzle, or the entries are out of order", i+1)
		}
		for ; len(rest) > 0 && rest[0].Section == i; rest = rest[1:] {
			if len(rest[0].Loops) == 0 {
				return fmt.Errorf("puzzle %d has no answer", rest[0].Number)
			}
		}
	}
	if len(rest) > 0 {
		return fmt.Errorf("puzzle %d is in no section, or out of order", rest[0].Number)
	}
	return nil
}

// finish adds the cover to composed pages, checks both, and writes them if they pass.
func (j *job) finish(ctx context.Context, b *book.Book, pages []page.Page) (Output, error) {
	out := Output{Findings: preflight.Interior(pages, j.rules())}
	var coverSheet []page.Page
	if j.hasCover() {
		sheet, wrap, err := j.cover(ctx, b, len(pages))
		if err != nil {
			return Output{}, err
		}
		coverSheet, out.Spine = []page.Page{sheet}, j.spine(len(pages))
		out.Findings = append(out.Findings, preflight.Cover(sheet, wrap, len(pages), j.rules())...)
	}
	if j.traits.Folded {
		pages = impose.Booklet(pages, j.duplex() == pdf.LongEdge)
	}
	out.Pages = len(pages)
	if slices.ContainsFunc(out.Findings, func(f Finding) bool { return f.Severity == preflight.Error }) {
		return out, ErrPreflight
	}
	options := j.fileOptions()
	var err error
	if out.Interior, err = pdf.Write(ctx, pages, options); err == nil && coverSheet != nil {
		options.Bleed = float64(j.printer.Cover.Bleed)
		out.Cover, err = pdf.Write(ctx, coverSheet, options)
	}
	if err != nil {
		return Output{}, err
	}
	return out, nil
}
