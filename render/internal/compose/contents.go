package compose

import (
	"slices"
	"strconv"

	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// contents lists the chapters. It closes the entries up if that saves a page, and never leaves a few alone on the last.
func (c *composer) contents(part *outline.Part) {
	const leastOnLastPage = 3
	start := len(c.pages)
	c.flowLater(func() (pages [][]frame.Frame) {
		for _, gapEms := range []float64{0.9, 0.6, 0.3} {
			entries := c.contentsEntries(gapEms * c.Em)
			frame.Kept(entries[max(len(entries)-leastOnLastPage, 0):]...)
			set := frame.Pages(c.titled(part, frame.Join(frame.Contents, entries...)), c.Height, c.Height)
			if pages == nil || len(set) < len(pages) {
				pages = set
			}
		}
		return pages
	}, c.centred())
	c.pages[start].numbered = false
}

// contentsEntries returns an entry for each chapter and for each of its months.
func (c *composer) contentsEntries(gap float64) (entries []frame.Frame) {
	const monthIndentEms, monthGap = 1.2, 0.2
	add := func(space float64, entry frame.Frame) {
		entry.Space = space
		if c.Links { // each is a link, which a finger must be able to hit
			entry.Space = max(space, fingerWidth-entry.Height)
		}
		entries = append(entries, entry)
	}
	for _, part := range c.text.Parts {
		if part.IsChapter() {
			add(gap, c.contentsEntry("contents", 0, c.anchors[part.Anchor], part.Title, c.detail(part.Facts)))
		}
		for _, t := range part.Tiles {
			if t.OpensMonth && part.Kind == outline.Section {
				add(monthGap*gap, c.contentsEntry("contents_month", monthIndentEms*c.Em, c.spots[target{outline.Puzzle, t.Entry.Number}], c.text.Month(t.Entry.Date), ""))
			}
		}
	}
	return entries
}

// contentsEntry is a title, led by dots to its page number, above a line of detail.
func (c *composer) contentsEntry(role string, indent float64, to spot, title, detail string) frame.Frame {
	const mostLines = 4
	style, number := c.Style(role), strconv.Itoa(to.page+1)
	width := c.measure - indent - style.Width(c.widestPage) - c.Em
	lines := style.Clamp(title, width, mostLines)
	if lines == nil {
		lines = []frame.Frame{{}}
	}
	last := &lines[len(lines)-1]
	last.Add(c.leader(indent, frame.Bounds(last.Items).Right, c.measure-indent-style.Width(number), style.Baseline())...)
	last.Put(style.Aligned(typeset.Right).Line(number, c.measure-indent), 0, 0)
	entry := frame.Placed(frame.Stack(slices.Concat(lines, c.Style("contents_detail").Text(detail, width))...), indent, 0)
	entry.Link = c.linkTo(to)
	return entry.As(frame.ContentsEntry)
}

// leader returns dots between two places on a baseline. They line up from one entry to the next, whatever its indent.
func (c *composer) leader(indent, from, to, baseline float64) []frame.Item {
	const pitchEms = 0.5
	pitch, dot := pitchEms*c.Em, c.Stroke("leader")
	var centres []frame.Point
	for i := int((indent+from)/pitch) + 2; float64(i)*pitch-indent < to-pitch/2; i++ {
		centres = append(centres, frame.Point{X: float64(i)*pitch - indent, Y: baseline - dot.Width/2})
	}
	if centres == nil || dot.Width == 0 {
		return nil
	}
	return []frame.Item{frame.Discs(dot.Width/2, dot.Color, frame.Stroke{}, centres...)}
}
