package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// glance settles each edge that a short look-ahead refutes at a pearl, or at an empty dot with two open edges.
// It reports whether there was one. Most such look-aheads have names, and this is far quicker than matching their patterns.
func (s *Solver) glance(reach int) (found bool) {
	for _, at := range s.dots {
		c := s.cells[at]
		wrong := c.open() &^ c.answer()
		switch {
		case wrong == 0 || c.pearl() == grid.Black:
		case c.pearl() == grid.White || c.answer() == 0 && bits.OnesCount8(uint8(wrong)) == 2:
			wrong &= -wrong // the other edge follows from this one
		default:
			continue
		}
		for ; wrong != 0; wrong &= wrong - 1 {
			if e := (Edge{at, firstSide(wrong)}).forward(); s.isOpen(e) && s.breaksSoon(e, reach) {
				s.accept(e)
				found = true
			}
		}
	}
	return found
}

// breaksSoon reports whether an assumed line breaks a rule within the first lines that follow from it.
func (s *Solver) breaksSoon(e Edge, reach int) bool {
	defer s.undo(s.mark)
	holds := s.assumeHolding(e, reach)
	for i := uint16(0); holds && i < min(s.asked, closingLines-1); i++ {
		holds = s.release(i)
	}
	return !holds
}
