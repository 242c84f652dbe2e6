package counter

import (
	"context"

	"pearlbook/engine/internal/grid"
)

// Near looks for one loop that obeys every pearl that the pins require, and follows the
// model wherever it can. At least one of those pearls must have a fixed colour.
func Near(ctx context.Context, pins []grid.Pin, model grid.Loop, budget int) (Result, error) {
	p := grid.NewPuzzle(model.Size)
	for n, pin := range pins {
		p.Pearls[n] = pin.Pearl()
	}
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	s.load(p)
	for n, pin := range pins {
		if pin == grid.PinPearl {
			s.requireEitherPearl(s.dotNumbered(n))
		}
	}
	s.prefer(model)
	return s.search(ctx, 1, budget, usualSchedule)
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
