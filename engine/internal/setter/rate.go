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
// limits and uses the rules that it must.
func (s *setter) rate() (ladder.Rating, bool) {
	if s.ByDensity {
		return ladder.Rating{}, true
	}
	rating, ok := s.rateWithinLimits()
	if !ok && s.Size.Dots() > minimalBoard {
		for !ok && rating.StoppedAt >= 0 && s.inBudget() {
			rating, ok = s.putBackNear(rating.StoppedAt)
		}
		ok = ok && !s.tooEasy() && s.nearShare(s.pearls()) && s.valid()
	}
	return rating, ok && rating.Uses&s.Needs == s.Needs && s.inBudget()
}

func (s *setter) rateWithinLimits() (ladder.Rating, bool) {
	s.chargePasses(2)
	return s.solver.RateWithin(s.puzzle, s.answer, s.Limits)
}

// putBackNear puts back the nearest group that takes the solve past the dot where it has just stopped.
func (s *setter) putBackNear(stop int) (ladder.Rating, bool) {
	const mostTries = 6
	s.unsolvedLines = s.solver.Unsolved(s.unsolvedLines)
	removed := slices.DeleteFunc(slices.Clone(s.groups), func(g ladder.Group) bool {
		return s.onBoard(g) || s.unsolvedLines[g[0]]|s.unsolvedLines[g[1]] == 0
	})
	distance := func(g ladder.Group) int { return min(s.Size.Distance(g[0], stop), s.Size.Distance(g[1], stop)) }
	slices.SortStableFunc(removed, func(a, b ladder.Group) int { return cmp.Compare(distance(a), distance(b)) })
	for _, g := range removed[:min(len(removed), mostTries)] {
		s.put(g)
		if rating, ok := s.rateWithinLimits(); ok || rating.StoppedAt != stop {
			return rating, ok
		}
		s.take(g)
	}
	return ladder.Rating{StoppedAt: -1}, false
}
