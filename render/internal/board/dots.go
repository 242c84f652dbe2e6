package board

import "pearlbook/engine"

// Corners returns the dots at which a loop turns.
func Corners(path []engine.Dot) []engine.Dot {
	var turns []engine.Dot
	for i, dot := range path {
		before, after := path[(i+len(path)-1)%len(path)], path[(i+1)%len(path)]
		if before.Row != after.Row && before.Col != after.Col {
			turns = append(turns, dot)
		}
	}
	return turns
}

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
