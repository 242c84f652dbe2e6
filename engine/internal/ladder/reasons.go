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

	lines, crosses []edge // the memory of the proofs
}

// forgetProofs frees the memory of every proof so far for reuse.
func (r *reasons) forgetProofs() { r.lines, r.crosses = r.lines[:0], r.crosses[:0] }

// noteFresh records the bits that have been set since a mark.
func (s *Solver) noteFresh(m mark) {
	events := s.since(m)
	for i := range events {
		e := &events[i]
		s.reasons.fresh[e.a] |= e.flipA
		s.reasons.fresh[e.b] |= e.flipB
	}
}

// traceBreak undoes an assumption that has just left a dot with no shape, and returns its proof.
// Lines must have been held back, since the loop rule then never lets a loop close too early.
func (s *Solver) traceBreak(m mark) proof {
	s.noteFresh(m)
	s.needReasons(s.brokenAt, s.cells[s.brokenAt], broken)
	return s.trace(m, proof{end: s.brokenAt, breaks: breakAt[s.cells[s.brokenAt].pearl()]})
}

// trace undoes the events since a mark, and fills in a proof with the needed ones.
func (s *Solver) trace(m mark, p proof) proof {
	r := &s.reasons
	lines, crosses := len(r.lines), len(r.crosses)
	for i := s.events - 1; i >= m.events; i-- {
		e := &s.trail[i]
		wanted := r.needed[e.a]&e.flipA|r.needed[e.b]&e.flipB != 0
		r.needed[e.a], r.fresh[e.a] = r.needed[e.a]&^e.flipA, r.fresh[e.a]&^e.flipA
		r.needed[e.b], r.fresh[e.b] = r.needed[e.b]&^e.flipB, r.fresh[e.b]&^e.flipB
		s.revert(e)
		if !wanted {
			continue
		}
		p.events++
		s.needCause(i)
		switch {
		case e.isLine():
			r.lines = append(r.lines, e.edge().forward())
		case e.cause == byLoopRule && s.closeAt(e.edge(), r.lines[lines:], &p):
		case e.isEdge() && e.cause != assumed && (e.cause == byLoopRule || !e.cause.key().full() || e.cause.by() != e.a):
			r.crosses = append(r.crosses, e.edge().forward())
		}
	}
	s.work += int(s.events - m.events)
	s.mark, s.examined = m, m.events
	p.lines, p.crosses = slices.Clip(r.lines[lines:]), slices.Clip(r.crosses[crosses:])
	slices.Reverse(p.lines)
	slices.Reverse(p.crosses)
	return p
}

// closeAt reports whether a gap that the loop rule crossed is the line that the broken dot
// has to take. If so, the proof breaks by that line. Later lines must not touch the gap.
func (s *Solver) closeAt(gap edge, later []edge, p *proof) bool {
	if p.breaks == NoBreak || p.breaks == EarlyLoop ||
		slices.ContainsFunc(later, func(e edge) bool { return e.touches(gap.from) || e.touches(gap.to()) }) {
		return false
	}
	for _, e := range [2]edge{gap, gap.reversed()} {
		behind := edge{e.from, e.side.opposite()}
		endsArm := p.breaks == BlackDisobeyed && behind.to() == p.end && s.cells[e.from].lines() == behind.side.exit()
		if e.from == p.end || endsArm {
			p.end, p.breaks, p.closing = e.from, EarlyLoop, gap.forward()
			p.ringHasEdge = s.isOnPath(s.origin, e.from)
			return true
		}
	}
	return false
}

// isOnPath reports whether a dot lies on the path that has an end at another.
func (b *board) isOnPath(at, end dot) bool {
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
