package ladder

import "slices"

// The rules draw every line that they can, and a contradiction seldom needs them all. So the
// explained solve has the rules hold their lines back, and chooses which of them to draw.

// searchedLines is the length up to which every choice of lines is tried. Their number
// grows exponentially, so a longer look-ahead is only trimmed of each line that it can spare.
const searchedLines = 6

// A heldLine is one that a rule has asked for.
type heldLine struct {
	edge   Edge
	middle Dot
	cause  cause
}

// assumeHolding is like assume, but the rules hold their lines back until it is undone.
func (s *Solver) assumeHolding(e Edge, reach int) bool {
	s.base, s.holding = s.mark, true
	return s.assume(e, reach)
}

// hold adds a line to the held ones, unless it is there already.
func (b *board) hold(e Edge) {
	middle := e.middle()
	if index := b.heldAt[middle]; index >= b.asked || b.held[index].middle != middle {
		b.held[b.asked], b.heldAt[middle] = heldLine{e, middle, b.cause}, b.asked
		b.asked++
	}
}

// release draws one of the held lines, and reports whether the rules then hold.
func (b *board) release(index uint16) bool {
	b.cause = b.held[index].cause
	b.draw(b.held[index].edge)
	return b.settle()
}

// releaseAll draws each held line that is among some lines, or each of all if those are nil,
// starting from one of the held. It reports whether the rules then hold.
func (b *board) releaseAll(from uint16, only []Edge) bool {
	for i := from; i < b.asked; i++ {
		if (only == nil || slices.Contains(only, b.held[i].edge.forward())) && !b.release(i) {
			return false
		}
	}
	return true
}

// cheapestLookAhead returns the candidate of an updated worklist that a look-ahead refutes with the fewest lines, or nil.
func (s *Solver) cheapestLookAhead(w *worklist) *candidate {
	for lines, allHold := 0, false; !allHold && !s.Stopped(); lines++ {
		allHold = true
		for i := range w.candidates {
			if c := &w.candidates[i]; c.outcome != holds {
				s.measure(c, w.reach, lines)
				allHold = allHold && c.outcome == holds
			}
		}
		if best := w.cheapest(); best != nil && best.cost.lines() <= lines {
			return best
		}
	}
	return nil
}

// measure finds the cost of a candidate, if a look-ahead refutes it with no more than so many lines.
func (s *Solver) measure(c *candidate, reach, lines int) {
	if c.outcome == unknown && int(c.atLeast) <= lines {
		s.follow(c, reach, lines)
	}
	for c.outcome == refuted && c.cost == 0 && int(c.atLeast) <= lines {
		if c.cost = s.proofOf(c, c.atLeast).cost(); c.cost == 0 {
			c.atLeast++
		}
	}
}

// follow assumes a candidate and goes on in rounds, each of which draws every line held so far.
// No proof has fewer lines than it takes rounds. It stops after searchedLines rounds unless
// more lines than that are wanted, since most assumptions that run so far are never used.
func (s *Solver) follow(c *candidate, reach, lines int) {
	// Without holding lines back, it is quicker to find that none breaks a rule.
	if lines > searchedLines && !s.refutes(c, reach, false) {
		return
	}
	before, next, rounds := s.mark, uint16(0), s.assumedLines(c.edge)
	ok := s.assumeHolding(c.edge, reach)
	for ; ok && next < s.asked && (rounds < searchedLines || lines > searchedLines); rounds++ {
		for end := s.asked; ok && next < end; next++ {
			ok = s.release(next)
		}
	}
	switch {
	case !ok:
		c.outcome, c.rounds, c.atLeast = refuted, rounds, rounds
	case next == s.asked:
		c.outcome = holds
	default:
		c.atLeast = rounds + 1
	}
	s.retract(before, &c.seen)
}

// assumedLines is 1 if to assume an edge is to draw it, and otherwise 0.
func (b *board) assumedLines(e Edge) int16 {
	if b.inAnswer(e) {
		return 0
	}
	return 1
}

// shortestProof returns the what-if of a candidate that has been measured.
func (s *Solver) shortestProof(c *candidate) (w *WhatIf) {
	for lines := c.atLeast; w == nil; lines++ {
		w = s.proofOf(c, lines)
	}
	return w
}

// proofOf returns a refuted candidate's what-if with so many lines, or nil. Past searchedLines it may have any number.
func (s *Solver) proofOf(c *candidate, lines int16) *WhatIf {
	prove := func(only []Edge) *WhatIf {
		before := s.mark
		broke := !s.assumeHolding(c.edge, Unlimited)
		if lines > searchedLines {
			broke = broke || !s.releaseAll(0, only)
		} else {
			broke = broke || s.someChoiceBreaks(choice{lines: lines - s.assumedLines(c.edge), slack: lines - c.rounds}, &c.seen)
		}
		if s.observe(before, &c.seen); broke {
			return s.traceBreak(before)
		}
		s.undo(before)
		return nil
	}
	if lines > searchedLines {
		return trim(prove)
	}
	return prove(nil)
}

// A choice is what is left to choose of the held lines. A proof has a line from each of
// the rounds that follow counted, so only its slack can be spent on lines that start no new round.
type choice struct {
	from         uint16 // the first held line that may be chosen
	newRound     uint16 // the first held line that starts a new round
	lines, slack int16
}

// someChoiceBreaks tries each way to finish a choice. It leaves the board as it was, unless a rule breaks.
func (s *Solver) someChoiceBreaks(c choice, seen *footprint) bool {
	before := s.mark
	if c.slack == 0 {
		c.from = max(c.from, c.newRound)
	}
	for i := c.from; i < before.asked && c.lines > 0; i++ {
		rest := choice{from: i + 1, newRound: before.asked, lines: c.lines - 1, slack: c.slack}
		if i < c.newRound {
			rest.newRound, rest.slack = c.newRound, c.slack-1
		}
		if !s.release(i) || s.someChoiceBreaks(rest, seen) {
			return true
		}
		s.retract(before, seen)
	}
	return false
}

// trim proves with every line allowed, which must succeed, and then does without each line that it can, the last first.
func trim(prove func(only []Edge) *WhatIf) *WhatIf {
	best := prove(nil)
	lines := best.allLines()
	only := make([]Edge, 0, len(lines))
	for _, dropped := range slices.Backward(lines) {
		only = slices.DeleteFunc(append(only[:0], lines...), func(e Edge) bool { return e == dropped })
		if len(only) == len(lines) {
			continue
		}
		if shorter := prove(only); shorter != nil && shorter.cost().lines() < len(lines) {
			best, lines = shorter, shorter.allLines()
		}
	}
	return best
}

func (w *WhatIf) allLines() []Edge {
	if w.Branches == nil {
		return w.Lines
	}
	return slices.Concat(w.Lines, w.Branches[0].Lines, w.Branches[1].Lines)
}
