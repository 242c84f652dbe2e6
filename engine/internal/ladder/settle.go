package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// settle applies the easy rules, and the loop rule if it is on, until nothing changes.
// It reports false if a rule breaks. Events are examined oldest first, so that a
// contradiction is reached by a short way.
func (b *board) settle() bool {
	for {
		for ; b.examined < b.events; b.examined++ {
			e := &b.trail[b.examined]
			if due := b.dueAt(e.a); due != 0 && !b.apply(e.a, due) {
				return false
			}
			if due := b.dueAt(e.b); due != 0 && !b.apply(e.b, due) {
				return false
			}
		}
		if b.pieces <= 1 {
			return true
		}
		if b.closed {
			b.brokenAt = nowhere
			return false
		}
		if b.closing.From == nowhere || !b.loopRule {
			return true
		}
		gap := b.closing
		b.closing = Edge{}
		if b.isOpen(gap) {
			b.applyLoopRule(gap)
		}
	}
}

// dueAt returns what the easy rules have yet to do at a dot, within the window.
func (b *board) dueAt(at Dot) verdict {
	return b.cells[at].due() &^ verdict(b.window[at-b.origin])
}

// apply carries out a verdict on a dot. It reports false if the dot has no shape left.
func (b *board) apply(at Dot, due verdict) bool {
	if due&broken != 0 {
		b.brokenAt = at
		return false
	}
	b.cause = causeAt(at, b.cells[at])
	for sides := due.crosses(); sides != 0; sides &= sides - 1 {
		b.cross(Edge{at, firstSide(sides)})
	}
	for sides := due.lines(); sides != 0; sides &= sides - 1 {
		if e := (Edge{at, firstSide(sides)}); b.isOpen(e) {
			b.force(e)
		}
	}
	if due&beyondBits != 0 {
		b.applyBeyond(at, due>>beyondShift)
	}
	for watchers := due & watchBits; watchers != 0; watchers &= watchers - 1 {
		s := side(bits.TrailingZeros32(uint32(watchers))) & 3
		b.flip(at, at.next(s), watchers&-watchers, cell(s.opposite().exit())<<deniedShift)
	}
	return true
}

func (b *board) applyBeyond(at Dot, due verdict) {
	for sides := due.lines() | due.crosses(); sides != 0; sides &= sides - 1 {
		s := firstSide(sides)
		e := Edge{at.next(s), s}
		switch {
		case !b.mayDecide(e):
		case due.lines() != 0:
			b.force(e)
		default:
			b.cross(e)
		}
	}
}

// force draws a line that a rule asks for, unless lines are being held back.
func (b *board) force(e Edge) {
	if b.holding {
		b.hold(e)
	} else {
		b.draw(e)
	}
}

func (b *board) mayDecide(e Edge) bool {
	return b.cells[e.From].open()&^grid.Exits(b.window[e.From-b.origin])&e.side.exit() != 0
}

// applyLoopRule is the loop rule, for the gap between the two ends of one path. While that
// path holds every line and pearl the gap may yet be the last line, so it is only noted.
func (b *board) applyLoopRule(gap Edge) {
	switch {
	case b.pieces == 1:
		b.closing = gap
	case b.loopRule && b.mayDecide(gap):
		why := b.cause
		b.cause = byLoopRule
		b.cross(gap)
		b.cause = why
	}
}
