package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// assume gives an open edge the value that the answer does not, and follows the medium
// rules within reach. It reports whether they hold. The caller must retract.
func (b *board) assume(e Edge, reach int) bool {
	b.window, b.origin = b.windowFor(e.side, reach), e.From
	b.decide(e, !b.inAnswer(e))
	return b.settle()
}

// retract takes back an assumption, and adds the dots that it depended on to seen.
func (b *board) retract(m mark, seen *footprint) {
	b.observe(m, seen)
	b.undo(m)
}

// observe adds to seen the dots whose cells have changed since a mark.
func (b *board) observe(m mark, seen *footprint) {
	if b.closed || b.closing != m.closing {
		// Whether a loop may close depends on every line and pearl, however far away.
		*seen = wholeBoard
		return
	}
	events := b.since(m)
	for i := range events {
		seen.add(events[i].a)
		seen.add(events[i].b)
	}
}

// accept gives an open edge the answer's value, and follows the rules.
func (b *board) accept(e Edge) {
	b.decide(e, b.inAnswer(e))
	b.settle()
}

// refutes reports whether a look-ahead, or else a fork, shows that a candidate must be as the answer has it.
// If not, the candidate holds until a dot that it has seen changes.
func (s *Solver) refutes(c *candidate, reach int, fork bool) bool {
	c.seen = footprint{}
	before := s.mark
	refuted := !s.assume(c.edge, reach)
	if !refuted && fork {
		s.forks(reach, &c.seen, func(Dot) bool { refuted = true; return false })
	}
	s.retract(before, &c.seen)
	if !refuted {
		c.outcome = holds
	}
	return refuted
}

// forks yields each loose end near the assumed edge whose two ways on both break a rule.
func (s *Solver) forks(reach int, seen *footprint, yield func(Dot) bool) {
	s.epoch++
	row, col := s.origin.Place()
	for r := max(row-reach, 0); r <= min(row+reach+1, s.size.Rows-1); r++ {
		span := reach - max(row-r, r-row-1)
		last := dotAt(r, min(col+span+1, s.size.Cols-1))
		for at := dotAt(r, max(col-span, 0)); at <= last; at++ {
			seen.add(at)
			ways := forkWays[uint8(s.cells[at])]
			if ways == 0 || ways&grid.Exits(s.window[at-s.origin]) != 0 || s.passed[at] == s.epoch {
				continue
			}
			// The answer's way is the likelier to hold, which spares trying the other.
			first := ways & s.cells[at].answer()
			if first == 0 {
				first = ways
			}
			one := firstSide(first)
			other := firstSide(ways &^ one.exit())
			if s.branchBreaks(Edge{at, one}, seen) && s.branchBreaks(Edge{at, other}, seen) && !yield(at) {
				return
			}
		}
	}
}

// branchBreaks reports whether drawing an edge breaks a rule. If it does not, then every
// loose end that it extends has a way on that holds, and need not be tried.
func (s *Solver) branchBreaks(way Edge, seen *footprint) bool {
	before := s.mark
	s.decide(way, true)
	holds := s.settle()
	if holds {
		events := s.since(before)
		for i := range events {
			if e := &events[i]; e.isLine() {
				s.passed[e.a], s.passed[e.b] = s.epoch, s.epoch
			}
		}
	}
	s.retract(before, seen)
	return !holds
}

// forkWays gives, by a cell's edge bits, the open edges of a loose end that has just two.
var forkWays = func() (ways [edgeBits + 1]grid.Exits) {
	for edges := range ways {
		if c := cell(edges); c.looseEnd() && bits.OnesCount8(uint8(c.open())) == 2 {
			ways[edges] = c.open()
		}
	}
	return ways
}()
