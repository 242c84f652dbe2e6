package compose

import (
	"math"
	"slices"

	"pearlbook/book/text"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// hints sets the windows at a comfortable size or, if the chapter would then be
// more than a fifth of the book, as much smaller as it takes and the layout allows.
func (c *composer) hints(part *outline.Part) {
	const otherPagesForEach, shrink = 4, 0.9
	if len(part.Tiles) == 0 { // as for stand-ins
		return
	}
	g := c.hintGrid(part)
	if c.refuse(g.check()) {
		return
	}
	heading := c.keyHeading(part, c.hintsHeading(part))
	filled, top := c.split(heading)
	best, fewest := *g, math.MaxInt
	for tried := *g; ; tried.comfortable = max(shrink*tried.comfortable, g.least) {
		tried.narrowest = g.narrowest
		for _, t := range g.usual { // so that every page has the same columns
			tried.narrowest = max(tried.narrowest, t.boardExtent(tried.comfortable).width)
		}
		if pages := len(filled) + len(tried.paginate(g.tiles, g.below(top))); pages < fewest {
			best, fewest = tried, pages
		}
		if fewest <= len(c.pages)/otherPagesForEach || tried.comfortable == g.least || c.hasButtons() || c.Cells == "largest" {
			break
		}
	}
	best.plan(heading, g.tiles)
}

// hintGrid holds a window for every step of every hint, in slots that divide no short field of a caption, and no word of a long one.
func (c *composer) hintGrid(part *outline.Part) *grid {
	const comfortableEms, largestEms, gapEms, widestGap = 0.82, 1.5, 0.5, 7.5
	const comfortableOnTablet = 1.5 // ems
	g := c.newGrid(part, c.Hints)
	pitch := g.tiles[0].caption.ruler.pitch
	g.least, g.gap, g.leastShare = max(float64(c.Layout.MinAnswerCell), pitch/2), min(gapEms*c.Em, widestGap), 1
	g.comfortable = max(comfortableEms*c.Em, pitch, g.least)
	g.most = max(largestEms*c.Em, g.comfortable)
	if c.hasButtons() { // a puzzle's hints have a page to themselves
		g.comfortable, g.most, g.gap = max(comfortableOnTablet*c.Em, g.comfortable), math.Inf(1), 2*c.Em
	}
	for _, t := range g.usual {
		for name := range t.caption.widest {
			f := t.caption.field(t.caption.standIn, name, false)
			width := f.Width()
			if mayWrap(name) {
				width, _ = f.Style.Extent([]typeset.Span{{Text: f.Text}})
			}
			g.narrowest = max(g.narrowest, width)
		}
	}
	return g
}

// hintsHeading sets the first of the part's paragraphs as running text, and the others as a key, in two columns if there is room.
func (c *composer) hintsHeading(part *outline.Part) []frame.Frame {
	const noteGapEms, entryGapEms, narrowestEms = 0.7, 0.25, 16
	style, half, key := c.Style("hint_key"), (c.Width-c.Em)/2, part.Text[1:]
	set := func(entries []text.Block, width float64) (lines []frame.Frame) {
		for _, entry := range entries {
			lines = append(lines, frame.Spaced(entryGapEms*c.Em, frame.Join(frame.Paragraph, style.Paragraph(flow.Spans(entry.Text), width)...)...)...)
		}
		return lines
	}
	var columns frame.Frame
	for i, entries := range [][]text.Block{key[:(len(key)+1)/2], key[(len(key)+1)/2:]} {
		columns.Put(frame.Stack(set(entries, half)...), float64(i)*(half+c.Em), 0)
	}
	lines := []frame.Frame{columns}
	if half < narrowestEms*style.Size || columns.Height > c.Height {
		lines = set(key, c.Width)
	}
	note := c.set(c.column("body", c.measure), part.Text[:1])
	return slices.Concat(c.heading(part, c.Width, ""), frame.Spaced(noteGapEms*c.Em, note...), frame.Spaced(noteGapEms*c.Em, lines...))
}
