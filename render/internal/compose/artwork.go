package compose

import (
	"fmt"
	"math"

	"pearlbook/book/spec"
	"pearlbook/engine/diag"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// Measures of artwork.
const (
	smallestArtworkCell = float64(1.5 * layouts.Millimetre) // below it, a white pearl fills in
	previousShare       = 0.45                              // of the width, for the last puzzle's answer

	captionOfWidth, smallestCaption, largestCaption = 0.055, 6.0, 12.0 // the last two in points
)

// Artwork plans a page with no margin for each of an edition's puzzles, and after each a page for its answer unless those are omitted.
// All puzzles are of one size, and so are all answers, so that a template needs one box for each.
// The outline is of the whole book, where a sample's first puzzle finds the one before it. A width at which a board could not be read is refused.
func Artwork(text *outline.Outline, l look.Look, e spec.Edition) (*Plan, error) {
	c := &composer{Look: l, text: text, spots: map[target]spot{}}
	c.Width, c.MinText = float64(e.Artwork.Width), smallestCaption
	c.Em = min(max(captionOfWidth*c.Width, smallestCaption), largestCaption)
	var design layouts.Caption
	if e.Artwork.Caption {
		design = c.Artwork
	}
	tiles, classes := c.captioned(text.Parts[0].Tiles, design)
	largest, previous := fitting{extent: extent{width: c.Width}}, 0.0
	for _, t := range classes {
		cell := flow.Cell(c.Pen, c.Width, t.size.Cols)
		if cell < smallestArtworkCell {
			least := math.Ceil(t.boardExtent(smallestArtworkCell).width / float64(layouts.Millimetre))
			return nil, diag.Problems{{Place: text.Spec.Place("editions." + e.Name + ".width"),
				Message: fmt.Sprintf("puzzle %d is %s, and at this width its cells would be under %s", t.Entry.Number, t.size, millimetres(smallestArtworkCell)),
				Hint:    fmt.Sprintf("Give a width of at least %.0fmm.", least)}}
		}
		head, whole := t.caption.heightsIn(band{layouts.Above, c.Width, 0})
		largest = largest.covering(fitting{extent: extent{height: whole + t.boardExtent(cell).height}, head: head})
		if e.Artwork.PreviousAnswer {
			previous = max(previous, c.smallAnswer(t, widest(tiles[len(tiles)-1].Entry.Number)).Height)
		}
	}
	for i, t := range tiles {
		if !e.Puzzles.Holds(t.Entry.Number) {
			continue
		}
		add := func(use outline.Use, d teach.Diagram, below float64) {
			c.spots[target{use, t.Entry.Number}] = spot{page: len(c.pages)}
			c.pages = append(c.pages, page{chapter: text.Spec.Sections[t.Entry.Section].Title, draw: func() frame.Frame {
				set := t.draw(c.boardOfWidth(d, c.Width), largest, false)
				if below > 0 && i > 0 {
					set.Put(c.smallAnswer(tiles[i-1], tiles[i-1].Entry.Number), 0, largest.height)
				}
				return frame.Of(c.Width, largest.height+below, set.Items...)
			}})
		}
		add(outline.Puzzle, t.Diagram(), previous)
		if !text.Spec.Omit.Answers {
			add(outline.Answer, teach.Answer(t.Entry.Record), 0)
		}
	}
	return &Plan{c: c}, nil
}

func (c *composer) boardOfWidth(d teach.Diagram, width float64) frame.Frame {
	return flow.Board(c.Pen, d, flow.Cell(c.Pen, width, d.View().Cols), board.FigureMark, 0)
}

// smallAnswer sets an answer at the right, below its number and a gap.
func (c *composer) smallAnswer(t tile, number any) frame.Frame {
	const aboveEms, betweenEms = 0.7, 0.15
	width := min(max(previousShare*c.Width, t.boardExtent(smallestArtworkCell).width), c.Width)
	label := c.Style("artwork", "artwork_answer").Aligned(typeset.Right).Text(c.text.Get("artwork_answer", "number", number), c.Width)
	answer := c.boardOfWidth(teach.Answer(t.Entry.Record), width).Within(c.Width, 1)
	return frame.Placed(frame.Stack(append(label, frame.Spaced(betweenEms*c.Em, answer)...)...), 0, aboveEms*c.Em)
}
