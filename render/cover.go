package render

import (
	"context"

	"pearlbook/book"
	"pearlbook/layouts"
	"pearlbook/render/internal/cover"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
)

func (j *job) hasCover() bool { return j.traits.Printer && j.Cover != nil }

func (j *job) spine(pages int) layouts.Length {
	if j.Cover.Spine > 0 {
		return j.Cover.Spine
	}
	computed, _ := j.printer.Spine(j.Paper, pages)
	return computed
}

func (j *job) cover(_ context.Context, b *book.Book, pages int) (page.Page, impose.Wrap, error) {
	wrap := impose.NewWrap(j.printer.Cover, printshop.Size{Width: j.Layout.Width, Height: j.Layout.Height}, j.spine(pages))
	sheet, err := cover.Compose(cover.Params{
		Spec: j.spec, Edition: j.Edition, Printer: j.printer, Faces: j.faces, Wrap: wrap, Pages: pages, Puzzle: b.CoverPuzzles[""],
	})
	return sheet, wrap, err
}
