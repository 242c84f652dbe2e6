// Package compose lays out a book's interior, with a file for each kind of page.
//
// It works in two passes. The first plans every page, and so learns where each puzzle,
// hint and answer lies. The second draws them, with true page numbers. A page's printed
// number is its place in the file, and odd pages are right-hand ones.
package compose

import (
	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/sections"
	"pearlbook/render/internal/typeset"
)

// Options are what an edition decides about its pages.
type Options struct {
	Layout  layouts.Layout // with its final margins
	Faces   face.Family
	Openers bool    // chapters start on right-hand pages, and each section has an opening page
	Links   bool    // add links, bookmarks and page labels
	MinLine float64 // the thinnest line, in points
	MinInk  float64 // the lightest grey, where 1 is black

	ornament engine.Record // generated if it is zero
}

// Book returns a book's pages. Its error is [book.Problems] if the spec asks for what cannot be set.
func Book(b *book.Book, o Options) ([]page.Page, error) {
	c, err := newComposer(b, o)
	if err != nil {
		return nil, err
	}
	return c.compose(c.planSections, c.planHints, c.planAnswers)
}

// compose plans the front matter and then some chapters, and draws them all.
func (c *composer) compose(chapters ...func() error) ([]page.Page, error) {
	front := []func() error{c.checkRoom, c.readIntro, c.encodeLinks, c.planTitle, c.planCopyright, c.planContents, c.planIntro}
	for _, plan := range append(front, chapters...) {
		if err := plan(); err != nil {
			return nil, err
		}
	}
	return c.draw()
}

// composer holds a book while it is planned and drawn.
type composer struct {
	Options
	book  *book.Book
	words prose.Words
	pen   board.Pen

	em            float64 // the size of running text
	width, height float64 // of a page's body: within the margins, and below the running head
	measure       float64 // the width of running text

	intro      []prose.Block
	widestPage string // a number at least as wide as that of any page
	sections   [][]book.Entry
	codes      map[int]page.Modules // QR codes, by puzzle number
	sheets     []sheet
	starts     map[chapter]int // the index of each chapter's first page
	spots      map[target]spot
}

func newComposer(b *book.Book, o Options) (*composer, error) {
	entries, err := sections.Of(b)
	if err != nil {
		return nil, err
	}
	l := o.Layout
	c := &composer{
		Options: o, book: b, words: prose.Words{Spec: b.Spec},
		pen:      board.Pen{Style: b.Board, MinLine: o.MinLine, MinInk: o.MinInk},
		em:       float64(max(l.TextSize, l.MinTextSize)),
		width:    float64(l.Width-l.Margins.Inside-l.Margins.Outside) - 2*clearance,
		sections: entries,
		starts:   map[chapter]int{}, spots: map[target]spot{},
	}
	c.height = float64(l.Height-l.Margins.Bottom) - clearance - c.bodyTop()
	c.measure = min(c.width, typeset.Measure(o.Faces.Regular, c.em))
	c.widestPage = widest(mostPages(b))
	return c, nil
}

func lastNumber(b *book.Book) int { return b.Entries[len(b.Entries)-1].Number }

// mostPages returns a generous bound on a book's length.
func mostPages(b *book.Book) int {
	const frontMatter, leastTextOnPage = 100, 50
	text := len(b.Copyright) + len(b.Intro.Markdown.Data)
	for _, s := range b.Sections {
		text += len(s.Title) + len(s.Intro)
	}
	return frontMatter + 3*(lastNumber(b)+len(b.Sections)) + text/leastTextOnPage
}

// clearance keeps ink a hair inside the margins, so that rounding in the file or on a
// raster never puts it in them.
const clearance = 0.5

// size returns a size of type in ems, or the smallest that the layout allows.
func (c *composer) size(ems float64) float64 { return max(ems*c.em, float64(c.Layout.MinTextSize)) }

// small is the style of captions and running heads. Next to small text it keeps a larger share of its size.
func (c *composer) small() typeset.Style {
	return typeset.Label(c.Faces, c.size(min(0.72, max(0.65, 8/c.em))))
}

func (c *composer) column() typeset.Column {
	return typeset.Column{Faces: c.Faces, Size: c.em, MinSize: c.size(0), Width: c.measure, Pen: c.pen}
}

// bodyTop returns how far below the paper's top edge the body starts.
func (c *composer) bodyTop() float64 {
	return float64(c.Layout.Margins.Top) + clearance + c.small().LineHeight() + min(1.3*c.em, 16)
}
