package compose

import (
	"strconv"
	"sync"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// planContents reserves pages for the contents. Their height does not depend on the
// page numbers in them, so they are set once to be counted and once more to be drawn.
func (c *composer) planContents() error {
	set := func() [][]typeset.Box { return typeset.Paginate(c.contents(), c.height) }
	final := sync.OnceValue(set)
	c.turnToRight()
	first := len(c.sheets)
	for i := range set() {
		c.sheets = append(c.sheets, sheet{numbered: i > 0, draw: func() typeset.Box {
			return typeset.Placed(typeset.Stack(final()[i]...), c.centred(), 0)
		}})
	}
	c.sheets[first].bookmark = c.words.Get("contents")
	return nil
}

func (c *composer) contents() []typeset.Box {
	boxes := c.chapterTitle(c.words.Get("contents"), c.measure)
	space := 2 * c.em
	add := func(ch chapter, title, detail string) {
		boxes = append(boxes, typeset.Spaced(space, c.contentsEntry(c.starts[ch], title, detail)...)...)
		space = 0.9 * c.em
	}
	if c.intro != nil {
		add(introChapter, prose.Plain(c.intro[0].Text), "")
	}
	for i := range c.sections {
		add(chapter(i), c.words.SectionTitle(i), c.sectionDetail(i))
	}
	if c.book.Hints {
		add(hintsChapter, c.words.Get("hints"), "")
	}
	add(answersChapter, c.words.Get("answers"), "")
	return boxes
}

// contentsEntry is a title, led by dots to its page number, above a line of detail.
func (c *composer) contentsEntry(index int, title, detail string) []typeset.Box {
	style := typeset.Body(c.Faces, c.size(1.12))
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
