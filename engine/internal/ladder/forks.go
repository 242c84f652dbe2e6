package ladder

import "math"

const (
	// shortFork is the number of lines up to which a fork ends the search for a shorter one.
	shortFork = 8
	// nearReach is how far to look for a fork that would only replace a longer what-if.
	nearReach = 8
)

// Forks widen by stages, because a near one is both easier to follow and far quicker to find.
var forkReaches = [...]int{2, 4, nearReach, Unlimited}

// findFork finds a fork of at most so many lines: that of the nearest stage that has a short one, or else the shortest.
func (s *Solver) findFork(mostLines int) (found bool) {
	for i := range s.nearForks {
		w := &s.nearForks[i]
		if found && mostLines < shortFork || mostLines < math.MaxInt && w.reach > nearReach {
			break
		}
		if c := s.cheapestFork(w); c != nil {
			fork := trim(func(only []Edge) *WhatIf { return s.proveFork(c.edge, w.reach, c.end, only) })
			if lines := fork.cost().lines(); lines <= mostLines {
				s.step, found, mostLines = s.whatIfStep(Fork, fork), true, lines-1
			}
		}
	}
	return found
}

// cheapestFork returns the candidate of a worklist whose fork has the fewest lines before trimming, or nil.
func (s *Solver) cheapestFork(w *worklist) *candidate {
	w.update(&s.board)
	for i := range w.candidates {
		if s.Stopped() {
			return nil
		}
		if c := &w.candidates[i]; c.outcome == unknown {
			s.measureFork(c, w.reach)
		}
	}
	return w.cheapest()
}

// measureFork finds the loose end that refutes a candidate with the fewest lines, if any does.
func (s *Solver) measureFork(c *candidate, reach int) {
	c.outcome = holds
	before := s.mark
	var ends []Dot
	if s.assume(c.edge, reach) {
		s.forks(reach, &c.seen, func(end Dot) bool { ends = append(ends, end); return true })
	}
	s.retract(before, &c.seen)
	for _, end := range ends {
		if fork := s.proveFork(c.edge, reach, end, nil); fork != nil && (c.cost == 0 || fork.cost() < c.cost) {
			c.outcome, c.end, c.cost = refuted, end, fork.cost()
		}
	}
}

// proveFork returns the what-if in which both ways on from a loose end break a rule once an edge is
// assumed, or nil if they do not. It draws no lines but some, or with nil all that follow.
func (s *Solver) proveFork(e Edge, reach int, end Dot, only []Edge) *WhatIf {
	before := s.mark
	if !s.assumeHolding(e, reach) || !s.releaseAll(0, only) || forkWays[uint8(s.cells[end])] == 0 {
		s.undo(before)
		return nil
	}
	s.noteFresh(before)
	s.needed[end] = s.fresh[end] & edgeBits
	trunk, fork := s.mark, &WhatIf{End: end}
	for ways := s.cells[end].open(); ways != 0; ways &= ways - 1 {
		s.decide(Edge{end, firstSide(ways)}, true)
		if s.settle() && s.releaseAll(trunk.asked, only) {
			s.undo(trunk)
			s.trace(before, fork) // which clears the marks of the reasons
			return nil
		}
		fork.Branches = append(fork.Branches, *s.traceBreak(trunk))
	}
	return s.trace(before, fork)
}
