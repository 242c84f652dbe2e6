package setter

import (
	"cmp"
	"slices"

	"pearlbook/engine/internal/ladder"
)

// minimalBoard is the size up to which every pearl is needed. Above it nearly every
// candidate has a long what-if somewhere, so pearls are put back to shorten those.
const minimalBoard = 15 * 15

// rate grades a thinned puzzle, and reports whether its explained solve keeps the
// limits, uses the rules that it must, and takes the effort asked for.
func (s *setter) rate() bool {
	switch {
	case s.ByDensity && s.Effort == EffortRange{}:
		return true
	case s.ByDensity:
		s.rating = s.solver.Explain(s.puzzle, s.answer, nil)
		return s.inBudget() && s.effortFits()
	}
	ok := s.rateWithinLimits()
	if !ok && s.Size.Dots() > minimalBoard {
		for !ok && s.rating.StoppedAt >= 0 && s.inBudget() {
			ok = s.putBackNear(s.rating.StoppedAt)
		}
		ok = ok && !s.tooEasy() && s.nearShare(s.pearls()) && s.valid()
	}
	return ok && s.rating.Uses&s.Needs == s.Needs && s.inBudget() && s.effortFits()
}

func (s *setter) rateWithinLimits() (ok bool) {
	s.chargePasses(2)
	s.rating, ok = s.solver.ExplainWithin(s.puzzle, s.answer, s.Limits, nil)
	return ok
}

// putBackNear puts back the nearest group that takes the solve past the dot where it has just stopped.
func (s *setter) putBackNear(stop int) bool {
	const mostTries = 6
	s.unsolvedLines = s.solver.Unsolved()
	removed := slices.DeleteFunc(slices.Clone(s.groups), func(g ladder.Group) bool {
		return s.onBoard(g) || s.unsolvedLines[g[0]]|s.unsolvedLines[g[1]] == 0
	})
	distance := func(g ladder.Group) int { return min(s.Size.Distance(g[0], stop), s.Size.Distance(g[1], stop)) }
	slices.SortStableFunc(removed, func(a, b ladder.Group) int { return cmp.Compare(distance(a), distance(b)) })
	for _, g := range removed[:min(len(removed), mostTries)] {
		s.put(g)
		if ok := s.rateWithinLimits(); ok || s.rating.StoppedAt != stop {
			return ok
		}
		s.take(g)
	}
	s.rating.StoppedAt = -1
	return false
}
