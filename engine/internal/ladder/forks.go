package ladder

import "pearlbook/engine/internal/grid"

// forkMove returns the fork of an agenda whose trunk and branches have the fewest lines.
func (s *Solver) forkMove(a *agenda) (move, bool) {
	a.update(&s.board)
	for i := range a.suspects {
		if s.ctx.Err() != nil {
			return move{}, false
		}
		if suspect := &a.suspects[i]; !suspect.tried {
			suspect.tried, suspect.seen = true, footprint{}
			_, suspect.cost = s.cheapestFork(suspect.edge, a.reach, &suspect.seen)
		}
	}
	best := a.cheapest()
	if best == nil {
		return move{}, false
	}
	m := edgeMove(Fork, best.edge)
	m.reach, m.lines = a.reach, best.cost.lines()
	return m, true
}

// cheapestFork returns the loose end that refutes an edge with the fewest lines.
// No look-ahead may refute the edge.
func (s *Solver) cheapestFork(e edge, reach int, seen *footprint) (best dot, least cost) {
	before := s.mark
	var ends []dot
	s.assume(e, reach)
	s.forks(reach, seen, func(end dot) bool { ends = append(ends, end); return true })
	s.retract(before, seen)
	for _, end := range ends {
		trails, _ := s.traceFork(e, reach, end)
		if price := trails[0].cost() + trails[1].cost() + trails[2].cost(); best == nowhere || price < least {
			best, least = end, price
		}
	}
	return best, least
}

// traceFork returns the trails of a fork's trunk and of its two branches, and the two ways on.
func (s *Solver) traceFork(e edge, reach int, end dot) (trails [3]trail, ways [2]edge) {
	before := s.mark
	s.blame.base = before
	s.assume(e, reach)
	s.noteFresh(before)
	s.blame.needed[end] = s.blame.fresh[end] & edgeBits
	open := s.cells[end].open()
	for i, way := range [2]grid.Exits{open & -open, open & (open - 1)} {
		trunk := s.mark
		ways[i] = edge{end, firstSide(way)}
		s.decide(ways[i], true)
		s.settle()
		trails[1+i] = s.traceBreak(trunk)
	}
	trails[0] = trail{end: end}
	s.trace(before, &trails[0])
	trails[0].shuts = false
	return trails, ways
}

func (s *Solver) describeFork(m move) WhatIf {
	end, _ := s.cheapestFork(m.edge, m.reach, new(footprint))
	trails, ways := s.traceFork(m.edge, m.reach, end)
	w := s.whatIf(m.edge, !s.inAnswer(m.edge), trails[0])
	w.Branches = []WhatIf{s.whatIf(ways[0], true, trails[1]), s.whatIf(ways[1], true, trails[2])}
	return w
}
