package compose

import (
	"sync"

	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// planPart adds a part's pages, after a blank one if that puts the first on the right.
func (c *composer) planPart(part *outline.Part) {
	anySide := part.Kind == outline.Copyright || part.Kind == outline.Notes || part.Kind == outline.Section && c.text.Spec.Omit.Dividers
	if c.Openers && !anySide && len(c.pages)%2 == 1 {
		c.pages = append(c.pages, page{})
	}
	start := len(c.pages)
	if planners[part.Kind](c, part); c.fault != nil || start == len(c.pages) {
		return
	}
	c.anchors[part.Anchor] = spot{page: start}
	c.findHeadings(part, start)
	if part.Title != "" && part.Anchor != "" {
		c.pages[start].bookmark = &frame.Bookmark{Title: part.Title}
	}
	for i := range c.pages[start:] {
		p := &c.pages[start+i]
		p.opens, p.chapter = p.opens || !part.IsChapter() || i == 0 && len(p.tiles) == 0, part.Title
		if part.Kind == outline.Section && len(p.tiles) > 0 && part.Tiles[0].OpensMonth {
			p.chapter = c.text.Month(p.tiles[0].Entry.Date)
		}
	}
}

// findHeadings notes where a part's headings lie, if links can lead to them. It draws no more pages than it must.
func (c *composer) findHeadings(part *outline.Part, start int) {
	left := 0
	for _, block := range part.Text {
		if block.Target > 0 {
			c.anchors[outline.HeadingAnchor(block.Target)] = spot{page: start} // in case the design leaves it out
			left++
		}
	}
	for i := start; i < len(c.pages) && left > 0; i++ {
		for _, mark := range (frame.Page{Items: c.pages[i].draw().Items}).Marks() {
			if mark.Kind == flow.HeadingMark {
				c.anchors[outline.HeadingAnchor(mark.Number)] = spot{i, mark.Box.Top}
				left--
			}
		}
	}
}

// flow plans as many pages as some frames need, set in from the left by x.
func (c *composer) flow(frames []frame.Frame, x float64) {
	pages := frame.Pages(frames, c.Height, c.Height)
	for i, frames := range pages {
		if i < len(pages)-1 && !pages[i+1][0].Break {
			frames = frame.Loose(frames...)
		}
		c.addPage(frames, x)
	}
}

func (c *composer) addPage(frames []frame.Frame, x float64) {
	c.pages = append(c.pages, page{numbered: true, draw: func() frame.Frame { return frame.Placed(frame.Column(c.Height, frames...), x, 0) }})
}

// flowLater plans pages that refer to others. Their heights must not depend on where those are,
// since they are set once to be counted and once more to be drawn.
func (c *composer) flowLater(set func() [][]frame.Frame, x float64) {
	final := sync.OnceValue(set)
	for i := range set() {
		c.pages = append(c.pages, page{numbered: true, draw: func() frame.Frame { return frame.Placed(frame.Stack(final()[i]...), x, 0) }})
	}
}

// display plans a page with a border and no running head. Fills place its frames in their room.
// If they are too much for one page, they run on from the top.
func (c *composer) display(frames []frame.Frame, room frame.Rect, border frame.Frame) {
	pages, height := frame.Pages(frames, room.Height(), room.Height()), room.Height()
	if len(pages) > 1 {
		height = 0
	}
	for _, frames := range pages {
		body := frame.Placed(border, 0, -c.head)
		body.Put(frame.Column(height, frames...), room.Left, room.Top)
		c.pages = append(c.pages, page{draw: func() frame.Frame { return body }})
	}
}

// centred returns where running text starts, if it is to stand in the middle of the page.
func (c *composer) centred() float64 { return (c.Width - c.measure) / 2 }
