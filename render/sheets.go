package render

import (
	"context"
	"fmt"

	"pearlbook/book"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/web"
)

// Sheets renders a book's puzzles alone, in the layout of its first edition. Interior
// has the rules in brief, the puzzles and the answers. Of the options it reads only Jobs.
func Sheets(ctx context.Context, b *book.Book, options book.Options) (Output, error) {
	j, err := firstEditionJob(b)
	if err != nil {
		return Output{}, err
	}
	j.jobs = options.Jobs
	return j.render(ctx, b, compose.Sheets)
}

// Daily renders a day's boards. Interior is one sheet with the answers on its back, or more
// in a small layout, and Site holds index.html, a page that needs no other file.
func Daily(ctx context.Context, b *book.Book) (Output, error) {
	j, err := firstEditionJob(b)
	if err != nil {
		return Output{}, err
	}
	out, err := j.render(ctx, b, compose.Daily)
	if err != nil {
		return out, err
	}
	html, err := web.Daily(ctx, b)
	out.Site = map[string][]byte{"index.html": html}
	return out, err
}

func firstEditionJob(b *book.Book) (*job, error) {
	if b == nil || b.Spec == nil || len(b.Editions) == 0 {
		return nil, fmt.Errorf("%w with an edition", errNoSpec)
	}
	return newJob(b.Spec, b.Editions[0]), checkWhole(b)
}

// render plans one PDF and prints it.
func (j *job) render(ctx context.Context, b *book.Book, planPages func(*book.Book, compose.Options) (*compose.Plan, error)) (Output, error) {
	plan, err := j.plan(ctx, func(o compose.Options) (*compose.Plan, error) { return planPages(b, o) })
	if err != nil {
		return Output{}, err
	}
	return j.print(ctx, b, plan)
}

// worksheets renders the sheets and, unless the answers are omitted, their key.
func (j *job) worksheets(ctx context.Context, b *book.Book) (Output, error) {
	out, err := j.render(ctx, b, compose.Worksheets)
	if err != nil || b.Omit.Answers {
		return out, err
	}
	key, err := j.render(ctx, b, compose.WorksheetKey)
	if err != nil {
		return key, err
	}
	out.Answers = key.Interior
	return out, nil
}
