package ladder

import (
	"math"
	"slices"

	"pearlbook/engine/internal/grid"
)

const (
	// shortFork is the number of lines up to which a fork ends the search for a shorter one.
	shortFork = 8
	// nearReach is how far to look for a fork that would only replace a longer what-if.
	nearReach = 8
)

// Forks widen by stages, because a near one is both easier to follow and far quicker to find.
var forkReaches = [...]int{2, 4, nearReach, Unlimited}

// forkMove returns a fork of at most so many lines: that of the nearest stage that has a short one, or else the shortest.
func (s *Solver) forkMove(mostLines int) (m move, found bool) {
	for i := range s.explainer.forks {
		w := &s.explainer.forks[i]
		if found && m.lines <= shortFork || mostLines < math.MaxInt && w.reach > nearReach {
			break
		}
		if c := s.cheapestFork(w); c != nil {
			if fork := s.trimmedFork(c, w.reach); fork.cost().lines() <= mostLines {
				m, found = s.whatIfMove(Fork, fork), true
				mostLines = m.lines - 1
			}
		}
	}
	return m, found
}

// cheapestFork returns the candidate of a worklist whose fork has the fewest lines before trimming, or nil.
func (s *Solver) cheapestFork(w *worklist) *candidate {
	w.update(&s.board)
	for i := range w.candidates {
		if s.Stopped() {
			return nil
		}
		if c := &w.candidates[i]; !c.tried {
			s.measureFork(c, w.reach)
		}
	}
	return w.cheapest()
}

// measureFork finds the loose end that refutes a candidate with the fewest lines, if any does.
func (s *Solver) measureFork(c *candidate, reach int) {
	c.tried, c.cost, c.seen = true, 0, footprint{}
	before := s.mark
	var ends []dot
	if s.assume(c.edge, reach) {
		s.forks(reach, &c.seen, func(end dot) bool { ends = append(ends, end); return true })
	}
	s.retract(before, &c.seen)
	for _, end := range ends {
		if fork, ok := s.proveFork(c.edge, reach, end, nil); ok && (c.cost == 0 || fork.cost() < c.cost) {
			c.end, c.cost = end, fork.cost()
		}
	}
}

// trimmedFork returns a measured candidate's fork, without the lines that it can spare.
func (s *Solver) trimmedFork(c *candidate, reach int) whatIf {
	return trim(func(only []edge) (whatIf, []edge, bool) {
		fork, found := s.proveFork(c.edge, reach, c.end, only)
		return fork, slices.Concat(fork.lines, fork.branches[0].lines, fork.branches[1].lines), found
	})
}

// proveFork reports whether both ways on from a loose end break a rule once an edge is assumed,
// if no lines are drawn but some, or with nil all that follow.
func (s *Solver) proveFork(e edge, reach int, end dot, only []edge) (fork whatIf, found bool) {
	before := s.mark
	s.reasons.base, s.holding, s.held = before, true, s.held[:0]
	defer func() { s.holding = false }()
	if !s.assume(e, reach) || !s.releaseAll(0, only) || forkWays[uint8(s.cells[end])] == 0 {
		s.undo(before)
		return fork, false
	}
	s.noteFresh(before)
	s.reasons.needed[end] = s.reasons.fresh[end] & edgeBits
	trunk, held, open := s.mark, len(s.held), s.cells[end].open()
	found = true
	for i, way := range [2]grid.Exits{open & -open, open & (open - 1)} {
		fork.ways[i] = edge{end, firstSide(way)}
		s.decide(fork.ways[i], true)
		if s.settle() && s.releaseAll(held, only) {
			s.undo(trunk)
			found = false
			break
		}
		fork.branches[i], s.held = s.traceBreak(trunk), s.held[:held]
	}
	fork.edge, fork.proof = e, s.trace(before, proof{end: end})
	return fork, found
}
