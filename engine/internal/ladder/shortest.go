package ladder

import "pearlbook/engine/internal/grid"

// A cost orders what-ifs: by their lines, then a named pattern first, then by all their events.
type cost int32

const (
	costPerLine cost = 1 << 12
	costUnnamed      = costPerLine / 2
)

func (t trail) cost() cost { return cost(t.length)*costPerLine + min(cost(t.events), costUnnamed/4) }

// shortestWhatIf returns the refutation by an agenda's trick that has the fewest lines.
// Among equals it is the first in reading order.
func (s *Solver) shortestWhatIf(a *agenda) (move, bool) {
	a.update(&s.board)
	var best *suspect
	for i := range a.suspects {
		suspect := &a.suspects[i]
		if !suspect.tried {
			if a.fork && s.ctx.Err() != nil {
				return move{}, false
			}
			suspect.tried, suspect.cost = true, s.price(suspect.edge, a.trick, &suspect.seen)
		}
		if suspect.cost > 0 && (best == nil || suspect.cost < best.cost) {
			best = suspect
		}
	}
	if best == nil {
		return move{}, false
	}
	m := edgeMove(LookAhead, best.edge)
	m.trick, m.lines = a.trick, int32(best.cost/costPerLine)
	if a.fork {
		m.rule = Fork
	} else if best.cost&costUnnamed == 0 {
		m.rule = DiagonalWhites
		m.focus, _ = s.diagonalWhites(best.edge)
	}
	return m, true
}

// price returns the cost of refuting an edge by a trick, or 0 if the trick fails.
func (s *Solver) price(e edge, t trick, seen *footprint) cost {
	*seen = footprint{}
	before := s.mark
	s.blame.base = before
	if t.fork {
		_, price := s.cheapestFork(e, t.reach, seen)
		return price
	}
	if s.assume(e, t.reach) {
		s.retract(before, seen)
		return 0
	}
	s.observe(before, seen)
	price := s.traceBreak(before, false).cost()
	if _, named := s.diagonalWhites(e); named && !s.inAnswer(e) {
		return price
	}
	return price + costUnnamed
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
		trails, _ := s.traceFork(e, reach, end, false)
		if price := trails[0].cost() + trails[1].cost() + trails[2].cost(); best == nowhere || price < least {
			best, least = end, price
		}
	}
	return best, least
}

// traceFork returns the trails of a fork's trunk and of its two branches, and the two ways on.
func (s *Solver) traceFork(e edge, reach int, end dot, gather bool) (trails [3]trail, ways [2]edge) {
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
		trails[1+i] = s.traceBreak(trunk, gather)
	}
	trails[0] = trail{end: end, gather: gather}
	s.trace(before, &trails[0])
	trails[0].shuts = false
	return trails, ways
}

// describe returns the what-if of a move that has not yet been taken, if it has one.
func (s *Solver) describe(m move) *WhatIf {
	if rung := m.rule.Rung(); rung != Hard && rung != Expert {
		return nil
	}
	s.loopRule = true
	defer func() { s.loopRule, s.window = false, everywhere }()
	before, asLine := s.mark, !s.inAnswer(m.edge)
	s.blame.base = before
	if m.rule != Fork {
		s.assume(m.edge, m.trick.reach)
		w := s.whatIf(m.edge, asLine, s.traceBreak(before, true))
		return &w
	}
	end, _ := s.cheapestFork(m.edge, m.trick.reach, new(footprint))
	trails, ways := s.traceFork(m.edge, m.trick.reach, end, true)
	w := s.whatIf(m.edge, asLine, trails[0])
	w.Branches = []WhatIf{s.whatIf(ways[0], true, trails[1]), s.whatIf(ways[1], true, trails[2])}
	return &w
}
