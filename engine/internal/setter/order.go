package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// A pearl's priority is a random number below randomPriority, plus these and its style's.
// The higher it is, the later thinning tries the pearl, and the likelier that is to stay.
const (
	randomPriority = 100

	cornerPriority      = -60  // a black in the corner is the same opening every time
	wallReadingPriority = 70   // where most pearls must be read against a wall
	guardPriority       = 400  // shared among the guards of each square
	rareBlackPriority   = 60   // Hamiltonian loops have few places for a black pearl
	smallExpertPriority = 35   // for a black pearl, of which a small expert puzzle would keep too few
	largeBlackPriority  = -90  // a black guards more squares than a white, so a large board would keep too many
	openingPriority     = 50   // for a pearl that gives no line at sight, where there are to be few that do
	patternPriority     = 1000 // the pearls of the technique that the puzzle is to teach
)

// priorities are what a style adds for a pearl that is black or on the border, and for
// each neighbour: one of its colour beside it, one of the other, and one of its colour diagonally.
type priorities struct{ black, onBorder, besideAlike, besideOther, diagonal int }

func (s *setter) drawPriorities() priorities {
	black := s.between(-25, 45)
	if s.Size.Dots() <= smallBoard && s.Level.Rung == ladder.Expert {
		black += smallExpertPriority
	}
	p := priorities{
		black: black, onBorder: s.between(-75, 25),
		besideAlike: s.between(-35, 45), besideOther: s.between(-60, 40), diagonal: s.between(-50, 20),
	}
	if s.fewOpenings {
		p.onBorder, p.besideAlike, p.diagonal = p.onBorder-openingPriority, p.besideAlike-openingPriority, p.diagonal+openingPriority
	}
	return p
}

// drawFewOpenings is true of some hard puzzles. Pearls on the border and alike ones side by side give lines
// at sight, and with fewer of them the first stall comes sooner. Enough expert puzzles stall early as it is.
func (s *setter) drawFewOpenings() bool {
	oneIn := 4
	if !s.plain() {
		oneIn = 2 // thinning has less say in which pearls stay
	}
	return s.hasStalls() && s.Level.Rung == ladder.Hard && s.oneIn(oneIn)
}

// order decides the order in which thinning tries the groups.
func (s *setter) order() {
	const dotBits = 16
	guarding := s.guardPriorities()
	keys := make([]int64, len(s.groups))
	for i, g := range s.groups {
		priority := 0
		for _, dot := range g.Dots() {
			priority += s.placePriority(dot) + s.pearlPriority(dot) + int(guarding[dot])
		}
		priority = priority/len(g.Dots()) + s.random.IntN(randomPriority)
		keys[i] = int64(priority)<<(2*dotBits) | int64(g[0])<<dotBits | int64(g[1])
	}
	slices.Sort(keys)
	for i, key := range keys {
		s.groups[i] = ladder.Group{int(uint16(key >> dotBits)), int(uint16(key))}
	}
}

// steerBlacks favours the colour that the loop has few places for, where the usual share of blacks
// is asked for. Fewer candidates are then thinned in vain.
func (s *setter) steerBlacks() {
	const usualPercent, perPercent = 31, 6 // of the pearls before thinning
	if s.bands.blacks == usualBands.blacks {
		percent := 100 * count(s.puzzle.Pearls, grid.Black) / max(s.pearls(), 1)
		s.priorities.black = s.priorities.black/2 + perPercent*(usualPercent-percent)
		if s.Size.Dots() > largeBoard {
			s.priorities.black += largeBlackPriority
		}
	}
}

// guardPriorities returns what pearls earn by guarding squares. That makes for fewer
// pearls but less variety, so only symmetric, pinned and large boards, which have too many, use it.
func (s *setter) guardPriorities() []int32 {
	guarding := make([]int32, s.Size.Dots())
	if s.plain() && s.Size.Dots() <= largeBoard {
		return guarding
	}
	for guards := range s.shape.Guards(s.puzzle) {
		for _, dot := range guards {
			guarding[dot] += guardPriority / int32(len(guards))
		}
	}
	return guarding
}

func (s *setter) placePriority(dot int) int {
	switch nearest, furthest := s.wallDistances(dot); {
	case s.planted != nil && s.planted[dot].Required():
		return patternPriority
	case furthest == 0:
		return cornerPriority
	case s.wantsWallReading():
		if s.readAgainstWall(dot) {
			return wallReadingPriority
		}
	case nearest == 0:
		return s.priorities.onBorder
	default:
		return s.neighbourPriority(dot)
	}
	return 0
}

// neighbourPriority is for a dot that is off the border.
func (s *setter) neighbourPriority(dot int) (priority int) {
	pearls, cols, p := s.puzzle.Pearls, s.Size.Cols, &s.priorities
	for _, step := range [4]int{-cols, -1, 1, cols} {
		if other := pearls[dot+step]; other == pearls[dot] {
			priority += p.besideAlike
		} else if other != grid.None {
			priority += p.besideOther
		}
	}
	for _, step := range [4]int{-cols - 1, -cols + 1, cols - 1, cols + 1} {
		if pearls[dot+step] == pearls[dot] {
			priority += p.diagonal
		}
	}
	return priority
}

func (s *setter) pearlPriority(dot int) int {
	switch {
	case s.puzzle.Pearls[dot] != grid.Black:
		return 0
	case s.Hamiltonian:
		return rareBlackPriority
	}
	return s.priorities.black
}
