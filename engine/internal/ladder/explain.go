package ladder

import "pearlbook/engine/internal/grid"

// Rating is what the explained solve shows about a puzzle.
type Rating struct {
	Rung   Rung
	Effort float64
}

// Rate grades a puzzle that has one solution.
func (s *Solver) Rate(p grid.Puzzle, answer grid.Loop) Rating { return s.explain(p, answer, nil) }

// Explain grades a puzzle that has one solution, and returns the steps that solve it.
func (s *Solver) Explain(p grid.Puzzle, answer grid.Loop) (rating Rating, steps []Step) {
	rating = s.explain(p, answer, &steps)
	return rating, steps
}

// Forks widen by stages, because a near one is both easier to follow and far quicker to find.
var forkReaches = [...]int{2, 4, 8, Unlimited}

// An explainer keeps the moves that are waiting to be taken.
type explainer struct {
	easy       [][]dot // by rule; the newest goes first, so that one step is near the next
	lookAheads worklist
	refuted    []*candidate // of the look-aheads
	forks      [len(forkReaches)]worklist
}

// explain solves a puzzle by always taking the simplest move.
func (s *Solver) explain(p grid.Puzzle, answer grid.Loop, steps *[]Step) Rating {
	s.load(p, answer)
	s.startExplaining()
	var (
		rung Rung
		work int
	)
	for !s.closed {
		m, ok := s.simplestMove()
		if !ok {
			break
		}
		rung, work = max(rung, m.rule.Rung()), work+m.work()
		if steps == nil {
			s.take(m)
		} else {
			start := s.mark
			whatIf := s.describe(m)
			s.take(m)
			*steps = append(*steps, s.step(m, start, whatIf))
		}
	}
	return Rating{rung, effort(work, p.Size)}
}

func (s *Solver) startExplaining() {
	n := &s.explainer
	n.lookAheads.start(method{reach: Unlimited})
	for i, reach := range forkReaches {
		n.forks[i].start(method{fork: true, reach: reach})
	}
	if n.easy == nil {
		n.easy = make([][]dot, ClosesEarly)
	}
	s.queueMoves()
	for rule := range n.easy {
		n.easy[rule] = n.easy[rule][:0]
	}
	// Backwards, so that the opening moves come in reading order.
	for row := s.size.Rows - 1; row >= 0; row-- {
		for at := dotAt(row, s.size.Cols-1); at >= dotAt(row, 0); at-- {
			s.queueMoveAt(at)
		}
	}
}

// describe returns the what-if of a move that has not yet been taken, if it has one.
func (s *Solver) describe(m move) *WhatIf {
	s.loopRule = true
	defer func() { s.loopRule, s.window = false, everywhere }()
	switch m.rule.Rung() {
	case Hard:
		return new(s.whatIf(m.edge, !s.inAnswer(m.edge), s.shortestProof(m.edge)))
	case Expert:
		return new(s.describeFork(m))
	}
	return nil
}

// take makes a move.
func (s *Solver) take(m move) {
	if m.rule.Rung() > Easy {
		s.accept(m.edge)
	} else {
		for _, at := range m.focus {
			if at != nowhere {
				s.apply(at, s.cells[at].due()&m.scope&edgeBits)
				s.apply(at, s.cells[at].due()&m.scope&beyondBits)
			}
		}
	}
	s.queueMoves()
}

// queueMoves examines the newest events. It makes the changes that need no step, and queues the moves.
func (s *Solver) queueMoves() {
	for ; s.examined < s.events; s.examined++ {
		e := &s.trail[s.examined]
		s.queueMoveAt(e.a)
		s.queueMoveAt(e.b)
	}
}

func (s *Solver) queueMoveAt(at dot) {
	c := s.cells[at]
	due := c.due()
	obvious := due & watchBits
	if c.full() {
		obvious |= due & crossBits
	}
	if obvious != 0 {
		s.apply(at, obvious) // which makes an event, so the dot is examined again
	} else if due != 0 {
		if m, ok := s.easyMove(at); ok {
			s.explainer.easy[m.rule] = append(s.explainer.easy[m.rule], at)
		}
	}
}

// simplestMove reports false only if the context is done.
func (s *Solver) simplestMove() (move, bool) {
	if m, ok := s.nextEasyMove(); ok {
		return m, true
	}
	if m, ok := s.loopRuleMove(); ok {
		return m, true
	}
	s.loopRule = true
	defer func() { s.loopRule, s.window = false, everywhere }()
	if m, ok := s.lookAheadMove(&s.explainer.lookAheads); ok {
		return m, s.ctx.Err() == nil
	}
	for i := range s.explainer.forks {
		if m, ok := s.forkMove(&s.explainer.forks[i]); ok || s.ctx.Err() != nil {
			return m, ok
		}
	}
	return s.searchMove(), true
}

func (s *Solver) nextEasyMove() (move, bool) {
	for rule := range s.explainer.easy {
		for waiting := &s.explainer.easy[rule]; len(*waiting) > 0; {
			last := len(*waiting) - 1
			m, ok := s.easyMove((*waiting)[last])
			*waiting = (*waiting)[:last]
			// A dot whose rule has changed is waiting under the new one too.
			if ok && m.rule == Rule(rule) {
				return m, true
			}
		}
	}
	return move{}, false
}

// loopRuleMove looks at the newest paths first.
func (s *Solver) loopRuleMove() (move, bool) {
	if s.pieces == 1 {
		return move{}, false
	}
	for i := s.events - 1; i >= 0; i-- {
		e := &s.trail[i]
		if gap, meet := between(e.endA, e.endB); meet && e.isLine() && s.mates[e.endA] == e.endB && s.isOpen(gap) {
			return edgeMove(ClosesEarly, gap.forward()), true
		}
	}
	return move{}, false
}

// searchMove is the last resort. It takes from the answer the line that leads furthest.
func (s *Solver) searchMove() move {
	s.window = everywhere
	var best edge
	stuck, furthest := s.mark, s.events
	for _, candidate := range s.explainer.lookAheads.candidates {
		if s.inAnswer(candidate.edge) {
			s.accept(candidate.edge)
			s.settle()
			if s.events > furthest {
				best, furthest = candidate.edge, s.events
			}
			s.undo(stuck)
		}
	}
	return edgeMove(Search, best)
}

func edgeMove(rule Rule, e edge) move {
	return move{rule: rule, focus: [3]dot{e.from, e.to()}, edge: e}
}
