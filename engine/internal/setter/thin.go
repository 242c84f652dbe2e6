package setter

import (
	"math"
	"slices"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// thinCheaply removes the pearls that the cheap level can spare. A costly one can
// spare those too, and need never consider them. It reports whether the candidate is worth going on with.
func (s *setter) thinCheaply() bool {
	s.steerBlacks()
	s.order()
	if !s.nearShare(min(s.pearls(), s.target())) {
		return false
	}
	if s.ByDensity {
		return true
	}
	s.thinAt(s.cheapLevel(), s.removable())
	return !s.crowded() || s.squeeze()
}

// thinFully removes the rest, and reports whether that leaves what the recipe asks for.
func (s *setter) thinFully() bool {
	switch {
	case s.ByDensity:
		return s.thinByCounting() && s.nearShare(s.pearls())
	case s.Level.Rung == ladder.Hard:
		s.thinAt(s.Level, s.removable())
	case s.Level.Rung == ladder.Expert:
		s.thinWithForks()
	}
	if s.tooEasy() {
		return false
	}
	if s.Share > 0 {
		s.restore(slices.DeleteFunc(slices.Clone(s.groups), s.onBoard))
	}
	return s.nearShare(s.pearls())
}

// thinAt removes each of some groups that a level can do without.
func (s *setter) thinAt(level ladder.Level, groups []ladder.Group) {
	if s.limitsEasyRules() {
		for _, g := range groups {
			if s.take(g); !s.solvesCheaply() {
				s.put(g)
			}
		}
	} else if len(groups) > 0 {
		s.chargePasses(2)
		s.solver.Thin(s.puzzle, s.answer, groups, level)
	}
}

// thinWithForks thins an expert puzzle. Few pearls make a fork necessary when they go, and
// removing others first mostly spoils the chance, so one of those few goes first.
func (s *setter) thinWithForks() {
	groups := s.withoutSecondSolution(s.removable())
	if s.tooEasy() {
		for _, g := range groups {
			if s.take(g); !s.tooEasy() && s.solver.Solves(s.puzzle, s.answer, s.Level) {
				break
			}
			s.put(g)
		}
	}
	offBoard := func(g ladder.Group) bool { return !s.onBoard(g) }
	groups = slices.DeleteFunc(groups, offBoard)
	s.thinAt(ladder.Level{Rung: ladder.Hard, Reach: s.Level.Reach}, slices.Clone(groups))
	s.thinAt(s.Level, s.withoutSecondSolution(slices.DeleteFunc(groups, offBoard)))
}

// withoutSecondSolution filters out the groups whose removal lets in a second solution.
// A search finds that far sooner than the ladder fails to solve the puzzle.
func (s *setter) withoutSecondSolution(groups []ladder.Group) []ladder.Group {
	return slices.DeleteFunc(groups, func(g ladder.Group) bool {
		s.take(g)
		defer s.put(g)
		second, _ := s.hasSecondSolution(g)
		return second
	})
}

// removable returns, in order, the groups on the board that are not plainly needed.
// Over half of a thinned puzzle's pearls are the only guard of some square.
func (s *setter) removable() []ladder.Group {
	needed := make([]bool, s.Size.Dots())
	for guards := range s.shape.Guards(s.puzzle) {
		if len(guards) == 1 {
			needed[guards[0]] = true
		}
	}
	groups := make([]ladder.Group, 0, len(s.groups))
	for _, g := range s.groups {
		if s.onBoard(g) && !needed[g[0]] && !needed[g[1]] {
			groups = append(groups, g)
		}
	}
	return groups
}

// tooEasy reports whether the puzzle falls to less than its rung is meant to demand.
func (s *setter) tooEasy() bool {
	s.chargePasses(1)
	switch s.Level.Rung {
	case ladder.Medium:
		return s.solver.Solves(s.puzzle, s.answer, ladder.Level{Rung: ladder.Easy})
	case ladder.Hard:
		return s.solver.YieldsToOneLookAhead(s.puzzle, s.answer, s.Level.Reach)
	case ladder.Expert:
		return s.solver.Solves(s.puzzle, s.answer, ladder.Level{Rung: ladder.Hard, Reach: ladder.Unlimited})
	}
	return false
}

// restore puts back removed groups, the latest first, up to the recipe's share. It passes
// over those that would make the puzzle too easy. The result is what thinning gives if it
// takes those first and stops at the share, which on its own would seldom reach the rung.
func (s *setter) restore(removed []ladder.Group) {
	missing := (s.target() - s.pearls()) / s.groupSize()
	if missing <= 0 || len(removed) == 0 {
		return
	}
	if len(removed) <= missing {
		s.put(removed...)
		if !s.tooEasy() {
			return
		}
		s.take(removed...)
	}
	if half := len(removed) / 2; half > 0 {
		s.restore(removed[half:])
		s.restore(removed[:half])
	}
}

// thinByCounting removes pearls for as long as the answer stays the only one, down to the
// share if there is one. It reports false if a search gives up, since that proves nothing.
func (s *setter) thinByCounting() bool {
	if s.Share == 0 {
		// What the ladder solves is unique, and it says so far sooner than a search does.
		s.thinAt(s.cheapLevel(), s.removable())
	}
	pearls := s.pearls()
	for _, g := range s.removable() {
		if pearls-s.groupSize() < s.target() {
			break
		}
		s.take(g)
		switch rival, certain := s.hasSecondSolution(g); {
		case !certain:
			return false
		case rival:
			s.put(g)
		default:
			pearls -= len(g.Dots())
		}
	}
	return true
}

// hasSecondSolution reports whether taking a group off the board has let in a second solution.
func (s *setter) hasSecondSolution(g ladder.Group) (rival, certain bool) {
	result, err := counter.Rival(s.ctx, s.puzzle, s.answer, g.Dots(), (s.limit-s.used())/counterStepCost)
	s.chargeSearch(result)
	return len(result.Loops) > 0, err == nil && !result.Exhausted
}

func (s *setter) groupSize() int {
	if s.Symmetry == grid.Asymmetric {
		return 1
	}
	return 2
}

// exactShare is rounded before any use, so that no machine fuses it with a subtraction.
func (s *setter) exactShare() float64 { return float64(s.Share * float64(s.Size.Dots())) }
func (s *setter) target() int         { return int(math.Round(s.exactShare())) }

// nearShare reports whether a number of pearls is within one group of the share, if there is one.
func (s *setter) nearShare(pearls int) bool {
	return s.Share == 0 || math.Abs(float64(pearls)-s.exactShare()) <= float64(s.groupSize())
}
