// Package compose lays out a book's interior, with a file for each kind of page.
//
// It works in two passes. The first plans every page, and so learns where each puzzle,
// hint and answer lies. The second draws them, with true page numbers. A page's printed
// number is its place in the file, and odd pages are right-hand ones.
package compose

import (
	"strconv"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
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
	c := newComposer(b, o)
	for _, plan := range []func() error{
		c.checkRoom, c.readIntro, c.encodeLinks, c.planTitle, c.planCopyright, c.planContents,
		c.planIntro, c.planSections, c.planHints, c.planAnswers,
	} {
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

// sheet is a planned page.
type sheet struct {
	draw     func() typeset.Box // its body; nil for a blank page
	numbered bool
	chapter  string // for the running head; empty for none
	bookmark string
}

// chapter is a section's index, or one of the chapters around the sections.
type chapter int

const (
	introChapter chapter = -1 - iota
	hintsChapter
	answersChapter
)

// target is a puzzle, its hint or its answer.
type target struct {
	use    page.Use
	number int
}

// spot is a place in the book: the index of a page, and how far down its body.
type spot struct {
	page int
	y    float64
}

func newComposer(b *book.Book, o Options) *composer {
	l := o.Layout
	c := &composer{
		Options: o, book: b, words: prose.Words{Spec: b.Spec},
		pen:      board.Pen{Style: b.Board, MinLine: o.MinLine, MinInk: o.MinInk},
		em:       float64(max(l.TextSize, l.MinTextSize)),
		width:    float64(l.Width-l.Margins.Inside-l.Margins.Outside) - 2*clearance,
		sections: make([][]book.Entry, len(b.Sections)),
		starts:   map[chapter]int{}, spots: map[target]spot{},
	}
	c.height = float64(l.Height-l.Margins.Bottom) - clearance - c.bodyTop()
	c.measure = min(c.width, typeset.Measure(o.Faces.Regular, c.em))
	c.widestPage = widest(mostPages(b))
	for _, e := range b.Entries {
		c.sections[e.Section] = append(c.sections[e.Section], e)
	}
	return c
}

// mostPages returns a generous bound on a book's length.
func mostPages(b *book.Book) int {
	const frontMatter, leastTextOnPage = 100, 50
	text := len(b.Copyright) + len(b.Intro.Markdown.Data)
	for _, s := range b.Sections {
		text += len(s.Title) + len(s.Intro)
	}
	return frontMatter + 3*(len(b.Entries)+len(b.Sections)) + text/leastTextOnPage
}

// clearance keeps ink a hair inside the margins, so that rounding in the file or on a
// raster never puts it in them.
const clearance = 0.5

// size returns a size of type in ems, or the smallest that the layout allows.
func (c *composer) size(ems float64) float64 { return max(ems*c.em, float64(c.Layout.MinTextSize)) }

func (c *composer) small() typeset.Style { return typeset.Label(c.Faces, c.size(0.72)) }

func (c *composer) column() typeset.Column {
	return typeset.Column{Faces: c.Faces, Size: c.em, MinSize: c.size(0), Width: c.measure, Pen: c.pen}
}

// bodyTop returns how far below the paper's top edge the body starts.
func (c *composer) bodyTop() float64 {
	return float64(c.Layout.Margins.Top) + clearance + c.small().LineHeight() + min(1.1*c.em, 14)
}

// turnToRight leaves a page blank, if that is what puts the next one on the right.
func (c *composer) turnToRight() {
	if c.Openers && len(c.sheets)%2 == 1 {
		c.sheets = append(c.sheets, sheet{})
	}
}

// open plans the pages of a chapter, and marks the first as its start.
func (c *composer) open(ch chapter, title string, plan func()) {
	c.turnToRight()
	first := len(c.sheets)
	plan()
	c.starts[ch], c.sheets[first].bookmark = first, title
	for i := first + 1; i < len(c.sheets); i++ {
		c.sheets[i].chapter = title
	}
}

// flow plans as many pages as some boxes need, set in from the left by x.
func (c *composer) flow(boxes []typeset.Box, x float64, numbered bool) {
	for _, part := range typeset.Paginate(boxes, c.height) {
		c.sheets = append(c.sheets, sheet{numbered: numbered, draw: func() typeset.Box { return placed(typeset.Stack(part...), x, 0) }})
	}
}

// display plans an unnumbered page of text with a share of its spare height above it.
// Text that is too long for one page runs on.
func (c *composer) display(boxes []typeset.Box, x, above float64) {
	if stack := typeset.Stack(boxes...); stack.Height <= c.height {
		boxes = []typeset.Box{placed(stack, 0, above*(c.height-stack.Height))}
	}
	c.flow(boxes, x, false)
}

func placed(b typeset.Box, x, y float64) typeset.Box {
	moved := typeset.Box{Space: b.Space, Keep: b.Keep}
	moved.Put(b, x, y)
	return moved
}

// centred returns where running text starts, if it is to stand in the middle of the page.
func (c *composer) centred() float64 { return (c.width - c.measure) / 2 }

// draw turns the plan into pages.
func (c *composer) draw() ([]page.Page, error) {
	pages := make([]page.Page, len(c.sheets))
	for i, s := range c.sheets {
		left := float64(c.Layout.Margins.Inside) + clearance
		if i%2 == 1 {
			left = float64(c.Layout.Margins.Outside) + clearance
		}
		var all typeset.Box
		if s.bookmark != "" {
			all.Bookmarks = []page.Bookmark{{Title: s.bookmark}}
		}
		if s.numbered {
			all.Put(c.runningHead(i, s), left, float64(c.Layout.Margins.Top)+clearance)
		}
		if s.draw != nil {
			all.Put(s.draw(), left, c.bodyTop())
		}
		pages[i] = page.Page{Width: float64(c.Layout.Width), Height: float64(c.Layout.Height), Items: all.Items, Boards: all.Boards}
		if c.Links {
			pages[i].Label, pages[i].Links, pages[i].Bookmarks = strconv.Itoa(i+1), all.Links, all.Bookmarks
		}
	}
	if err := c.checkCharacters(pages); err != nil {
		return nil, err
	}
	return pages, nil
}

// runningHead has the page's number on the outside and, next to it, the book's title on
// a left-hand page or the chapter's on a right-hand one.
func (c *composer) runningHead(index int, s sheet) typeset.Box {
	style, title, x := c.small().Aligned(typeset.Right), s.chapter, 0.0
	folio := typeset.Style{Face: c.Faces.Heading, Size: style.Size, Leading: style.Leading, Align: typeset.Right}
	number := strconv.Itoa(index + 1)
	inset := folio.Width(number) + style.Size
	if index%2 == 1 {
		style.Align, folio.Align, title, x = typeset.Left, typeset.Left, c.words.Typeset(c.book.Title), inset
	}
	head := folio.Line(number, c.width)
	if s.chapter != "" {
		head.Put(style.Line(title, c.width-inset), x, 0)
	}
	return head
}
