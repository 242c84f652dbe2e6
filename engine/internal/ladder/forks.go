package ladder

import "pearlbook/engine/internal/grid"

// forkMove returns the fork of a worklist whose trunk and branches have the fewest lines.
func (s *Solver) forkMove(a *worklist) (move, bool) {
	a.update(&s.board)
	for i := range a.candidates {
		if s.ctx.Err() != nil {
			return move{}, false
		}
		if candidate := &a.candidates[i]; !candidate.tried {
			candidate.tried, candidate.seen = true, footprint{}
			_, candidate.cost = s.cheapestFork(candidate.edge, a.reach, &candidate.seen)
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
		proofs, _ := s.traceFork(e, reach, end)
		if total := proofs[0].cost() + proofs[1].cost() + proofs[2].cost(); best == nowhere || total < least {
			best, least = end, total
		}
	}
	return best, least
}

// traceFork returns the proofs of a fork's trunk and of its two branches, and the two ways on.
func (s *Solver) traceFork(e edge, reach int, end dot) (proofs [3]proof, ways [2]edge) {
	before := s.mark
	s.reasons.base = before
	s.assume(e, reach)
	s.noteFresh(before)
	s.reasons.needed[end] = s.reasons.fresh[end] & edgeBits
	open := s.cells[end].open()
	for i, way := range [2]grid.Exits{open & -open, open & (open - 1)} {
		trunk := s.mark
		ways[i] = edge{end, firstSide(way)}
		s.decide(ways[i], true)
		s.settle()
		proofs[1+i] = s.traceBreak(trunk)
	}
	proofs[0] = proof{end: end}
	s.trace(before, &proofs[0])
	proofs[0].closesLoop = false
	return proofs, ways
}

func (s *Solver) describeFork(m move) WhatIf {
	end, _ := s.cheapestFork(m.edge, m.reach, new(footprint))
	proofs, ways := s.traceFork(m.edge, m.reach, end)
	w := s.whatIf(m.edge, !s.inAnswer(m.edge), proofs[0])
	w.Branches = []WhatIf{s.whatIf(ways[0], true, proofs[1]), s.whatIf(ways[1], true, proofs[2])}
	return w
}
