// Package bruteforce lists every loop of a small board, for tests to judge the solvers by.
package bruteforce

import (
	"slices"

	"pearlbook/engine/internal/grid"
)

// Loops returns every loop of a board, always in the same order.
// Their number grows fast: 5x5 has 9,349, 6x5 has 80,626 and 6x6 has 1,222,363.
func Loops(size grid.Size) []grid.Loop {
	w := walker{drawing: grid.NewLoop(size)}
	// A loop's first dot in reading order has lines to the right and down. Leaving
	// by the one and returning by the other meets each loop once.
	for w.start = range size.Dots() - size.Cols {
		if w.start%size.Cols < size.Cols-1 {
			w.step(w.start, grid.Right)
		}
	}
	return w.loops
}

// Solutions returns those of the loops that obey every pearl of the puzzle.
func Solutions(p grid.Puzzle, loops []grid.Loop) []grid.Loop {
	var solutions []grid.Loop
	for _, loop := range loops {
		if obeys(loop, p) {
			solutions = append(solutions, loop)
		}
	}
	return solutions
}

func obeys(loop grid.Loop, p grid.Puzzle) bool {
	for dot, pearl := range p.Pearls {
		if pearl != grid.None && loop.PearlAt(dot) != pearl {
			return false
		}
	}
	return true
}

type walker struct {
	drawing grid.Loop
	start   int
	loops   []grid.Loop
}

// step draws one line, follows every way on from it, and rubs it out again.
func (w *walker) step(from int, direction grid.Exits) {
	exits, to := w.drawing.Exits, from+w.drawing.Stride(direction)
	if to < w.start || to > w.start && exits[to] != 0 {
		return
	}
	w.drawing.Draw(from, direction)
	if to == w.start {
		w.loops = append(w.loops, grid.Loop{Size: w.drawing.Size, Exits: slices.Clone(exits)})
	} else {
		for _, onward := range grid.Directions {
			if onward != direction.Opposite() && w.staysOnBoard(to, onward) {
				w.step(to, onward)
			}
		}
	}
	exits[from] &^= direction
	exits[to] &^= direction.Opposite()
}

func (w *walker) staysOnBoard(dot int, direction grid.Exits) bool {
	size := w.drawing.Size
	switch direction {
	case grid.Up:
		return dot >= size.Cols
	case grid.Right:
		return dot%size.Cols < size.Cols-1
	case grid.Down:
		return dot+size.Cols < size.Dots()
	default:
		return dot%size.Cols > 0
	}
}
