package compose

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// tabWidth returns the width of the design's tab, which holds at least a line of its text.
func (c *composer) tabWidth() float64 { return max(c.Across(c.Tab), c.Style("tab").LineHeight()) }

// tabRoom returns the width that a part's pages keep free for tabs.
func (c *composer) tabRoom(part *outline.Part) float64 {
	const gapEms = 0.9
	if c.Across(c.Tab) == 0 || part.Kind != outline.Section {
		return 0
	}
	return c.tabWidth() + gapEms*c.Em
}

// tabs returns a tab at the outer margin for each difficulty on a page. Each difficulty has
// its own height, so that it can be found by leafing. One that a heading is in the way of is left out.
func (c *composer) tabs(tiles []tile, top float64, isLeft bool) (all frame.Frame) {
	style, width := c.Style("tab"), c.tabWidth()
	step := c.Height / float64(len(engine.Difficulties()))
	length := step - width/2
	for i, d := range engine.Difficulties() {
		y := float64(i) * step
		if y < top || !slices.ContainsFunc(tiles, func(t tile) bool { return t.Entry.Rating.Difficulty == d }) {
			continue
		}
		ground := frame.Rectangle(frame.Box(0, 0, length, width), style.Background, frame.Stroke{})
		ground.Corner = style.Round * width / 2
		tab := frame.Of(length, width, ground)
		tab.Put(style.Aligned(typeset.Center).Line(c.text.Difficulty(d), length), 0, (width-style.LineHeight())/2)
		tab.Quarters, tab.At = 1, frame.Point{X: c.Width, Y: y}
		if isLeft {
			tab.Quarters, tab.At = 3, frame.Point{Y: y + length}
		}
		all.Add(tab)
	}
	return all.As(frame.Artifact)
}
