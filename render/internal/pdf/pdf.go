// Package pdf translates pages into a PDF file. fpdf assembles the document, with its page tree and
// its bookmarks; a second pass adds the drawing, the fonts, the links and the tags, and mends the rest.
// The same pages always give the same bytes.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"pearlbook/render/internal/frame"
)

// Options are what a file says besides its pages. An empty value is left out.
type Options struct {
	Date                    time.Time
	Title, Author, Producer string
	Language                string  // a tag such as "de"
	PDFX                    bool    // carry the keys of PDF/X-1a:2001, which also needs a Title
	Bleed                   float64 // how much of each edge is cut off, for PDFX's boxes
	Duplex                  Duplex
	Tagged                  bool // carry the frames' roles as PDF/UA-1 asks, which also needs a Title and a Language

	Front *frame.Page // goes before the pages, and their links do not count it
}

// Duplex asks a viewer to print at full size on both sides of the paper.
type Duplex string

// The edges that a sheet can be flipped on.
const (
	ShortEdge Duplex = "DuplexFlipShortEdge"
	LongEdge  Duplex = "DuplexFlipLongEdge"
)

// Write returns the PDF of some pages, as a [Writer] makes it.
func Write(ctx context.Context, pages []frame.Page, o Options) ([]byte, error) {
	w := NewWriter(o)
	for _, p := range pages {
		if err := cmp.Or(ctx.Err(), w.Add(p)); err != nil {
			return nil, err
		}
	}
	return w.Finish(ctx)
}

// Writer makes a PDF of pages of one size. It keeps only their compressed
// drawing, so a caller may drop each page once it is added.
type Writer struct {
	Options
	file
	structure
	pages     []*page
	fonts     []*font
	names     []string          // of the fonts, forms and images, in the content streams
	byContent map[string]string // the name of each form and image
	drawing   []byte            // the memory that each page is painted into
	err       error             // the first fault in a page
}

// page is what is kept of a page until the file is finished.
type page struct {
	width, height float64
	label         string
	content       []byte // its stream
	links         []*link
	bookmarks     []frame.PlacedBookmark
	owners        []*element // of each tagged stretch of its drawing
	object        int        // its number, once fpdf has made it
}

// NewWriter returns a Writer with no pages. One that is never finished leaves nothing to clean up.
func NewWriter(o Options) *Writer {
	w := &Writer{Options: o, file: file{nil}, byContent: map[string]string{}}
	if o.Tagged {
		w.root = &element{tag: "Document"}
	}
	if o.Front != nil {
		_ = w.Add(*o.Front) // the next call returns its error
	}
	return w
}

// Add appends a page. Its links may lead to later ones. A character that its face lacks is a diag.Problems.
func (w *Writer) Add(from frame.Page) error {
	added := &page{width: from.Width, height: from.Height, label: from.Label, bookmarks: from.Bookmarks()}
	p := painter{Writer: w, page: added, out: w.drawing[:0], top: from.Height, isInteractive: from.Interactive}
	p.items(from.Items, scope{parent: w.root})
	p.begin(nil)
	added.content, w.drawing = deflated("", p.out), p.out
	w.pages = append(w.pages, added)
	return w.err
}

// Finish embeds the fonts that the pages use, and returns the file.
func (w *Writer) Finish(ctx context.Context) ([]byte, error) {
	if w.pages == nil {
		return nil, errors.New("a PDF needs at least one page")
	}
	for _, used := range w.fonts {
		if err := cmp.Or(w.err, ctx.Err(), w.writeFont(used)); err != nil {
			return nil, err
		}
	}
	keys, err := w.addDocument()
	if err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	switch {
	case w.Tagged:
		return w.joinPacked(keys), nil
	case w.Language != "" || w.preferences() != "":
		return w.join("1.7", keys), nil
	}
	return w.join("1.3", keys), nil // the newest that PDF/X-1a:2001 allows
}
