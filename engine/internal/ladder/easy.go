package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// A move is an easy step that is available. The table of verdicts says what follows
// at a dot; the code here only finds the name that a solver would give it.
type move struct {
	rule  Rule
	focus focus
	scope verdict // as in a Step
}

// easyMove returns the simplest move at a dot, if the easy rules decide an edge from there.
func (b *board) easyMove(at Dot) (move, bool) {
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
		return move{}, false
	case c.pearl() == grid.White:
		return b.whiteMove(at, due), true
	case c.pearl() == grid.Black:
		return b.blackMove(at, due), true
	case due.lines() != 0:
		return move{rule: OnlyWay, focus: focus{at}, scope: edgeBits}, true
	}
	return move{rule: DeadEnd, focus: focus{at}, scope: edgeBits}, true
}

func (b *board) whiteMove(at Dot, due verdict) move {
	c, m := b.cells[at], move{focus: focus{at}, scope: edgeBits}
	if due&edgeBits == 0 {
		m.rule, m.scope = WhiteTurn, beyondBits
		return m
	}
	across := firstSide(due.lines()).across()
	one, other := at.next(across), at.next(across.opposite())
	switch {
	case b.toWall(at, across) == 0 || b.toWall(at, across.opposite()) == 0:
		m.rule = WhiteOnWall
	case b.cells[one].pearl() == grid.White && b.cells[other].pearl() == grid.White:
		m.rule, m.focus = ThreeWhites, focus{at, min(one, other), max(one, other)}
	case c.lines() != 0:
		m.rule = WhiteThrough
	case c.crosses() != 0:
		m.rule = WhiteBlocked
	default:
		m.rule = WhiteNoTurn
	}
	return m
}

// blackMove treats a black pearl's two axes apart, since each has its own reason.
func (b *board) blackMove(at Dot, due verdict) move {
	best := move{rule: Search}
	for _, s := range [2]side{right, down} {
		m := move{focus: focus{at}, scope: verdict(s.axis()) * everyGroup}
		if due&m.scope == 0 {
			continue
		}
		switch blocked := firstSide(due.lines() & s.axis()).opposite(); {
		case b.cells[at].lines()&s.axis() != 0:
			m.rule = BlackArm
		case b.toWall(at, blocked) < 2:
			m.rule = BlackByWall
		case b.cells[at.next(blocked)].pearl() == grid.Black:
			m.rule, m.focus = AdjacentBlacks, focus{min(at, at.next(blocked)), max(at, at.next(blocked))}
		default:
			m.rule = BlackBlocked
		}
		if m.rule < best.rule {
			best = m
		}
	}
	return best
}

// toWall returns the number of edges between a dot and the border on one side.
func (b *board) toWall(at Dot, s side) int {
	row, col := at.Place()
	return [4]int{up: row, right: b.size.Cols - 1 - col, down: b.size.Rows - 1 - row, left: col}[s&3]
}
