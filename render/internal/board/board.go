// Package board draws a puzzle, with whatever is written on it, as page items.
package board

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/render/internal/frame"
)

// What a board is printed for, which decides how small its cells may be. A marked frame
// covers the board's cells, its Number is the puzzle's, and its Size is a cell's side.
const (
	PuzzleMark frame.MarkKind = "puzzle"
	HintMark   frame.MarkKind = "hint"
	AnswerMark frame.MarkKind = "answer"
	FigureMark frame.MarkKind = "figure" // a diagram in the text
)

// Pearls returns the dots that hold a pearl of one colour, in reading order.
func Pearls(p engine.Puzzle, colour engine.Pearl) []engine.Dot {
	var dots []engine.Dot
	for row := range p.Size().Rows {
		for col := range p.Size().Cols {
			if dot := (engine.Dot{Row: row, Col: col}); p.At(dot) == colour {
				dots = append(dots, dot)
			}
		}
	}
	return dots
}

// Pips shows a difficulty as a row of little pearls, of which one is filled (true) for each rung.
// The row ends at expert, unless the puzzle lies beyond that.
func Pips(d engine.Difficulty) []bool {
	ladder := engine.Difficulties()
	rung := slices.Index(ladder, d)
	pips := make([]bool, max(rung, slices.Index(ladder, engine.Expert))+1)
	for i := range rung + 1 {
		pips[i] = true
	}
	return pips
}
