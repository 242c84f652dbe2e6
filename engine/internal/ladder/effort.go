package ladder

import "pearlbook/engine/internal/grid"

// work is what a move costs a solver, in easy steps.
func (m move) work() int {
	switch m.rule.Rung() {
	case Easy:
		return 1
	case Medium:
		return 5
	case Hard:
		return 10 + 3*m.lines
	case Expert:
		return 50 + 3*m.lines
	}
	return 200
}

// effort is the work for each ten dots of the board, to one decimal.
func effort(work int, size grid.Size) float64 {
	tenths := (100*work + size.Dots()/2) / size.Dots()
	return float64(tenths) / 10
}
