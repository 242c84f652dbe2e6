package counter

import "pearlbook/engine/internal/grid"

// requirePearls states each pearl's clauses. It propagates as it goes,
// because a clause that is satisfied by then costs next to nothing.
func (s *solver) requirePearls(p grid.Puzzle) {
	for n, pearl := range p.Pearls {
		if v := &s.vars[s.dots[n]]; pearl != grid.None {
			v.pearl, v.pearls = pearl, 1
			s.pearls++
		}
	}
	for n, pearl := range p.Pearls {
		switch pearl {
		case grid.White:
			s.requireWhite(s.dots[n])
		case grid.Black:
			s.requireBlack(s.dots[n])
		}
	}
}

// An arm is the sites that a pearl looks at in one direction:
//
//	             left
//	pearl  near  next  far
//	             right
type arm struct{ near, next, far, left, right site }

func (s *solver) arm(dot site, direction int) arm {
	ahead, aside := s.around[direction%4], s.around[(direction+1)%4]
	return arm{dot + ahead, dot + 2*ahead, dot + 3*ahead, dot + 2*ahead - aside, dot + 2*ahead + aside}
}

// Some of a pearl's clauses follow from the others and the local rules. They are
// stated all the same, because they then take effect without a guess.

func (s *solver) requireBlack(dot site) {
	s.requireOneOf(yes(dot-1), yes(dot+1))
	s.requireOneOf(yes(dot-s.width), yes(dot+s.width))
	for direction := range s.around {
		a := s.arm(dot, direction)
		if s.vars[a.next].pearl == grid.Black {
			s.require(no(a.near))
		}
		s.require(no(a.near), yes(a.far))
		s.require(no(a.near), no(a.left))
		s.require(no(a.near), no(a.right))
	}
	s.propagate()
}

func (s *solver) requireWhite(dot site) {
	s.requireOneOf(yes(dot-1), yes(dot-s.width))
	for axis := range 2 {
		a, b := s.arm(dot, axis), s.arm(dot, axis+2)
		s.requireOneOf(yes(a.near), no(b.near))
		s.requireTurn(a, b)
		// Whichever way the line runs, it parts the squares at opposite corners.
		corner := s.around[axis] + s.around[axis+1]
		s.requireOneOf(yes(dot+corner), yes(dot-corner))
	}
	s.propagate()
}

// requireTurn makes a line through a white pearl turn on the next dot of one of its arms.
func (s *solver) requireTurn(a, b arm) {
	if s.vars[b.next].pearl == grid.White {
		a, b = b, a
	}
	switch {
	case s.vars[b.next].pearl == grid.White:
		s.require(no(a.near))
	case s.vars[a.next].pearl == grid.White:
		s.require(no(a.near), no(b.far))
		s.require(no(a.near), yes(b.left), yes(b.right))
	default:
		s.require(no(a.near), no(a.far), no(b.far))
		s.require(no(a.near), no(a.far), yes(b.left), yes(b.right))
		s.require(no(a.near), no(b.far), yes(a.left), yes(a.right))
		s.require(no(a.near), yes(a.left), yes(a.right), yes(b.left), yes(b.right))
	}
}

// requireEitherPearl puts a dot on the loop, as a black pearl if it turns there and else as a white one.
func (s *solver) requireEitherPearl(dot site) {
	s.require(yes(dot-1), yes(dot+1), yes(dot-s.width))
	for direction := range s.around {
		a, opposite := s.arm(dot, direction), s.arm(dot, direction+2)
		s.require(no(a.near), yes(opposite.near), yes(a.far))
		s.require(no(a.near), no(opposite.near), no(a.far), no(opposite.far))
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
		dot := s.dots[n]
		disobeyed = append(disobeyed, yes(dot))
		s.bump(&s.vars[dot])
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

// prefer makes every guess agree with a loop, since most rivals differ from it in one small patch.
func (s *solver) prefer(loop grid.Loop) {
	s.fixedPhases = true
	prefer := func(v site, value bool) {
		if value {
			s.vars[v].phase = yes(v)
		}
	}
	inside := false // as it is again after each row, which the loop crosses an even number of times
	for n, dot := range s.dots {
		down := loop.Exits[n]&grid.Down != 0
		inside = inside != down
		prefer(dot+1, loop.Exits[n]&grid.Right != 0)
		prefer(dot+s.width, down)
		prefer(dot+s.width+1, inside)
	}
}
