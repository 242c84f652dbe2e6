package compose

import (
	"strconv"
	"sync"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// contents lists the chapters. Its height does not depend on the page numbers in it,
// so it is set once to be counted and once more to be drawn.
func (c *composer) contents() ([]*chapter, error) {
	title := c.words.Get("contents")
	set := func() [][]typeset.Box { return typeset.Paginate(c.setContents(title), c.height) }
	final := sync.OnceValue(set)
	return []*chapter{{title: title, unlisted: true, plan: func() {
		for i := range set() {
			c.pages = append(c.pages, plannedPage{numbered: i > 0, draw: func() typeset.Box {
				return typeset.Placed(typeset.Stack(final()[i]...), c.centred(), 0)
			}})
		}
	}}}, nil
}

func (c *composer) setContents(title string) []typeset.Box {
	const belowTitle, betweenEntries = 2, 0.9 // ems
	boxes, space := c.chapterTitle(title, c.measure), belowTitle*c.em
	for _, ch := range c.chapters {
		if !ch.unlisted {
			boxes, space = append(boxes, typeset.Spaced(space, c.contentsEntry(ch.start, ch.title, ch.detail)...)...), betweenEntries*c.em
		}
	}
	return boxes
}

// contentsEntry is a title, led by dots to its page number, above a line of detail.
func (c *composer) contentsEntry(index int, title, detail string) []typeset.Box {
	const entryEms = 1.12
	style := typeset.Body(c.Faces, c.size(entryEms))
	number := strconv.Itoa(index + 1)
	width := c.measure - style.Width(c.widestPage) - c.em
	lines := style.Text(title, width)
	if lines == nil {
		lines = []typeset.Box{{}}
	}
	last := &lines[len(lines)-1]
	last.Items = append(last.Items, c.leader(page.Bounds(last.Items).Right, c.measure-style.Width(number), style.Baseline())...)
	last.Put(style.Aligned(typeset.Right).Line(number, c.measure), 0, 0)
	lines = typeset.Kept(append(lines, c.small().Text(detail, width)...)...)
	lines[len(lines)-1].Keep = false
	for i, line := range lines {
		lines[i].Links = []page.Link{{Box: page.Box(0, 0, c.measure, line.Height), Page: index}}
	}
	return lines
}

// leader returns dots between two places on a baseline. They line up from one entry to the next.
func (c *composer) leader(from, to, baseline float64) []page.Item {
	pitch := 0.5 * c.em
	dots := page.Circles{Radius: max(0.045*c.em, c.MinLine/2), Fill: c.pen.Grey(0.65)}
	for i := int(from/pitch) + 2; float64(i)*pitch < to-pitch/2; i++ {
		dots.Centers = append(dots.Centers, page.Point{X: float64(i) * pitch, Y: baseline - dots.Radius})
	}
	if dots.Centers == nil {
		return nil
	}
	return []page.Item{dots}
}
