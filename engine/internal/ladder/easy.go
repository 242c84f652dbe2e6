package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// The table of verdicts says what follows at a dot. The code here only finds the name that a solver would give it.

// easyStep returns the simplest step at a dot, if the easy rules decide an edge from there.
func (b *board) easyStep(at Dot) (Step, bool) {
	c := b.cells[at]
	due := c.due() & (edgeBits | beyondBits)
	// The table cannot see whether an edge beyond a neighbour is decided already.
	for beyond := due & beyondBits; beyond != 0; beyond &= beyond - 1 {
		if s := side(bits.TrailingZeros32(uint32(beyond))) & 3; !b.isOpen(Edge{at.next(s), s}) {
			due ^= beyond & -beyond
		}
	}
	switch {
	case due == 0:
		return Step{}, false
	case c.pearl() == grid.White:
		return b.whiteStep(at, due), true
	case c.pearl() == grid.Black:
		return b.blackStep(at, due), true
	case due.lines() != 0:
		return Step{Rule: OnlyWay, focus: focus{at}, scope: edgeBits}, true
	}
	return Step{Rule: DeadEnd, focus: focus{at}, scope: edgeBits}, true
}

func (b *board) whiteStep(at Dot, due verdict) Step {
	c, step := b.cells[at], Step{focus: focus{at}, scope: edgeBits}
	if due&edgeBits == 0 {
		step.Rule, step.scope = WhiteTurn, beyondBits
		return step
	}
	across := firstSide(due.lines()).across()
	one, other := at.next(across), at.next(across.opposite())
	switch {
	case b.toWall(at, across) == 0 || b.toWall(at, across.opposite()) == 0:
		step.Rule = WhiteOnWall
	case b.cells[one].pearl() == grid.White && b.cells[other].pearl() == grid.White:
		step.Rule, step.focus = ThreeWhites, focus{at, min(one, other), max(one, other)}
	case c.lines() != 0:
		step.Rule = WhiteThrough
	case c.crosses() != 0:
		step.Rule = WhiteBlocked
	default:
		step.Rule = WhiteNoTurn
	}
	return step
}

// blackStep treats a black pearl's two axes apart, since each has its own reason.
func (b *board) blackStep(at Dot, due verdict) Step {
	best := Step{Rule: Search}
	for _, s := range [2]side{right, down} {
		step := Step{focus: focus{at}, scope: verdict(s.axis()) * everyGroup}
		if due&step.scope == 0 {
			continue
		}
		switch blocked := firstSide(due.lines() & s.axis()).opposite(); {
		case b.cells[at].lines()&s.axis() != 0:
			step.Rule = BlackArm
		case b.toWall(at, blocked) < 2:
			step.Rule = BlackByWall
		case b.cells[at.next(blocked)].pearl() == grid.Black:
			step.Rule, step.focus = AdjacentBlacks, focus{min(at, at.next(blocked)), max(at, at.next(blocked))}
		default:
			step.Rule = BlackBlocked
		}
		if step.Rule < best.Rule {
			best = step
		}
	}
	return best
}

// toWall returns the number of edges between a dot and the border on one side.
func (b *board) toWall(at Dot, s side) int {
	row, col := at.Place()
	return [4]int{up: row, right: b.size.Cols - 1 - col, down: b.size.Rows - 1 - row, left: col}[s&3]
}
