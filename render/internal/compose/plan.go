package compose

import (
	"context"
	"slices"

	"pearlbook/book/pool"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// Plan is a file whose pages are all placed, but not yet drawn.
type Plan struct {
	Key *Plan // the answers to worksheets, which are a file of their own; or nil
	c   *composer
}

// Len returns the number of pages.
func (p *Plan) Len() int { return len(p.c.pages) }

// Chapter returns the title of the part, or the month, that the page at an index is in.
func (p *Plan) Chapter(index int) string { return p.c.pages[index].chapter }

// PageOf returns the index of the page with a puzzle, its first hint or its answer, if the book has that.
func (p *Plan) PageOf(use outline.Use, number int) (index int, found bool) {
	at, found := p.c.spots[target{use, number}]
	return at.page, found
}

// Page draws one page, by its index. Characters that their fonts lack are a [diag.Problems].
func (p *Plan) Page(index int) (frame.Page, error) {
	drawn := p.c.drawPage(index)
	return drawn, p.c.missingCharacters(unprintable(drawn))
}

// Draw draws the pages on so many goroutines (0 for one a core), and passes them to emit in order.
// It keeps none of them. Characters that their fonts lack are a [diag.Problems].
func (p *Plan) Draw(ctx context.Context, jobs int, emit func(frame.Page) error) error {
	const mostInMemory, mostUnprintable = 32, 1000
	type drawn struct {
		page        frame.Page
		unprintable []frame.Text
	}
	var missing []frame.Text
	for start := 0; start < p.Len() && len(missing) < mostUnprintable; start += mostInMemory {
		err := pool.Ordered(ctx, jobs, min(mostInMemory, p.Len()-start),
			func(_ context.Context, i int) (drawn, error) {
				page := p.c.drawPage(start + i)
				return drawn{page, unprintable(page)}, nil
			},
			func(_ int, d drawn) error {
				if missing = slices.Concat(missing, d.unprintable); len(missing) > 0 {
					return nil // the later pages are drawn only to find the others
				}
				return emit(d.page)
			})
		if err != nil {
			return err
		}
	}
	return p.c.missingCharacters(missing)
}
