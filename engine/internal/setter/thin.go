package setter

import (
	"slices"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// thinningCost is the work for each dot of thinning at a rung.
var thinningCost = [...]int{ladder.Easy: 2, ladder.Medium: 2, ladder.Hard: 10, ladder.Expert: 10}

// thin removes pearls, and reports whether that leaves what the recipe asks for.
func (s *setter) thin() bool {
	s.order()
	if !s.nearShare(min(s.pearls(), s.target())) {
		return false
	}
	if s.ByDensity {
		return s.thinByCounting() && s.nearShare(s.pearls())
	}
	// A pearl that a cheap rung can spare, a costly one can too, and need never consider.
	s.thinAt(s.cheapLevel().Rung)
	if s.crowded() && !s.squeeze() {
		return false
	}
	for rung := ladder.Hard; rung <= s.Level.Rung; rung++ {
		s.thinAt(rung)
	}
	if s.tooEasy() {
		return false
	}
	if s.Share > 0 {
		s.restore(slices.DeleteFunc(slices.Clone(s.groups), s.onBoard))
	}
	return s.nearShare(s.pearls())
}

// thinAt removes every group that a rung can do without.
func (s *setter) thinAt(rung ladder.Rung) {
	s.spend(thinningCost[rung])
	removable := s.removable()
	if rung == ladder.Expert {
		// To find that forks cannot solve a puzzle is slow, and mostly it has two solutions.
		removable = slices.DeleteFunc(removable, func(g ladder.Group) bool {
			s.take(g)
			defer s.put(g)
			rival, _ := s.hasSecondSolution(g)
			return rival
		})
	}
	s.solver.Thin(s.puzzle, s.answer, removable, ladder.Level{Rung: rung, Reach: s.Level.Reach})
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

// stepsPerUnit converts the counter's work to the setter's.
const stepsPerUnit = 100

// thinByCounting removes pearls for as long as the answer stays the only one, down to the
// share if there is one. It reports false if a search gives up, since that proves nothing.
func (s *setter) thinByCounting() bool {
	if s.Share == 0 {
		// What the ladder solves is unique, and it says so far sooner than a search does.
		s.thinAt(ladder.Medium)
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
	result, err := counter.Rival(s.ctx, s.puzzle, s.answer, g.Dots(), s.budget*stepsPerUnit)
	s.budget -= result.Steps/stepsPerUnit + 1
	return len(result.Loops) > 0, err == nil && !result.Exhausted
}

// A pearl's priority is a random number below randomPriority, plus these.
// The later that thinning tries a pearl, the likelier it is to stay.
const (
	randomPriority = 100

	cornerPriority      = -60 // a black in the corner is the same opening every time
	borderPriority      = -25 // the walls would otherwise hold more than their share
	wallReadingPriority = 40  // where most pearls must be read against a wall
	guardPriority       = 400 // shared among the guards of each square
	rareBlackPriority   = 60  // Hamiltonian loops have few places for a black pearl
)

// order decides the order in which thinning tries the groups.
func (s *setter) order() {
	const dotBits = 16
	guarding := s.guardPriorities()
	keys := make([]int64, len(s.groups))
	for i, g := range s.groups {
		priority := s.random.IntN(randomPriority) + (s.priority(g[0])+s.priority(g[1])+int(guarding[g[0]]+guarding[g[1]]))/2
		keys[i] = int64(priority)<<(2*dotBits) | int64(g[0])<<dotBits | int64(g[1])
	}
	slices.Sort(keys)
	for i, key := range keys {
		s.groups[i] = ladder.Group{int(uint16(key >> dotBits)), int(uint16(key))}
	}
}

// guardPriorities returns the priorities that pearls earn by guarding squares. They make for fewer
// pearls but less variety, so only symmetric puzzles, which have too many, use them.
func (s *setter) guardPriorities() []int32 {
	guarding := make([]int32, s.Size.Dots())
	if s.Symmetry == grid.Asymmetric {
		return guarding
	}
	for guards := range s.shape.Guards(s.puzzle) {
		for _, dot := range guards {
			guarding[dot] += guardPriority / int32(len(guards))
		}
	}
	return guarding
}

func (s *setter) priority(dot int) (priority int) {
	nearest, furthest := s.wallDistances(dot)
	switch {
	case furthest == 0:
		priority = cornerPriority
	case s.wantsWallReading():
		if s.readAgainstWall(dot) {
			priority = wallReadingPriority
		}
	case nearest == 0:
		priority = borderPriority
	}
	if s.Hamiltonian && s.puzzle.Pearls[dot] == grid.Black {
		priority += rareBlackPriority
	}
	return priority
}

// wallDistances returns how far a dot is from the nearer wall of each pair, the lesser first.
func (s *setter) wallDistances(dot int) (nearest, furthest int) {
	row, col := dot/s.Size.Cols, dot%s.Size.Cols
	row, col = min(row, s.Size.Rows-1-row), min(col, s.Size.Cols-1-col)
	return min(row, col), max(row, col)
}
