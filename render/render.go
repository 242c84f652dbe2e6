// Package render turns a book into the files of its editions: interiors and covers as PDF, or a web site.
// It writes nothing to disk, and the same book always gives the same bytes.
package render

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/cover"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/preflight"
)

// Output is the files of one edition, and what preflight found in them.
type Output struct {
	Interior  []byte            // a PDF; nil for the web and for artwork
	Answers   []byte            // a PDF with the key to worksheets; nil for any other target
	Cover     []byte            // a PDF; nil without a cover
	Thumbnail []byte            // a JPEG of the cover's front, for a shop; nil without a cover
	Site      map[string][]byte // the files of the web, by paths with forward slashes
	Artwork   map[string][]byte // the files of artwork, by name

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
func Check(s *book.Spec) error {
	if s == nil {
		return errNoSpec
	}
	// The faults of one edition are enough, since the others would mostly repeat them.
	for _, e := range s.Editions {
		if problems, found := errors.AsType[diag.Problems](e.Blame(check(s.Resolve(e), e))); found {
			return problems
		}
	}
	return nil
}

// check sets an edition of stand-ins.
func check(s *book.Spec, e spec.Edition) error {
	b, err := outline.StandIns(s, e.Puzzles.First, cmp.Or(e.Puzzles.Last, math.MaxInt))
	if err != nil {
		return err
	}
	if e.Cover != nil {
		err = cover.CheckFiles(s, e) // which lists the faults of the fonts too
	} else {
		_, err = look.Faces(s, false)
	}
	if err != nil || b.Entries == nil {
		return err
	}
	return try(b, e)
}

// try sets a book of stand-ins, and keeps nothing.
func try(b *book.Book, e spec.Edition) error {
	e.Pages = 0 // which depends on the puzzles
	j, ctx := newJob(b, e, 1), context.Background()
	j.isTrial = true
	plan, err := j.plan(ctx)
	if err != nil || plan == nil {
		return err
	}
	return plan.Draw(ctx, j.jobs, func(frame.Page) error { return nil })
}

// CheckTitle refuses a title for a puzzle if an edition would print it in a font that lacks one of its
// characters. It leaves the spec's other faults to [Check]. Its error is a [book.Problems].
func CheckTitle(s *book.Spec, number int, title string) error {
	for _, e := range s.Editions {
		b, err := outline.StandIns(s.Resolve(e), max(number, e.Puzzles.First), min(number, cmp.Or(e.Puzzles.Last, number)))
		if err != nil || b.Entries == nil {
			continue
		}
		b.Entries[0].Source.Title = title
		problems, _ := errors.AsType[diag.Problems](e.Blame(try(b, e)))
		if i := slices.IndexFunc(problems, func(p diag.Problem) bool { return p.Key == compose.TitleKey }); i >= 0 {
			return problems[i : i+1]
		}
	}
	return nil
}

// Edition renders one edition of a book. A fault of the spec's is a [book.Problems]. If preflight finds
// an error, the result is [ErrPreflight], with an Output that has its measures and findings but no files.
// Of the options it reads only Jobs.
func Edition(ctx context.Context, b *book.Book, e spec.Edition, options book.Options) (Output, error) {
	j, plan, err := planEdition(ctx, b, e, options.Jobs)
	if err != nil {
		return Output{}, e.Blame(err)
	}
	out, err := j.export(ctx, plan)
	return out, e.Blame(err)
}

func planEdition(ctx context.Context, b *book.Book, e spec.Edition, jobs int) (*job, *compose.Plan, error) {
	j, err := editionJob(b, e, jobs)
	if err != nil {
		return nil, nil, err
	}
	plan, err := j.plan(ctx)
	return j, plan, err
}

// SectionTitle returns the name that a book prints for the section at an index: its title, or else one such as "Medium 8 × 8".
func SectionTitle(s *book.Spec, index int) string { return outline.Words{Spec: s}.SectionTitle(index) }
