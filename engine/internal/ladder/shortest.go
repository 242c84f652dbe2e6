package ladder

import (
	"math"
	"slices"
)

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

// hold adds a line to the held ones, unless it is there already.
func (b *board) hold(e edge) {
	forward := e.forward()
	index := &b.heldAt[forward.from][forward.side&1]
	if int(*index) >= len(b.held) || b.held[*index].forward != forward {
		*index = uint16(len(b.held))
		b.held = append(b.held, heldLine{e, forward, b.cause})
	}
}

// release draws a held line, and reports whether the rules then hold.
func (b *board) release(h heldLine) bool {
	b.cause = h.cause
	b.draw(h.edge)
	return b.settle()
}

// releaseAll draws each held line that is among some lines, or each of all if those are nil,
// starting from one of the held. It reports whether the rules then hold.
func (b *board) releaseAll(from int, only []edge) bool {
	for i := from; i < len(b.held); i++ {
		if (only == nil || slices.Contains(only, b.held[i].forward)) && !b.release(b.held[i]) {
			return false
		}
	}
	return true
}

// cheapestLookAhead returns the candidate of an updated worklist that a look-ahead refutes with the fewest lines, or nil.
func (s *Solver) cheapestLookAhead(w *worklist) (best *candidate) {
	waiting := s.explainer.waiting[:0]
	for i := range w.candidates {
		waiting = append(waiting, &w.candidates[i])
	}
	s.explainer.waiting = waiting
	for lines := int16(0); len(waiting) > 0 && !s.Stopped(); lines++ {
		waiting = slices.DeleteFunc(waiting, func(c *candidate) bool {
			s.measure(c, w.reach, lines)
			if c.cost > 0 && (best == nil || c.cost < best.cost) {
				best = c
			}
			return c.outcome == holds
		})
		if best != nil && best.cost.lines() <= int(lines) {
			return w.cheapest()
		}
	}
	return nil
}

// measure finds the cost of a candidate, if a look-ahead refutes it with no more than so many lines.
func (s *Solver) measure(c *candidate, reach int, lines int16) {
	if !c.tried {
		*c = candidate{edge: c.edge, tried: true}
	}
	if c.outcome == unknown && c.atLeast <= lines {
		s.follow(c, reach, lines)
	}
	for c.outcome == refuted && c.cost == 0 && c.atLeast <= lines {
		if p, found := s.proofOf(c, c.atLeast); found {
			c.cost = p.cost()
		} else {
			c.atLeast++
		}
	}
}

// follow assumes a candidate and goes on in rounds, each of which draws every line held so far.
// No proof has fewer lines than it takes rounds. It stops after searchedLines rounds unless
// more lines than that are wanted, since most assumptions that run so far are never used.
func (s *Solver) follow(c *candidate, reach int, lines int16) {
	most := int16(searchedLines)
	if lines > searchedLines {
		// Without holding lines back, it is quicker to find that none breaks a rule.
		if !s.refutes(c.edge, method{reach: reach}, &c.seen) {
			c.outcome = holds
			return
		}
		most = math.MaxInt16
	}
	rounds := int16(0)
	if !s.inAnswer(c.edge) {
		rounds++ // for the assumption itself
	}
	before, next := s.mark, 0
	s.holding, s.held = true, s.held[:0]
	ok := s.assume(c.edge, reach)
	for ; ok && next < len(s.held) && rounds < most; rounds++ {
		for end := len(s.held); ok && next < end; next++ {
			ok = s.release(s.held[next])
		}
	}
	switch {
	case !ok:
		c.outcome, c.rounds, c.atLeast = refuted, rounds, rounds
	case next == len(s.held):
		c.outcome = holds
	default:
		c.atLeast = rounds + 1
	}
	s.holding = false
	s.retract(before, &c.seen)
}

// shortestProof returns the proof of a candidate that has been measured.
func (s *Solver) shortestProof(c *candidate) proof {
	for lines := c.atLeast; ; lines++ {
		if p, found := s.proofOf(c, lines); found {
			return p
		}
	}
}

// proofOf looks for a refuted candidate's proof with so many lines, or past searchedLines with any number.
func (s *Solver) proofOf(c *candidate, lines int16) (proof, bool) {
	if lines > searchedLines {
		return s.trimmedProof(c.edge, &c.seen), true
	}
	more := int(lines)
	if !s.inAnswer(c.edge) {
		more-- // for the assumption itself
	}
	return s.holdingBack(c.edge, &c.seen, func() bool {
		return s.someChoiceBreaks(choice{lines: more, slack: int(lines - c.rounds)}, &c.seen)
	})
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

// A choice is what is left to choose of the held lines. A proof has a line from each of
// the rounds that follow counted, so only its slack can be spent on lines that start no new round.
type choice struct {
	from     int // the first held line that may be chosen
	newRound int // the first held line that starts a new round
	lines    int
	slack    int
}

// someChoiceBreaks tries each way to finish a choice. It leaves the board as it was, unless a rule breaks.
func (s *Solver) someChoiceBreaks(c choice, seen *footprint) bool {
	before, held := s.mark, len(s.held)
	if c.slack == 0 {
		c.from = max(c.from, c.newRound)
	}
	for i := c.from; i < held && c.lines > 0; i++ {
		rest := choice{from: i + 1, newRound: held, lines: c.lines - 1, slack: c.slack}
		if i < c.newRound {
			rest.newRound, rest.slack = c.newRound, c.slack-1
		}
		if !s.release(s.held[i]) || s.someChoiceBreaks(rest, seen) {
			return true
		}
		s.retract(before, seen)
		s.held = s.held[:held]
	}
	return false
}

// trimmedProof returns a proof that fails without any one of its lines.
func (s *Solver) trimmedProof(e edge, seen *footprint) proof {
	return trim(func(only []edge) (proof, []edge, bool) {
		p, found := s.holdingBack(e, seen, func() bool { return !s.releaseAll(0, only) })
		return p, p.lines, found
	})
}

// trim proves with every line allowed, which must succeed, and then does without each line that it can, the last first.
func trim[P any](prove func(only []edge) (proof P, lines []edge, found bool)) P {
	best, lines, _ := prove(nil)
	only := make([]edge, 0, len(lines))
	for _, dropped := range slices.Backward(lines) {
		only = slices.DeleteFunc(append(only[:0], lines...), func(e edge) bool { return e == dropped })
		if len(only) == len(lines) {
			continue
		}
		if shorter, fewer, found := prove(only); found && len(fewer) < len(lines) {
			best, lines = shorter, fewer
		}
	}
	return best
}
