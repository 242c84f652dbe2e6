package setter

import (
	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
)

// A budget counts work, not time, so that every machine gives up at the same point.
// What each kind of work costs. The unit is about a nanosecond where the manual's figures were taken.
const (
	ladderStepCost  = 30
	counterStepCost = 12
	figureCost      = 1500
	moveCost        = 70  // of the annealer
	dotCost         = 130 // in a pass over the board, such as loading it into a solver
)

const (
	trialBudget = 300e6 // for each puzzle of a sample
	sideParts   = 8     // of the whole budget; a search that may fail without harm gets one
)

// wholeBudget is the work after which a recipe counts as giving nothing.
func wholeBudget(size grid.Size) int {
	const least, perDot, most = 150e6, 3e6, 1500e6
	return min(least+perDot*size.Dots(), most)
}

// inBudget reports whether work may go on. It has the solver stop where the budget ends.
func (s *setter) inBudget() bool {
	s.solver.StopAfter((s.limit - s.spent) / ladderStepCost)
	return !s.solver.Stopped()
}

// used returns all of the work so far.
func (s *setter) used() int { return s.spent + s.solver.Work()*ladderStepCost }

// chargePasses charges for so many passes over the board.
func (s *setter) chargePasses(passes int) { s.spent += passes * dotCost * s.Size.Dots() }

// chargeSearch charges for a search of the counter's.
func (s *setter) chargeSearch(result counter.Result) {
	s.chargePasses(2)
	s.spent += result.Steps * counterStepCost
}

// chargeMoves charges for the work on the shape since the last call, and for a pass over it.
func (s *setter) chargeMoves() {
	s.spent += s.shape.TakeWork() * moveCost
	s.spent += s.Size.Dots() * dotCost / 4
}
