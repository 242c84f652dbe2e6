package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// A band is a range of percentages.
type band struct{ low, high int }

// The shares of the dots that a winding loop must visit.
var (
	shortLoop = band{50, 70}
	longLoop  = band{75, 100}
)

// miss returns how far a part of a whole lies outside the band, in hundredths of the part's unit.
func (b band) miss(part, whole int) int { return max(0, b.low*whole-100*part, 100*part-b.high*whole) }

func (s *setter) wantsEasy() bool { return s.Level.Rung == ladder.Easy && !s.ByDensity }

// wantsWallReading is true of a first puzzle: an easy one on a small board.
func (s *setter) wantsWallReading() bool {
	const longestSide = 8
	return s.wantsEasy() && max(s.Size.Cols, s.Size.Rows) <= longestSide
}

func (s *setter) lengthFits() bool { return s.lengthMiss() == 0 }

// lengthMiss returns how much too long or too short the loop is, in hundredths of a dot.
func (s *setter) lengthMiss() int {
	switch {
	case s.Hamiltonian:
		return 0
	case s.wantsEasy():
		return shortLoop.miss(s.shape.Length(), s.Size.Dots())
	}
	return longLoop.miss(s.shape.Length(), s.Size.Dots())
}

// valid reports whether a thinned puzzle has all that the recipe promises besides its rung.
func (s *setter) valid() bool {
	if count(s.puzzle.Pearls, grid.White) == 0 || count(s.puzzle.Pearls, grid.Black) == 0 {
		return false
	}
	if s.Symmetry != grid.Asymmetric && s.mirroredDots() == s.shape.Length() {
		return false
	}
	if !s.wantsWallReading() {
		return true
	}
	againstWall := 0
	for dot := range s.puzzle.Pearls {
		if s.readAgainstWall(dot) {
			againstWall++
		}
	}
	return 2*againstWall > s.pearls()
}

// readAgainstWall reports whether a dot holds a pearl whose line the wall alone decides.
func (s *setter) readAgainstWall(dot int) bool {
	pearl := s.puzzle.Pearls[dot]
	if pearl == grid.None {
		return false
	}
	nearest, _ := s.wallDistances(dot)
	return nearest == 0 || nearest == 1 && pearl == grid.Black
}

// mirroredDots returns the number of dots on the loop at which it is the image of itself.
func (s *setter) mirroredDots() (n int) {
	s.eachImage(func(dot, image int) {
		if exits := s.answer.Exits[dot]; exits != 0 && s.Symmetry.Exits(exits) == s.answer.Exits[image] {
			n++
		}
	})
	return n
}
