package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// crowded reports whether a thinned puzzle has more pearls than the recipe or its looks allow.
func (s *setter) crowded() bool {
	if s.Share > 0 {
		return s.pearls() > s.target()
	}
	const forPicture, forTheme, sparedByWhatIfs = 20, 26, 2 // in percent of the dots
	most := s.bands.pearls.high
	switch {
	case s.showsPicture():
		most = forPicture
	case s.Theme == OnlyWhite || s.wantsEasy():
		return false
	case s.pinned():
		most = forTheme
	}
	if s.Level.Rung >= ladder.Hard && s.Symmetry == grid.Asymmetric {
		most += sparedByWhatIfs
	}
	return 100*s.pearls() > most*s.Size.Dots()
}

// squeeze varies the loop where the pearls are thickest, and keeps each change that needs no
// more of them. Symmetric puzzles depend on it: each needed pearl brings one that may not be.
// It reports whether the loop's length still fits.
func (s *setter) squeeze() bool {
	s.priorities = priorities{} // they cost pearls
	for tries := s.Size.Dots(); tries > 0 && s.crowded() && s.inBudget(); tries-- {
		patch, before := s.crowdedPatch(), s.pearls()
		s.try(func() bool {
			varied := s.shape.Vary(patch, loops.Light)
			s.chargeMoves()
			return varied && s.refill(patch, 1, s.solvesCheaply) && s.pearls() <= before
		})
	}
	// A change in one patch may have freed a pearl outside it.
	s.regroup()
	s.thinAt(s.cheapLevel(), s.removable())
	return s.lengthFits()
}

// crowdedPatch returns the fullest of a few random patches.
func (s *setter) crowdedPatch() (fullest loops.Patch) {
	const side, samples = 7, 4
	most := -1
	for range samples {
		patch := loops.Around(s.Size, s.random.IntN(s.Size.Dots()), side)
		if pearls := s.pearlsIn(patch); pearls > most {
			fullest, most = patch, pearls
		}
	}
	return fullest
}

// refill puts every pearl that the loop allows in a patch and beside it, and leaves the others as they are. It keeps only
// the groups within a rim of the patch. If the puzzle can then be solved, it thins those cheaply and reports true.
func (s *setter) refill(patch loops.Patch, rim int, solvable func() bool) bool {
	old := slices.Clone(s.puzzle.Pearls)
	s.readPearls()
	s.groups = slices.DeleteFunc(s.groups, func(g ladder.Group) bool {
		distance := min(patch.Distance(s.Size, g[0]), patch.Distance(s.Size, g[1]))
		if distance > 1 && old[g[0]] == grid.None {
			s.take(g)
		}
		return distance > rim
	})
	for guards := range s.shape.Guards(s.puzzle) {
		if len(guards) == 0 {
			return false
		}
	}
	if !solvable() {
		return false
	}
	s.order()
	s.thinAt(s.cheapLevel(), s.removable())
	return true
}

// regroup lists the groups of the whole board again, and leaves its pearls as they are.
func (s *setter) regroup() {
	pearls := slices.Clone(s.puzzle.Pearls)
	s.readPearls()
	s.order()
	copy(s.puzzle.Pearls, pearls)
}
