package ladder

import (
	"math/bits"
	"slices"
)

// reasons is the memory for tracing a contradiction back to the lines that it depends on.
// The trace walks the trail backwards, and asks the table of verdicts which bits each event needed.
type reasons struct {
	base   mark          // the board before the assumption
	fresh  [allDots]cell // bits set since then
	needed [allDots]cell // those of them that the contradiction depends on
}

// A proof is the part of a what-if that its contradiction depends on.
type proof struct {
	lines      []edge // in the order drawn
	events     int32  // lines, crosses and denials
	end        dot    // where the rule breaks
	closesLoop bool   // whether it breaks by closing the loop too early
}

// A cost orders what-ifs: by their lines, then by all their events. It is never 0.
type cost int32

const costPerLine cost = 1 << 12

func (t proof) cost() cost {
	return cost(len(t.lines))*costPerLine + min(cost(t.events)+1, costPerLine/4)
}
func (c cost) lines() int { return int(c / costPerLine) }

// noteFresh records the bits that have been set since a mark.
func (s *Solver) noteFresh(m mark) {
	events := s.since(m)
	for i := range events {
		e := &events[i]
		s.reasons.fresh[e.a] |= e.flipA
		s.reasons.fresh[e.b] |= e.flipB
	}
}

// traceBreak undoes an assumption that has just broken a rule, and returns its proof.
func (s *Solver) traceBreak(m mark) proof {
	s.noteFresh(m)
	t := proof{end: s.brokenAt}
	if s.brokenAt == nowhere {
		t.end, t.closesLoop = s.trail[m.events].a, true
		s.needEveryLine(s.events)
	} else {
		s.needReasons(s.brokenAt, s.cells[s.brokenAt], broken)
	}
	s.trace(m, &t)
	return t
}

// trace undoes the events since a mark, and adds the needed ones to a proof.
func (s *Solver) trace(m mark, t *proof) {
	fresh, needed := &s.reasons.fresh, &s.reasons.needed
	for i := s.events - 1; i >= m.events; i-- {
		e := &s.trail[i]
		wanted := needed[e.a]&e.flipA|needed[e.b]&e.flipB != 0
		needed[e.a], fresh[e.a] = needed[e.a]&^e.flipA, fresh[e.a]&^e.flipA
		needed[e.b], fresh[e.b] = needed[e.b]&^e.flipB, fresh[e.b]&^e.flipB
		s.revert(e)
		if wanted {
			t.add(e)
			s.needCause(i)
		}
	}
	s.mark, s.examined = m, m.events
	slices.Reverse(t.lines)
}

func (t *proof) add(e *event) {
	if e.cause == byLoopRule && len(t.lines) == 0 && (e.a == t.end || e.b == t.end) {
		t.closesLoop = true
	}
	t.events++
	if e.isLine() {
		t.lines = append(t.lines, e.edge().forward())
	}
}

// needCause marks what led to an event, which has just been reverted.
func (s *Solver) needCause(index int32) {
	switch e := &s.trail[index]; {
	case e.cause == assumed:
	case e.cause == byLoopRule:
		if s.needPath(e.a) == s.reasons.base.pieces {
			// Only a line of the what-if itself can be what the path leaves out.
			s.needEveryLine(index)
		}
	case e.cause.by() == e.a:
		s.needReasons(e.a, e.cause.key(), e.flipA)
	default:
		s.needReasons(e.cause.by(), e.cause.key(), e.flipA<<beyondShift)
	}
}

// needReasons marks as few fresh bits of a key as still give a verdict. It does without
// denials first and lines last, since a line is the most direct reason.
func (s *Solver) needReasons(at dot, key cell, goal verdict) {
	key &= keyBits
	fresh := s.reasons.fresh[at] & key
	for optional := fresh &^ s.reasons.needed[at]; optional != 0; {
		bit := cell(1) << (bits.Len32(uint32(optional)) - 1)
		optional ^= bit
		if verdicts[(key^bit)&keyBits]&goal != 0 {
			key ^= bit
		}
	}
	s.reasons.needed[at] |= key & fresh
}

// needPath marks the fresh lines of the path that ends at a dot. It returns how many
// pieces from before the assumption the path has joined.
func (s *Solver) needPath(at dot) (pieces int32) {
	for ahead := s.cells[at].lines(); ; {
		pieces += (s.cells[at] &^ s.reasons.fresh[at]).pieces()
		if ahead == 0 {
			return pieces
		}
		if s.reasons.fresh[at].lines()&ahead == 0 {
			pieces--
		}
		s.reasons.needed[at] |= s.reasons.fresh[at] & cell(ahead)
		at = at.next(firstSide(ahead))
		ahead = s.cells[at].lines() &^ ahead.Opposite()
	}
}

func (s *Solver) needEveryLine(before int32) {
	for _, e := range s.trail[s.reasons.base.events:before] {
		s.reasons.needed[e.a] |= e.flipA & lineBits
	}
}
