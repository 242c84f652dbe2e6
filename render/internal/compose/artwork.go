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

// artwork draws single boards. All puzzles are of one size, and so are all answers, so that a template needs one box for each.
type artwork struct {
	c     *composer
	tiles []tile

	head, height, previous float64 // of the caption, of that with the tallest board, and of the last puzzle's answer
}

// Artwork plans a page with no margin for each of an edition's puzzles, and after each a page for its answer unless those are omitted.
// The outline is of the whole book, where a sample's first puzzle finds the one before it. A width at which a board could not be read is refused.
func Artwork(text *outline.Outline, l look.Look, e spec.Edition) (*Plan, error) {
	options := e.Artwork
	c := &composer{Look: l, text: text, isArtwork: true, spots: map[target]spot{}}
	c.Width, c.MinText = float64(options.Width), smallestCaption
	c.Em = min(max(captionOfWidth*c.Width, smallestCaption), largestCaption)
	var design layouts.Caption
	if options.Caption {
		design = c.Artwork
	}
	a, tallest := artwork{c: c, tiles: c.captioned(text.Parts[0].Tiles, design)}, 0.0
	for _, t := range classes(a.tiles) {
		if a.cell(t, c.Width) < smallestArtworkCell {
			least := math.Ceil(t.boardExtent(smallestArtworkCell).width / float64(layouts.Millimetre))
			return nil, diag.Problems{{Place: text.Spec.Place("editions." + e.Name + ".width"),
				Message: fmt.Sprintf("puzzle %d is %s, and at this width its cells would be under %s", t.Entry.Number, t.size, millimetres(smallestArtworkCell)),
				Hint:    fmt.Sprintf("Give a width of at least %.0fmm.", least)}}
		}
		head, foot := t.caption.standIn(band{layouts.Above, c.Width, 0})
		a.head, tallest = max(a.head, head), max(tallest, t.boardExtent(a.cell(t, c.Width)).height+foot)
		if options.PreviousAnswer {
			a.previous = max(a.previous, a.smallAnswer(t, widest(a.tiles[len(a.tiles)-1].Entry.Number)).Height)
		}
	}
	a.height = a.head + tallest
	for i, t := range a.tiles {
		add := func(use outline.Use, draw func() frame.Frame) {
			c.spots[target{use, t.Entry.Number}] = spot{page: len(c.pages)}
			c.pages = append(c.pages, page{draw: draw, chapter: text.Spec.Sections[t.Entry.Section].Title})
		}
		if !e.Puzzles.Holds(t.Entry.Number) {
			continue
		}
		add(outline.Puzzle, func() frame.Frame { return a.puzzle(i) })
		if !text.Spec.Omit.Answers {
			add(outline.Answer, func() frame.Frame { return a.draw(t, teach.Answer(t.Entry.Record)) })
		}
	}
	return &Plan{c: c}, nil
}

// puzzle draws the puzzle at an index and, if the options ask for it, the answer to the one before it small beneath.
func (a *artwork) puzzle(index int) frame.Frame {
	set := a.draw(a.tiles[index], teach.Diagram{Puzzle: a.tiles[index].Entry.Puzzle})
	if a.previous > 0 && index > 0 {
		before := a.tiles[index-1]
		set.Put(a.smallAnswer(before, before.Entry.Number), 0, a.height)
	}
	return frame.Of(a.c.Width, a.height+a.previous, set.Items...)
}

func (a *artwork) draw(t tile, d teach.Diagram) frame.Frame {
	p := placed{tile: t, fitting: fitting{extent: extent{width: a.c.Width}, place: layouts.Above, head: a.head}}
	return frame.Of(a.c.Width, a.height, p.draw(flow.Board(a.c.Pen, d, a.cell(t, a.c.Width), board.FigureMark, 0)).Items...)
}

func (a *artwork) cell(t tile, width float64) float64 { return flow.Cell(a.c.Pen, width, t.size.Cols) }

// smallAnswer sets an answer at the right, below its number and a gap.
func (a *artwork) smallAnswer(t tile, number any) frame.Frame {
	const aboveEms, betweenEms = 0.7, 0.15
	c := a.c
	width := min(max(previousShare*c.Width, t.boardExtent(smallestArtworkCell).width), c.Width)
	label := c.Style("artwork", "artwork_answer").Aligned(typeset.Right).Text(c.text.Get("artwork_answer", "number", number), c.Width)
	answer := flow.Board(c.Pen, teach.Answer(t.Entry.Record), a.cell(t, width), board.FigureMark, 0).Within(c.Width, 1)
	return frame.Placed(frame.Stack(append(label, frame.Spaced(betweenEms*c.Em, answer)...)...), 0, aboveEms*c.Em)
}
