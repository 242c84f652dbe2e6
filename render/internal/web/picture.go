package web

import (
	"fmt"
	"html/template"

	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/svg"
)

// cell is the size at which boards are drawn. They are scaled on screen, so it only
// sets the weight of their lines, which is that of a printed puzzle.
const cell = 25

// clearance keeps ink off a picture's edge, which a browser cuts to whole pixels. It is in cells.
const clearance = 0.04

// picture is a diagram as two SVG layers of one size. The ink follows dark mode and
// the pearls do not, and a player's lines go between the two.
type picture struct{ Ink, Pearls template.HTML }

// draw returns a diagram within a margin, in cells.
func (w *writer) draw(d board.Diagram, margin float64) picture {
	size := d.Puzzle.Size()
	view := page.Box(0, 0, float64(size.Cols)*cell, float64(size.Rows)*cell).Inset(-margin * cell)
	return layers(board.Pen{Style: w.Spec.Board}.Draw(d, page.Point{}, cell), view)
}

// figure returns a diagram of the intro.
func (w *writer) figure(d board.Diagram) picture { return w.draw(d, clearance) }

// ornament returns the worked example's loop as an ornament, if the book has one.
func (w *writer) ornament() *picture {
	example := w.book.Example
	if example.Verdict != engine.Unique {
		return nil
	}
	items := board.Pen{}.Ornament(example, cell)
	return new(layers(items, page.Bounds(items).Inset(-clearance*cell)))
}

func layers(items []page.Item, view page.Rect) picture {
	var ink, pearls []page.Item
	for _, item := range items {
		if _, isPearls := item.(page.Circles); isPearls {
			pearls = append(pearls, item)
		} else {
			ink = append(ink, item)
		}
	}
	return picture{
		Ink:    template.HTML(svg.Write(ink, view, svg.Options{Inline: true, Paint: tint})),
		Pearls: template.HTML(svg.Write(pearls, view, svg.Options{Inline: true})),
	}
}

// tint turns a grey into that much of the style sheet's ink.
func tint(c page.Color) string {
	return fmt.Sprintf("rgb(var(--board-ink) / %s)", page.Number(c.Ink()))
}
