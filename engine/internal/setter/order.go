package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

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
