package loops

import "pearlbook/engine/internal/grid"

// Patch is a rectangle of dots. It may overhang the board.
type Patch struct{ Top, Left, Rows, Cols int }

// Around returns the square patch that has a dot at its centre.
func Around(size grid.Size, dot, side int) Patch {
	return Patch{dot/size.Cols - side/2, dot%size.Cols - side/2, side, side}
}

// Force is how much a patch is to change.
type Force bool

// The two forces.
const (
	Light Force = false
	Heavy Force = true // as hot as a new loop is made
)

// Rework changes the loop around the dots whose entry in unsolved is not zero, and leaves
// the rest as it is. That is what lets large boards scale: some patch of a big loop is
// nearly always unsolvable, and a new loop would only have its own.
func (s *Shape) Rework(unsolved []grid.Exits, force Force) {
	const lightSide, heavySide = 3, 5
	side := lightSide
	if force == Heavy {
		side = heavySide
	}
	var area squares
	for dot, exits := range unsolved {
		if exits != 0 {
			s.include(&area, Around(s.size, dot, side))
		}
	}
	s.rework(&area, force)
}

// Vary reworks the loop within a patch, and reports whether it came out different.
// The pearl sites may change there and one dot beyond.
func (s *Shape) Vary(p Patch, force Force) bool {
	var area squares
	s.include(&area, p)
	before := s.inside
	s.rework(&area, force)
	return s.inside != before
}

// include adds to an area the squares between the dots of a patch.
func (s *Shape) include(area *squares, p Patch) {
	left, right := max(p.Left, 0), min(p.Left+p.Cols, s.size.Cols)
	for row := max(p.Top, 0); row < min(p.Top+p.Rows, s.size.Rows)-1; row++ {
		area[row+margin] |= (1<<(right-left-1) - 1) << (left + margin)
	}
}

func (s *Shape) rework(area *squares, force Force) {
	switch {
	case s.style == nil:
		s.growTree(area, 0, 0)
	case force == Heavy:
		s.anneal(area, shaking)
	case s.style.Symmetry != grid.Asymmetric:
		s.anneal(area, reworkingPairs)
	default:
		s.anneal(area, reworking)
	}
}
