package compose

import (
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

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
	parts := typeset.Paginate(boxes, c.height)
	for i, part := range parts {
		if i < len(parts)-1 {
			typeset.Feather(part, c.height)
		}
		c.sheets = append(c.sheets, sheet{numbered: numbered, draw: func() typeset.Box { return typeset.Placed(typeset.Stack(part...), x, 0) }})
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
