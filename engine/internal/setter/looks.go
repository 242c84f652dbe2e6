package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// Where four in five hand-made puzzles lie. Holding each puzzle to these bands holds
// the medians of any section to them, however short it is.
var (
	handMadePearls = band{18, 27} // of the dots
	handMadeBlacks = band{24, 55} // of the pearls
	handMadeLoop   = band{78, 93} // of the dots
)

var (
	easyBlacks   = band{20, 70}  // of the pearls
	evenQuarter  = band{13, 100} // of the pearls, in each quarter of the board
	mirroredLoop = band{0, 55}   // of the loop's dots, where a symmetric puzzle's answer gives its image away
)

// smallBoard is the size up to which a series can use up the puzzles of a recipe.
const smallBoard = 7 * 7

// candidates returns how many valid puzzles to look through for one with no penalty.
// Now and then a small board takes the first, since those with no penalty would soon run out.
func (s *setter) candidates() int {
	const oneIn, least, most, dotsInAll = 6, 4, 24, 3000
	if s.Size.Dots() <= smallBoard && s.random.IntN(oneIn) == 0 {
		return 1
	}
	return min(least+dotsInAll/s.Size.Dots(), most)
}

// penalty measures how far a valid puzzle is from looking hand-made. It is 0 for a good one,
// and is counted as [band.miss] counts, in hundredths of a pearl or dot.
func (s *setter) penalty() int {
	dots, pearls := s.Size.Dots(), s.pearls()
	penalty := s.unevenness(pearls)
	if s.Symmetry != grid.Asymmetric {
		penalty += mirroredLoop.miss(s.mirroredDots(), s.shape.Length()) / 4
	}
	if s.ByDensity || s.Share > 0 {
		return penalty
	}
	blacks := count(s.puzzle.Pearls, grid.Black)
	if s.Level.Rung == ladder.Easy {
		return penalty + easyBlacks.miss(blacks, pearls)
	}
	outside := handMadePearls.miss(pearls, dots) + handMadeBlacks.miss(blacks, pearls)
	if !s.Hamiltonian {
		outside += handMadeLoop.miss(s.shape.Length(), dots)
	}
	// The bands are promised, so missing one outweighs any matter of looks.
	return penalty + outside*dots
}

// unevenness measures bare quarters and clumps of pearls.
func (s *setter) unevenness(pearls int) (penalty int) {
	cols, rows := s.Size.Cols, s.Size.Rows
	// On odd sides the quarters share the middle line.
	height, width := (rows+1)/2, (cols+1)/2
	for _, corner := range [4][2]int{{0, 0}, {0, cols - width}, {rows - height, 0}, {rows - height, cols - width}} {
		penalty += evenQuarter.miss(s.pearlsIn(loops.Patch{Top: corner[0], Left: corner[1], Rows: height, Cols: width}), pearls)
	}
	// A 3x3 block may be a good deal fuller than the board is, and more so on a large one.
	const block, dotsPerExtra, mostExtra = 3, 150, 2
	usual, leeway := block*block*pearls/s.Size.Dots(), 4+min(s.Size.Dots()/dotsPerExtra, mostExtra)
	fullest := usual + leeway
	for row := range rows - block + 1 {
		for col := range cols - block + 1 {
			penalty += 100 * max(0, s.pearlsIn(loops.Patch{Top: row, Left: col, Rows: block, Cols: block})-fullest)
		}
	}
	return penalty
}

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
	if s.wantsEasy() && !s.Hamiltonian {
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
