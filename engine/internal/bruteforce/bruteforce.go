// Package bruteforce lists every loop of a small board, for tests to judge the solvers by.
package bruteforce

import "pearlbook/engine/internal/grid"

// Loops returns every loop of a board, always in the same order. It tries the outline of
// every set of the squares between the dots, so each square more doubles its time.
func Loops(size grid.Size) (loops []grid.Loop) {
	squares := (size.Cols - 1) * (size.Rows - 1)
	for enclosed := range 1 << squares {
		outline := grid.NewLoop(size)
		for square := range squares {
			if corner := square + square/(size.Cols-1); enclosed>>square&1 != 0 {
				outline.Exits[corner] ^= grid.Right | grid.Down
				outline.Exits[corner+1] ^= grid.Left | grid.Down
				outline.Exits[corner+size.Cols] ^= grid.Right | grid.Up
				outline.Exits[corner+size.Cols+1] ^= grid.Left | grid.Up
			}
		}
		if outline.Validate() == nil {
			loops = append(loops, outline)
		}
	}
	return loops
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
