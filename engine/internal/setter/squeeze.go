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
	case s.Picture != nil:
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
	s.style.priorities = priorities{} // they cost pearls
	for tries := s.Size.Dots(); tries > 0 && s.crowded() && s.inBudget(); tries-- {
		shape, pearls, before := *s.shape, slices.Clone(s.puzzle.Pearls), s.pearls()
		if !s.resetPatch(s.crowdedPatch(), pearls) || s.pearls() > before {
			*s.shape = shape
			copy(s.puzzle.Pearls, pearls)
		}
	}
	// A change in one patch may have freed a pearl outside it.
	pearls := slices.Clone(s.puzzle.Pearls)
	s.readPearls()
	s.order()
	copy(s.puzzle.Pearls, pearls)
	s.thinAt(s.cheapLevel().Rung, s.removable())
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

// resetPatch varies the loop in a patch and sets its pearls anew, with the old ones elsewhere.
// It reports whether the puzzle can still be solved.
func (s *setter) resetPatch(patch loops.Patch, old []grid.Pearl) bool {
	varied := s.shape.Vary(patch, loops.Light)
	if s.chargeMoves(); !varied {
		return false
	}
	s.readPearls()
	near := func(dot int) bool {
		row, col := dot/s.Size.Cols-patch.Top, dot%s.Size.Cols-patch.Left
		return row >= -1 && row <= patch.Rows && col >= -1 && col <= patch.Cols
	}
	s.groups = slices.DeleteFunc(s.groups, func(g ladder.Group) bool {
		far := !near(g[0]) && !near(g[1])
		if far && old[g[0]] == grid.None {
			s.take(g)
		}
		return far
	})
	for guards := range s.shape.Guards(s.puzzle) {
		if len(guards) == 0 {
			return false
		}
	}
	if !s.solvesCheaply() {
		return false
	}
	s.order()
	s.thinAt(s.cheapLevel().Rung, s.removable())
	return true
}
