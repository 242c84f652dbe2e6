package ladder

import "slices"

// The rules draw every line that they can, and a contradiction seldom needs them all. So the
// explained solve has the rules hold their lines back, and chooses which of them to draw.

// searchedLines is the length up to which every choice of lines is tried. Their number
// grows exponentially, so a longer look-ahead is only trimmed of each line that it can spare.
const searchedLines = 6

// A heldLine is one that a rule has asked for.
type heldLine struct {
	edge, forward edge
	cause         cause
}

func (b *board) hold(e edge) {
	forward := e.forward()
	for i := range b.held {
		if b.held[i].forward == forward {
			return
		}
	}
	b.held = append(b.held, heldLine{e, forward, b.cause})
}

// release draws a held line, and reports whether the rules then hold.
func (b *board) release(h heldLine) bool {
	b.cause = h.cause
	b.draw(h.edge)
	return b.settle()
}

// lookAheadMove returns a look-ahead that solvers know by name, or else the one with the fewest lines.
func (s *Solver) lookAheadMove(a *worklist) (move, bool) {
	a.update(&s.board)
	refuted := s.explainer.refuted[:0]
	for i := range a.candidates {
		candidate := &a.candidates[i]
		if !candidate.tried {
			candidate.tried, candidate.cost = true, 0
			if candidate.refuted = s.refutes(candidate.edge, a.method, &candidate.seen); candidate.refuted {
				candidate.atLeast = s.depth(candidate.edge, &candidate.seen)
			}
		}
		if !candidate.refuted {
			continue
		}
		if pearls, named := s.diagonalWhites(candidate.edge); named && !s.inAnswer(candidate.edge) {
			return move{rule: DiagonalWhites, focus: pearls, edge: candidate.edge, lines: len(s.shortestProof(candidate.edge).lines)}, true
		}
		refuted = append(refuted, candidate)
	}
	s.explainer.refuted = refuted
	if len(refuted) == 0 {
		return move{}, false
	}
	for lines := uint8(0); ; lines++ {
		for _, candidate := range refuted {
			s.measure(candidate, lines)
		}
		if best := a.cheapest(); best != nil && (best.cost.lines() <= int(lines) || lines > searchedLines) {
			m := edgeMove(LookAhead, best.edge)
			m.lines = best.cost.lines()
			return m, true
		}
	}
}

// depth returns the rounds that it takes to refute an edge, if each draws every line held so far.
// No refutation has fewer lines than that. It stops counting past searchedLines.
func (s *Solver) depth(e edge, seen *footprint) (rounds uint8) {
	if !s.inAnswer(e) {
		rounds++ // for the assumption itself
	}
	before := s.mark
	s.holding, s.held = true, s.held[:0]
	holds := s.assume(e, Unlimited)
	for next := 0; holds && rounds <= searchedLines; rounds++ {
		for end := len(s.held); holds && next < end; next++ {
			holds = s.release(s.held[next])
		}
	}
	s.holding = false
	s.retract(before, seen)
	return rounds
}

// measure finds the cost of a refuted candidate, if that has no more than so many lines.
func (s *Solver) measure(candidate *candidate, lines uint8) {
	if candidate.cost != 0 || candidate.atLeast > lines {
		return
	}
	if t, found := s.proofOf(candidate.edge, lines, &candidate.seen); found {
		candidate.cost = t.cost()
	} else {
		candidate.atLeast++
	}
}

// shortestProof returns the proof of an edge that a look-ahead refutes.
func (s *Solver) shortestProof(e edge) proof {
	for lines := uint8(0); ; lines++ {
		if t, found := s.proofOf(e, lines, new(footprint)); found {
			return t
		}
	}
}

// proofOf looks for a refutation with so many lines, or past searchedLines with any number.
func (s *Solver) proofOf(e edge, lines uint8, seen *footprint) (proof, bool) {
	if lines > searchedLines {
		return s.trimmedProof(e, seen), true
	}
	more := int(lines)
	if !s.inAnswer(e) {
		more-- // for the assumption itself
	}
	if more < 0 {
		return proof{}, false
	}
	return s.holdingBack(e, seen, func() bool { return s.someChoiceBreaks(0, more, seen) })
}

// holdingBack assumes an edge with the rules' lines held back, and has breaks draw some of them.
// It returns the proof, if a rule breaks.
func (s *Solver) holdingBack(e edge, seen *footprint, breaks func() bool) (proof, bool) {
	before := s.mark
	s.reasons.base, s.holding, s.held = before, true, s.held[:0]
	broke := !s.assume(e, Unlimited) || breaks()
	s.holding = false
	if !broke {
		s.retract(before, seen)
		return proof{}, false
	}
	s.observe(before, seen)
	return s.traceBreak(before), true
}

// someChoiceBreaks tries each choice of so many held lines, from one on. It leaves the
// board as it was, unless a rule breaks.
func (s *Solver) someChoiceBreaks(from, lines int, seen *footprint) bool {
	before, held := s.mark, len(s.held)
	for i := from; i < held && lines > 0; i++ {
		if !s.release(s.held[i]) || s.someChoiceBreaks(i+1, lines-1, seen) {
			return true
		}
		s.retract(before, seen)
		s.held = s.held[:held]
	}
	return false
}

// trimmedProof returns a refutation that fails without any one of its lines.
func (s *Solver) trimmedProof(e edge, seen *footprint) proof {
	drawing := func(wanted func(edge) bool) (proof, bool) {
		return s.holdingBack(e, seen, func() bool {
			for i := 0; i < len(s.held); i++ {
				if wanted(s.held[i].forward) && !s.release(s.held[i]) {
					return true
				}
			}
			return false
		})
	}
	t, _ := drawing(func(edge) bool { return true })
	for _, spared := range slices.Backward(t.lines) {
		if spared == e || !slices.Contains(t.lines, spared) {
			continue
		}
		if shorter, found := drawing(func(line edge) bool { return line != spared && slices.Contains(t.lines, line) }); found {
			t = shorter
		}
	}
	return t
}
