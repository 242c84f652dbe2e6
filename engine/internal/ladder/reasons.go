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

// noteFresh records the bits that have been set since a mark.
func (s *Solver) noteFresh(m mark) {
	events := s.since(m)
	for i := range events {
		e := &events[i]
		s.fresh[e.a] |= e.flipA
		s.fresh[e.b] |= e.flipB
	}
}

// traceBreak undoes an assumption that has just left a dot with no shape, and returns its what-if.
// Lines must have been held back, since the loop rule then never lets a loop close too early.
func (s *Solver) traceBreak(m mark) *WhatIf {
	s.noteFresh(m)
	s.needReasons(s.brokenAt, s.cells[s.brokenAt], broken)
	return s.trace(m, &WhatIf{End: s.brokenAt, Break: breakAt[s.cells[s.brokenAt].pearl()]})
}

// trace undoes an assumption that was made at a mark, and fills in its what-if with the needed events.
func (s *Solver) trace(m mark, w *WhatIf) *WhatIf {
	const usual = 12 // lines or crosses, so that their lists seldom grow
	w.Edge, w.AsLine = s.trail[m.events].edge().forward(), s.trail[m.events].isLine()
	w.Lines, w.Crosses = make([]Edge, 0, usual), make([]Edge, 0, usual)
	for i := s.events - 1; i >= m.events; i-- {
		e := &s.trail[i]
		wanted := s.needed[e.a]&e.flipA|s.needed[e.b]&e.flipB != 0
		s.needed[e.a], s.fresh[e.a] = s.needed[e.a]&^e.flipA, s.fresh[e.a]&^e.flipA
		s.needed[e.b], s.fresh[e.b] = s.needed[e.b]&^e.flipB, s.fresh[e.b]&^e.flipB
		s.revert(e)
		if !wanted {
			continue
		}
		w.events++
		s.needCause(i)
		switch {
		case e.isLine():
			w.Lines = append(w.Lines, e.edge().forward())
		case e.cause == byLoopRule && s.closeAt(e.edge(), w):
		case e.isEdge() && e.cause != assumed && (e.cause == byLoopRule || !e.cause.key().full() || e.cause.by() != e.a):
			w.Crosses = append(w.Crosses, e.edge().forward())
		}
	}
	s.work += int(s.events - m.events)
	s.mark, s.examined = m, m.events
	slices.Reverse(w.Lines)
	slices.Reverse(w.Crosses)
	return w
}

// closeAt reports whether a gap that the loop rule crossed is the line that the broken dot
// has to take. If so, the what-if breaks by that line. The later lines, which it has by now, must not touch the gap.
func (s *Solver) closeAt(gap Edge, w *WhatIf) bool {
	if w.Break == NoBreak || w.Break == EarlyLoop ||
		slices.ContainsFunc(w.Lines, func(e Edge) bool { return e.touches(gap.From) || e.touches(gap.To()) }) {
		return false
	}
	for _, e := range [2]Edge{gap, gap.reversed()} {
		behind := Edge{e.From, e.side.opposite()}
		endsArm := w.Break == BlackDisobeyed && behind.To() == w.End && s.cells[e.From].lines() == behind.side.exit()
		if e.From == w.End || endsArm {
			w.End, w.Break, w.Closing = e.From, EarlyLoop, gap.forward()
			w.ringHasEdge = s.isOnPath(s.origin, e.From)
			return true
		}
	}
	return false
}

// isOnPath reports whether a dot lies on the path that has an end at another.
func (b *board) isOnPath(at, end Dot) bool {
	for ahead := b.cells[end].lines(); ahead != 0 && end != at; {
		end = end.next(firstSide(ahead))
		ahead = b.cells[end].lines() &^ ahead.Opposite()
	}
	return end == at
}

// needCause marks what led to an event, which has just been reverted.
func (s *Solver) needCause(index int32) {
	switch e := &s.trail[index]; {
	case e.cause == assumed:
	case e.cause == byLoopRule:
		if s.needPath(e.a) == s.base.pieces {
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
func (s *Solver) needReasons(at Dot, key cell, goal verdict) {
	key &= keyBits
	fresh := s.fresh[at] & key
	for optional := fresh &^ s.needed[at]; optional != 0; {
		bit := cell(1) << (bits.Len32(uint32(optional)) - 1)
		optional ^= bit
		if verdicts[(key^bit)&keyBits]&goal != 0 {
			key ^= bit
		}
	}
	s.needed[at] |= key & fresh
}

// needPath marks the fresh lines of the path that ends at a dot. It returns how many
// pieces from before the assumption the path has joined.
func (s *Solver) needPath(at Dot) (pieces int32) {
	for ahead := s.cells[at].lines(); ; {
		pieces += (s.cells[at] &^ s.fresh[at]).pieces()
		if ahead == 0 {
			return pieces
		}
		if s.fresh[at].lines()&ahead == 0 {
			pieces--
		}
		s.needed[at] |= s.fresh[at] & cell(ahead)
		at = at.next(firstSide(ahead))
		ahead = s.cells[at].lines() &^ ahead.Opposite()
	}
}

func (s *Solver) needEveryLine(before int32) {
	for _, e := range s.trail[s.base.events:before] {
		s.needed[e.a] |= e.flipA & lineBits
	}
}
