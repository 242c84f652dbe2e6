package counter

import "pearlbook/engine/internal/grid"

func (s *solver) placePearls(p grid.Puzzle) {
	for row := range p.Rows {
		for col, pearl := range p.Pearls[row*p.Cols:][:p.Cols] {
			if pearl == grid.None {
				continue
			}
			dot := s.dotAt(row, col)
			s.pearls[dot] = pearl
			s.total++
			if pearl == grid.White {
				s.requireWhite(dot)
			} else {
				s.requireBlack(dot)
			}
		}
	}
}

// An arm is the edges that a pearl looks at in one direction:
//
//	          left
//	pearl near o far
//	          right
type arm struct{ near, far, left, right site }

func (s *solver) arm(dot site, direction int) arm {
	ahead, aside := s.around[direction%4], s.around[(direction+1)%4]
	return arm{dot + ahead, dot + 3*ahead, dot + 2*ahead - aside, dot + 2*ahead + aside}
}

// Some of a pearl's clauses follow from the others and the local rules. They are
// stated all the same, because they then take effect without a guess.

func (s *solver) requireBlack(dot site) {
	s.requireOneOf(yes(dot-1), yes(dot+1))
	s.requireOneOf(yes(dot-s.width), yes(dot+s.width))
	for direction := range s.around {
		a := s.arm(dot, direction)
		s.require(no(a.near), yes(a.far))
		s.require(no(a.near), no(a.left))
		s.require(no(a.near), no(a.right))
	}
}

func (s *solver) requireWhite(dot site) {
	s.requireOneOf(yes(dot-1), yes(dot-s.width))
	for axis := range 2 {
		a, b := s.arm(dot, axis), s.arm(dot, axis+2)
		s.requireOneOf(yes(a.near), no(b.near))
		s.require(no(a.near), no(a.far), no(b.far))
		s.require(no(a.near), no(a.far), yes(b.left), yes(b.right))
		s.require(no(a.near), no(b.far), yes(a.left), yes(a.right))
		s.require(no(a.near), yes(a.left), yes(a.right), yes(b.left), yes(b.right))
		// Whichever way the line runs, it parts the squares at opposite corners.
		corner := s.around[axis] + s.around[axis+1]
		s.requireOneOf(yes(dot+corner), yes(dot-corner))
	}
}

// requireOneOf makes exactly one of two literals hold.
func (s *solver) requireOneOf(a, b literal) {
	s.require(a, b)
	s.require(a.not(), b.not())
}

// disobeyOneOf admits only loops that break one of the pearls that the known loop obeys at these dots.
func (s *solver) disobeyOneOf(dots []int, known grid.Loop) {
	var disobeyed []literal
	for _, n := range dots {
		dot := s.dotNumbered(n)
		disobeyed = append(disobeyed, yes(dot))
		s.order.bump(dot)
		for direction := range s.around {
			a := s.arm(dot, direction)
			if known.PearlAt(n) == grid.Black {
				b := s.arm(dot, direction+1)
				s.require(no(dot), no(a.near), no(a.far), no(b.near), no(b.far))
			} else {
				s.require(no(dot), no(a.near), no(s.arm(dot, direction+2).near), yes(a.far))
			}
		}
	}
	s.require(disobeyed...)
}

// prefer makes every guess agree with a loop, until a conflict says otherwise.
func (s *solver) prefer(loop grid.Loop) {
	for row := range loop.Rows {
		inside := false
		for col, exits := range loop.Exits[row*loop.Cols:][:loop.Cols] {
			dot, down := s.dotAt(row, col), exits&grid.Down != 0
			inside = inside != down
			s.order.phases[dot+1] = exits&grid.Right != 0
			s.order.phases[dot+s.width] = down
			s.order.phases[dot+s.width+1] = inside
		}
	}
}
