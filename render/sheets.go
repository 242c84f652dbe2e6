package render

import (
	"context"
	"fmt"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/web"
)

// Sheets renders a book's puzzles alone, in the layout of its first edition. Interior
// has the rules in brief, the puzzles and the answers. Of the options it reads only Jobs.
func Sheets(ctx context.Context, b *book.Book, options book.Options) (Output, error) {
	return loose(ctx, b, options.Jobs, outline.Sheets)
}

// Daily renders a day's boards. Interior is one sheet with the answers on its back, or more
// in a small layout, and Site holds index.html, a page that needs no other file.
func Daily(ctx context.Context, b *book.Book) (Output, error) {
	out, err := loose(ctx, b, 0, outline.Daily)
	if err != nil {
		return out, err
	}
	html, err := web.Daily(ctx, b)
	out.Site = map[string][]byte{spec.SiteIndex: html}
	return out, err
}

// loose renders an outline of a book's puzzles as its first edition has them.
func loose(ctx context.Context, b *book.Book, jobs int, write func(*book.Book) *outline.Outline) (Output, error) {
	if b == nil || b.Spec == nil || len(b.Editions) == 0 {
		return Output{}, fmt.Errorf("%w with an edition", errNoSpec)
	}
	j, err := editionJob(b, b.Editions[0], jobs)
	if err != nil {
		return Output{}, err
	}
	plan, err := j.planPages(ctx, write(j.book))
	if err != nil {
		return Output{}, err
	}
	return j.print(ctx, plan)
}
