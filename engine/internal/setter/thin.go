package setter

import (
	"math"
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// thinningCost is the work for each dot of thinning at a rung.
var thinningCost = [...]int{ladder.Easy: 2, ladder.Medium: 2, ladder.Hard: 15, ladder.Expert: 60}

// thin removes pearls, and reports whether that leaves what the brief asks for.
func (s *setter) thin() bool {
	s.order()
	if s.Share > 0 && !s.nearShare(min(s.pearls(), s.target())) {
		return false
	}
	if s.ByDensity {
		return s.thinByCounting() && s.nearShare(s.pearls())
	}
	all := slices.Clone(s.groups)
	// A pearl that a cheap rung can spare, a dear one can too, and need never consider.
	for rung := min(s.Level.Rung, ladder.Medium); rung <= s.Level.Rung; rung++ {
		s.spend(thinningCost[rung])
		s.groups = s.solver.Thin(s.puzzle, s.answer, s.groups, ladder.Level{Rung: rung, Reach: s.Level.Reach})
	}
	if s.tooEasy() {
		return false
	}
	if s.Share > 0 {
		s.restore(slices.DeleteFunc(all, s.onBoard))
	}
	return s.nearShare(s.pearls())
}

// tooEasy reports whether the puzzle falls to less than its rung is meant to demand.
func (s *setter) tooEasy() bool {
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

// restore puts back removed groups, the latest first, up to the brief's share. It passes
// over those that would make the puzzle too easy. The result is what thinning gives if it
// takes those first and stops at the share, which on its own would seldom reach the rung.
func (s *setter) restore(removed []ladder.Group) {
	missing := (s.target() - s.pearls()) / s.groupSize()
	if missing <= 0 || len(removed) == 0 {
		return
	}
	if len(removed) <= missing {
		s.spend(1)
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

func (s *setter) put(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = s.answer.PearlAt(g[0]), s.answer.PearlAt(g[1])
	}
}

func (s *setter) take(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = grid.None, grid.None
	}
}

func (s *setter) onBoard(g ladder.Group) bool { return s.puzzle.Pearls[g[0]] != grid.None }

func (s *setter) pearls() int { return s.Size.Dots() - count(s.puzzle.Pearls, grid.None) }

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

func count[T comparable](values []T, wanted T) (n int) {
	for _, value := range values {
		if value == wanted {
			n++
		}
	}
	return n
}
