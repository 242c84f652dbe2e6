package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/loops"
)

// A band is a range of percentages.
type band struct{ low, high int }

// miss returns how far a part of a whole lies outside the band, in hundredths of the part's unit.
func (b band) miss(part, whole int) int { return max(0, b.low*whole-100*part, 100*part-b.high*whole) }

// The shares of the dots that a winding loop must visit.
var (
	shortLoop      = band{50, 70}
	longLoop       = band{75, 100}
	restrictedLoop = band{50, 100}
)

// bands are what a puzzle's looks are held to.
type bands struct {
	pearls band // of the dots
	blacks band // of the pearls
	loop   band // of the dots
}

var (
	// Four in five hand-made puzzles lie in each of these, and nearly all in the wide ones.
	usualBands = bands{band{18, 27}, band{24, 55}, band{78, 93}}
	wideBands  = bands{band{14, 30}, band{12, 70}, longLoop}
	easyBands  = bands{band{0, 100}, band{15, 75}, restrictedLoop}

	evenQuarter  = band{10, 100} // of the pearls, in each quarter of the board
	mirroredLoop = band{0, 55}   // of the loop's dots, where a symmetric puzzle's answer gives its image away
)

// drawBands holds most puzzles to each usual band. That keeps a section's medians in
// them, and leaves the other puzzles free to be unusual.
func (s *setter) drawBands() bands {
	// In percent. The number of pearls is let go least often, since large and symmetric boards would mostly have too many.
	const freePearls, freeBlacks, freeLoop = 12, 40, 40
	switch {
	case s.wantsEasy():
		return easyBands
	case !s.heldToBands() || s.Needs != 0:
		return wideBands
	}
	draw := func(usual, wide band, percent int) band {
		if s.random.IntN(100) < percent && !s.Hamiltonian {
			return wide
		}
		return usual
	}
	return bands{
		draw(usualBands.pearls, wideBands.pearls, freePearls),
		draw(usualBands.blacks, wideBands.blacks, freeBlacks),
		draw(usualBands.loop, wideBands.loop, freeLoop),
	}
}

// heldToBands is false where another key decides the number or the colours of the pearls.
func (s *setter) heldToBands() bool { return !s.ByDensity && s.Share == 0 && !s.pinned() }

// smallBoard is the size up to which a series can use up the puzzles of a recipe.
const smallBoard = 7 * 7

// candidates returns how many valid puzzles to look through for one with no penalty.
// Now and then a small board takes the first, since those with none would soon run out.
func (s *setter) candidates() int {
	const takeFirstOneIn, least, most, dotsInAll = 6, 3, 24, 2000
	switch {
	case s.restricted():
		return least
	case s.Size.Dots() <= smallBoard && s.oneIn(takeFirstOneIn):
		return 1
	}
	return min(least+dotsInAll/s.Size.Dots(), most)
}

func (s *setter) lengthFits() bool { return s.lengthMiss() == 0 }

// lengthMiss returns how much too long or too short the loop is, in hundredths of a dot.
func (s *setter) lengthMiss() int {
	allowed := longLoop
	switch {
	case s.restricted():
		allowed = restrictedLoop
	case s.wantsEasy() && !s.Hamiltonian:
		allowed = shortLoop
	case s.Size.Dots() > smallBoard && !s.Hamiltonian:
		allowed = s.bands.loop
	}
	return allowed.miss(s.shape.Length(), s.Size.Dots())
}

// valid reports whether a thinned puzzle has what the recipe promises of its board.
func (s *setter) valid() bool {
	if s.Symmetry != grid.Asymmetric && s.mirroredDots() == s.shape.Length() {
		return false
	}
	if s.pinned() {
		stands := themes[s.Theme].stands
		return stands == nil || stands(s)
	}
	return count(s.puzzle.Pearls, grid.White) > 0 && count(s.puzzle.Pearls, grid.Black) > 0 &&
		(!s.wantsWallReading() || 2*s.countDots(s.readAgainstWall) > s.pearls())
}

// penalty measures how far a valid puzzle is from looking hand-made. It is 0 for a good one,
// and is counted as [band.miss] counts, in hundredths of a pearl or dot.
func (s *setter) penalty() (penalty int) {
	dots, pearls, length := s.Size.Dots(), s.pearls(), s.shape.Length()
	if s.showsPicture() {
		return 0
	}
	// On odd sides the quarters share the middle line.
	height, width := (s.Size.Rows+1)/2, (s.Size.Cols+1)/2
	for _, top := range [2]int{0, s.Size.Rows - height} {
		for _, left := range [2]int{0, s.Size.Cols - width} {
			penalty += evenQuarter.miss(s.pearlsIn(loops.Patch{Top: top, Left: left, Rows: height, Cols: width}), pearls)
		}
	}
	if s.Symmetry != grid.Asymmetric {
		penalty += mirroredLoop.miss(s.mirroredDots(), length) / 4
	}
	if !s.heldToBands() {
		return penalty
	}
	outside := s.bands.pearls.miss(pearls, dots) + s.blacksMiss()
	if !s.Hamiltonian {
		outside += s.bands.loop.miss(length, dots)
	}
	// The medians are promised, so missing a band outweighs any other matter of looks.
	return penalty + outside*dots
}

// blacksMiss returns how far the share of blacks lies outside its band, where that applies.
func (s *setter) blacksMiss() int {
	if !s.heldToBands() {
		return 0
	}
	return s.bands.blacks.miss(count(s.puzzle.Pearls, grid.Black), s.pearls())
}

// wantsWallReading is true of a first puzzle: an easy one on a small board.
func (s *setter) wantsWallReading() bool {
	const longestSide = 8
	return s.wantsEasy() && !s.restricted() && max(s.Size.Cols, s.Size.Rows) <= longestSide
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

// wallDistances returns how far a dot is from the nearer wall of each pair, the lesser first.
func (s *setter) wallDistances(dot int) (nearest, furthest int) {
	row, col := dot/s.Size.Cols, dot%s.Size.Cols
	row, col = min(row, s.Size.Rows-1-row), min(col, s.Size.Cols-1-col)
	return min(row, col), max(row, col)
}

// mirroredDots returns the number of dots on the loop at which it is the image of itself.
func (s *setter) mirroredDots() int {
	exits := s.answer.Exits
	return s.countDots(func(dot int) bool { return exits[dot] != 0 && s.Symmetry.Exits(exits[dot]) == exits[s.image(dot)] })
}
