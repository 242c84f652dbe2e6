// Package pdf translates pages into a PDF file. fpdf assembles the pages, links, bookmarks and
// font subsets; a second pass adds what it lacks. The same pages always give the same bytes.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"pearlbook/render/internal/page"
)

// Options are what a file says besides its pages. An empty value is left out.
type Options struct {
	Date                    time.Time
	Title, Author, Producer string
	Language                string  // a tag such as "de"
	PDFX                    bool    // carry the keys of PDF/X-1a:2001, which also needs a Title
	Bleed                   float64 // how much of each edge is cut off, for PDFX's boxes
	Duplex                  Duplex
}

// Duplex asks a viewer to print at full size on both sides of the paper.
type Duplex string

// The edges that a sheet can be flipped on.
const (
	ShortEdge Duplex = "DuplexFlipShortEdge"
	LongEdge  Duplex = "DuplexFlipLongEdge"
)

// Write returns the PDF of some pages of one size. A character that its
// face lacks, or a font that cannot be embedded, is a diag.Problems.
//
// It empties each page once that is painted, so that a thick book is never in memory twice.
func Write(ctx context.Context, pages []page.Page, o Options) ([]byte, error) {
	if len(pages) == 0 {
		return nil, errors.New("a PDF needs at least one page")
	}
	doc := newDocument(pages[0].Width, pages[0].Height)
	var shared resources
	var contents painter
	level := -1
	for i, p := range pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		doc.AddPage()
		contents = painter{resources: &shared, out: contents.out[:0], height: p.Height}
		contents.items(p.Items)
		if contents.err != nil {
			return nil, contents.err
		}
		doc.RawWriteStr(string(contents.out))
		addLinks(doc, p.Links)
		for _, mark := range p.Bookmarks {
			level = min(mark.Level, level+1)
			doc.Bookmark(string(utf16Text(mark.Title)), level, mark.Y)
		}
		pages[i] = page.Page{Width: p.Width, Height: p.Height, Label: p.Label}
	}
	draft, err := unlessCancelled(ctx, func() ([]byte, error) { return finish(doc, shared.fonts) })
	if err != nil {
		return nil, err
	}
	return amend(draft, pages, &shared, o)
}

func newDocument(width, height float64) *fpdf.Fpdf {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: width, Ht: height}})
	doc.SetCatalogSort(true)
	doc.SetLineWidth(1) // fpdf starts each page with it, and its default is below some printers' limit
	return doc
}

func addLinks(doc *fpdf.Fpdf, links []page.Link) {
	for _, link := range links {
		box := link.Box
		if link.URL != "" {
			doc.LinkString(box.Left, box.Top, box.Width(), box.Height(), link.URL)
			continue
		}
		id := doc.AddLink()
		doc.SetLink(id, link.Y, link.Page+1)
		doc.Link(box.Left, box.Top, box.Width(), box.Height(), id)
	}
}

// finish embeds the fonts and returns fpdf's file. If that fails, it finds the font to blame.
func finish(doc *fpdf.Fpdf, fonts []*font) ([]byte, error) {
	draft, err := output(doc, fonts)
	if err == nil {
		return draft, nil
	}
	for _, f := range fonts {
		if _, err := output(newDocument(1, 1), []*font{f}); err != nil {
			return nil, f.unusable()
		}
	}
	return nil, fmt.Errorf("writing the PDF: %w", err)
}

func output(doc *fpdf.Fpdf, fonts []*font) (draft []byte, err error) {
	defer func() { // fpdf trusts the offsets in a font
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	for _, f := range fonts {
		f.register(doc)
	}
	var buffer bytes.Buffer
	err = doc.Output(&buffer)
	return buffer.Bytes(), err
}

// unlessCancelled returns as soon as the context ends, even though the work cannot be stopped.
func unlessCancelled(ctx context.Context, work func() ([]byte, error)) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
