package compose

import (
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

// introScale is a size of the built-in intro: of its type, and the share by which its pictures shrink.
type introScale struct{ text, shrink float64 }

// intro sets the built-in intro. Its pictures cannot be split, and would leave holes at the feet of pages that were simply filled
// in turn. So the pages are balanced, at the first scale that fills them well and takes no more of them than the smallest.
func (c *composer) intro(part *outline.Part) {
	const smallHole, costOfPage = 0.2, 0.15 // as shares of a page
	best, paper, hole := c.introAt(part, introScale{0.91, 0.15})
	least := max(hole, smallHole)
	for _, scale := range []introScale{{1, 0}, {1, 0.1}, {0.95, 0.1}, {1.04, -0.08}} {
		pages, own, hole := c.introAt(part, scale)
		if cost := max(hole, smallHole) + costOfPage*float64(own-paper); cost <= least+rounding {
			best, least = pages, cost
			if cost <= smallHole+rounding {
				break
			}
		}
	}
	for _, frames := range best {
		c.addPage(frame.Loose(frames...), c.centred())
	}
}

// introAt returns the intro's pages at a scale, their number with any blank one that follows, and their largest hole.
func (c *composer) introAt(part *outline.Part, scale introScale) (pages [][]frame.Frame, paper int, hole float64) {
	scaled := *c
	scaled.Em = max(scale.text*c.Em, c.MinText)
	column := scaled.column("body", c.measure)
	column.Shrink = scale.shrink
	pages, hole = frame.Balance(c.titled(part, c.set(column, part.Text)), c.Height)
	paper = len(pages)
	if c.Openers {
		paper += paper % 2
	}
	return pages, paper, hole
}
