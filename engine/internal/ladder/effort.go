package ladder

import "pearlbook/engine/internal/grid"

// What a move costs a solver, in easy steps: so much for its rung, and so much for each line of its what-if.
var workByRung = [...]int{Easy: 1, Medium: 5, Hard: 10, Expert: 50, Beyond: 200}

const workPerLine = 3

func (m move) work() int { return workByRung[m.rule.Rung()] + workPerLine*m.lines }

// effort is the work for each ten dots of the board, to one decimal.
func effort(work int, size grid.Size) float64 {
	tenths := (100*work + size.Dots()/2) / size.Dots()
	return float64(tenths) / 10
}
