package compose

import (
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// chapter is a run of pages that starts on a page of its own.
type chapter struct {
	title    string // for its bookmark, running heads and entry in the contents; empty for none
	detail   string // a second line for that entry
	unlisted bool   // it has a bookmark alone
	anySide  bool   // it may start on a left-hand page
	plan     func() // adds its pages

	start int // the index of its first page, once that is planned
}

// plannedPage is a page whose place is known, but which is not yet drawn.
type plannedPage struct {
	draw     func() typeset.Box // its body; nil for a blank page
	numbered bool
	head     string // the running head of a right-hand page; empty for none on either side
	bookmark string
}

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

// planChapter adds a chapter's pages, after a blank one if that puts the first on the right.
func (c *composer) planChapter(ch *chapter) {
	if c.Openers && !ch.anySide && len(c.pages)%2 == 1 {
		c.pages = append(c.pages, plannedPage{})
	}
	ch.start = len(c.pages)
	ch.plan()
	c.pages[ch.start].bookmark = ch.title
	for i := ch.start + 1; i < len(c.pages) && !ch.unlisted; i++ {
		c.pages[i].head = ch.title
	}
}

// flow plans as many pages as some boxes need, set in from the left by x.
func (c *composer) flow(boxes []typeset.Box, x float64, numbered bool) {
	parts := typeset.Paginate(boxes, c.height)
	for i, part := range parts {
		if i < len(parts)-1 {
			typeset.Feather(part, c.height)
		}
		c.pages = append(c.pages, plannedPage{numbered: numbered, draw: func() typeset.Box { return typeset.Placed(typeset.Stack(part...), x, 0) }})
	}
}

// display plans an unnumbered page of text with a share of its spare height above it.
// Text that is too long for one page runs on.
func (c *composer) display(boxes []typeset.Box, x, above float64) {
	if stack := typeset.Stack(boxes...); stack.Height <= c.height {
		boxes = []typeset.Box{typeset.Placed(stack, 0, above*(c.height-stack.Height))}
	}
	c.flow(boxes, x, false)
}

// centred returns where running text starts, if it is to stand in the middle of the page.
func (c *composer) centred() float64 { return (c.width - c.measure) / 2 }
