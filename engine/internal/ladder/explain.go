package ladder

import (
	"cmp"
	"math"
	"slices"

	"pearlbook/engine/internal/grid"
)

// An explainer keeps the steps that are waiting to be taken. Each function whose name starts
// with find reports whether it found a step, and leaves that here.
type explainer struct {
	step           Step
	lines, crosses []Edge // the memory for those of the step

	easy        [][]Dot // by rule; the newest goes first, so that one step is near the next
	lookAheads  worklist
	trials      []trial // for its memory
	nearForks   [len(forkReaches)]worklist
	needs       Rung // Hard if look-aheads can finish the puzzle and Expert if not, or Easy until that is known
	firstBroken Dot  // the first dot that had no shape left, which only a puzzle with no solution has
}

func (s *Solver) startExplaining(p grid.Puzzle, answer grid.Loop) {
	s.load(p, answer)
	s.lookAheads, s.needs, s.firstBroken = worklist{reach: Unlimited}, Easy, nowhere
	for i, reach := range forkReaches {
		s.nearForks[i] = worklist{reach: reach, fork: true}
	}
	if s.easy == nil {
		s.easy = make([][]Dot, slices.IndexFunc(Techniques, func(t Technique) bool { return t.Rung > Easy }))
	}
	s.queueSteps()
	for rule := range s.easy {
		s.easy[rule] = s.easy[rule][:0]
	}
	// Backwards, so that the opening steps come in reading order.
	for _, at := range slices.Backward(s.dots) {
		s.queueStepAt(at)
	}
}

// take takes the step that was found, and fills in its lines and crosses.
func (s *Solver) take() {
	step, start := &s.step, s.mark
	if step.Rule.Rung() > Easy {
		s.decide(step.edge, s.inAnswer(step.edge))
	} else {
		for _, at := range step.Focus() {
			s.apply(at, s.cells[at].due()&step.scope&edgeBits)
			s.apply(at, s.cells[at].due()&step.scope&beyondBits)
		}
	}
	s.queueSteps()
	s.lines, s.crosses = s.lines[:0], s.crosses[:0]
	for _, e := range s.since(start) {
		if e.isLine() {
			s.lines = append(s.lines, e.edge().forward())
		} else if e.isEdge() {
			s.crosses = append(s.crosses, e.edge().forward())
		}
	}
	step.Lines, step.Crosses = s.lines, s.crosses
}

// queueSteps examines the newest events. It makes the changes that need no step, and queues the others.
func (s *Solver) queueSteps() {
	for ; s.examined < s.events; s.examined++ {
		e := &s.trail[s.examined]
		s.queueStepAt(e.a)
		s.queueStepAt(e.b)
	}
}

func (s *Solver) queueStepAt(at Dot) {
	c := s.cells[at]
	due := c.due()
	obvious := due & watchBits
	if c.full() {
		obvious |= due & crossBits
	}
	switch {
	case due&broken != 0:
		s.firstBroken = cmp.Or(s.firstBroken, at)
	case obvious != 0:
		s.apply(at, obvious) // which makes an event, so the dot is examined again
	case due != 0:
		if step, ok := s.easyStep(at); ok {
			s.easy[step.Rule] = append(s.easy[step.Rule], at)
		}
	}
}

// findSimplest finds nothing once the solver has stopped. It may also find nothing
// in place of looking for a what-if that would be harder than a rule.
func (s *Solver) findSimplest(hardest Rule) bool {
	if found := s.findEasy() || s.findEarlyClosing(); found || hardest.Rung() <= Medium {
		return found
	}
	s.loopRule = true
	found := s.findNamed(&s.lookAheads, hardest) || hardest >= LookAhead && s.findUnnamed(hardest)
	s.loopRule = false
	return found && !s.Stopped()
}

func (s *Solver) findEasy() bool {
	for rule := range s.easy {
		for waiting := &s.easy[rule]; len(*waiting) > 0; {
			last := len(*waiting) - 1
			step, ok := s.easyStep((*waiting)[last])
			*waiting = (*waiting)[:last]
			// A dot whose rule has changed is waiting under the new one too.
			if ok && step.Rule == Rule(rule) {
				s.step = step
				return true
			}
		}
	}
	return false
}

// findEarlyClosing looks at the newest paths first.
func (s *Solver) findEarlyClosing() bool {
	for i := s.events - 1; i >= 0 && s.pieces != 1; i-- {
		if e := &s.trail[i]; e.isLine() && s.mates[e.endA] == e.endB {
			if gap, meet := between(e.endA, e.endB); meet && s.isOpen(gap) {
				s.step = edgeStep(ClosesEarly, gap.forward())
				return true
			}
		}
	}
	return false
}

// findUnnamed finds the shortest look-ahead or, if that is long and the puzzle needs forks anyway,
// an expert step that is shorter. Inside and outside supposes nothing, so it goes before a fork.
func (s *Solver) findUnnamed(hardest Rule) bool {
	c := s.cheapestLookAhead(&s.lookAheads)
	if c == nil {
		s.needs = Expert
		return hardest.Rung() >= Expert && (s.findWalk() || s.findFork(math.MaxInt) || s.findBySearch())
	}
	if lines := c.cost.lines(); lines > searchedLines && s.needsFork() && (s.findWalk() || s.findFork(lines-1)) {
		return true
	}
	s.step = s.whatIfStep(LookAhead, s.shortestProof(c))
	return true
}

// needsFork reports whether look-aheads alone cannot finish the puzzle.
func (s *Solver) needsFork() bool {
	if s.needs == Easy {
		defer s.undo(s.mark)
		s.needs = Expert
		if s.climb(Level{Rung: Hard, Reach: Unlimited}) {
			s.needs = Hard
		}
	}
	return s.needs == Expert
}

func (b *board) whatIfStep(rule Rule, w *WhatIf) Step {
	step := Step{Rule: rule, WhatIf: w, focus: focus{w.Edge.From, w.Edge.To()}, edge: w.Edge}
	if b.cells[w.Edge.From].pieces() < b.cells[w.Edge.To()].pieces() {
		step.focus = focus{w.Edge.To(), w.Edge.From} // a pearl or a loose end is the main dot
	}
	return step
}

// findBySearch is the last resort. It takes from the answer the line that leads furthest.
func (s *Solver) findBySearch() bool {
	stuck, furthest := s.mark, s.events
	for _, c := range s.lookAheads.candidates {
		if s.inAnswer(c.edge) {
			if s.accept(c.edge); s.events > furthest {
				s.step, furthest = edgeStep(Search, c.edge), s.events
			}
			s.undo(stuck)
		}
	}
	return furthest > stuck.events
}
