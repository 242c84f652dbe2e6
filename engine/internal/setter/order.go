package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// A pearl's claim to be kept is a random number below chance, plus these.
// The later that thinning tries a pearl, the likelier it is to stay.
const (
	chance = 100

	cornerClaim      = -60 // a black in the corner is the same opening every time
	borderClaim      = -25 // the walls would otherwise hold more than their share
	wallReadingClaim = 40  // where most pearls must be read against a wall
	guardClaim       = 400 // shared among the guards of each square
	rareBlackClaim   = 60  // Hamiltonian loops have few places for a black pearl
)

// order decides the order in which thinning tries the groups.
func (s *setter) order() {
	const dotBits = 16
	duty := s.duties()
	keys := make([]int64, len(s.groups))
	for i, g := range s.groups {
		claim := s.random.IntN(chance) + (s.claim(g[0])+s.claim(g[1])+int(duty[g[0]]+duty[g[1]]))/2
		keys[i] = int64(claim)<<(2*dotBits) | int64(g[0])<<dotBits | int64(g[1])
	}
	slices.Sort(keys)
	for i, key := range keys {
		s.groups[i] = ladder.Group{int(uint16(key >> dotBits)), int(uint16(key))}
	}
}

// duties returns the claims that pearls earn by guarding squares. They make for fewer
// pearls but less variety, so only symmetric puzzles, which have too many, use them.
func (s *setter) duties() []int32 {
	duty := make([]int32, s.Size.Dots())
	if s.Symmetry == grid.Asymmetric {
		return duty
	}
	for guards := range s.shape.Guards(s.puzzle) {
		for _, dot := range guards {
			duty[dot] += guardClaim / int32(len(guards))
		}
	}
	return duty
}

func (s *setter) claim(dot int) (claim int) {
	nearest, furthest := s.wallDistances(dot)
	switch {
	case furthest == 0:
		claim = cornerClaim
	case s.wantsWallReading():
		if s.readAgainstWall(dot) {
			claim = wallReadingClaim
		}
	case nearest == 0:
		claim = borderClaim
	}
	if s.Hamiltonian && s.puzzle.Pearls[dot] == grid.Black {
		claim += rareBlackClaim
	}
	return claim
}

// wallDistances returns how far a dot is from the nearer wall of each pair, the lesser first.
func (s *setter) wallDistances(dot int) (nearest, furthest int) {
	row, col := dot/s.Size.Cols, dot%s.Size.Cols
	row, col = min(row, s.Size.Rows-1-row), min(col, s.Size.Cols-1-col)
	return min(row, col), max(row, col)
}
