package render

import (
	"context"
	"fmt"
	"slices"

	"pearlbook/book"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/web"
)

// plan places the pages of an edition. A site has none. A build exports the plan, a preview
// draws the pages in view, and a check draws those of stand-ins.
func (j *job) plan(ctx context.Context) (*compose.Plan, error) {
	var text *outline.Outline
	var err error
	switch t := j.traits; {
	case t.Site:
		return nil, nil
	case t.Artwork:
		return j.planArtwork()
	case t.Worksheets:
		text, err = outline.Worksheets(j.book)
	case t.Screen && j.Layout.Buttons > 0:
		text, err = outline.Book(j.book, outline.Tablet)
	case t.Screen:
		text, err = outline.Book(j.book, outline.Screen)
	default:
		text, err = outline.Book(j.book, outline.Paper)
	}
	if err != nil {
		return nil, err
	}
	return j.planPages(ctx, text)
}

// export makes the files of a planned edition.
func (j *job) export(ctx context.Context, plan *compose.Plan) (Output, error) {
	unhinted := slices.IndexFunc(j.book.Entries, func(e book.Entry) bool { return e.Hints == nil })
	switch t := j.traits; {
	case t.Site:
		site, err := web.Site(ctx, j.book, book.Options{Jobs: j.jobs})
		return Output{Site: site}, err
	case t.Artwork:
		return j.artwork(ctx, plan)
	case !t.Worksheets && j.spec.Hints != 0 && unhinted >= 0:
		return Output{}, fmt.Errorf("puzzle %d has no hint, since the book was built without them", j.book.Entries[unhinted].Number)
	}
	out, err := j.print(ctx, plan)
	if err != nil || plan.Key == nil {
		return out, err
	}
	key, err := j.print(ctx, plan.Key)
	if err != nil {
		return key, err
	}
	out.Answers = key.Interior
	return out, nil
}
