package compose

import (
	"math"
	"slices"

	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

func (c *composer) intro() ([]*chapter, error) {
	blocks, err := prose.Intro(c.book)
	if err != nil || blocks == nil {
		return nil, err
	}
	c.noteFile(c.book.Intro.Markdown)
	title := prose.Plain(blocks[0].Text)
	return []*chapter{{title: title, plan: func() {
		column, boxes := c.setIntro(title, blocks[1:])
		c.flow(boxes, (c.width-column.Width)/2, true)
	}}}, nil
}

// setIntro sets the intro. Pictures cannot be split, and may leave holes at the feet of
// pages, so the built-in one is tried with lines, type and pictures of a few sizes.
func (c *composer) setIntro(title string, blocks []prose.Block) (column typeset.Column, boxes []typeset.Box) {
	leastWaste, hasPictures := math.Inf(1), c.book.Intro.BuiltIn && c.book.Example.Steps != nil
	for _, scale := range []struct{ line, text float64 }{{1, 1}, {0.96, 1}, {1.03, 1}, {1, 0.96}} {
		for _, shrink := range []float64{0, 0.07, 0.14, 0.2} {
			trial := c.column()
			trial.Width, trial.Size, trial.Shrink = min(scale.line*c.measure, c.width), c.size(scale.text), shrink
			set := slices.Concat(c.chapterTitle(title, trial.Width), typeset.Spaced(1.8*c.em, trial.Set(blocks)...))
			if !hasPictures {
				return trial, set
			}
			if waste := typeset.Waste(set, c.height) + shrink/4 + 1 - scale.text; waste < leastWaste-0.01 {
				column, boxes, leastWaste = trial, set, waste
			}
		}
	}
	return column, boxes
}
