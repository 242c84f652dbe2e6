package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// Where four in five hand-made puzzles lie. Holding each puzzle to these bands holds
// the medians of any section to them, however short it is.
var (
	handMadePearls = band{18, 27} // of the dots
	handMadeBlacks = band{24, 55} // of the pearls
	handMadeLoop   = band{78, 93} // of the dots
)

var (
	evenQuarter  = band{13, 100} // of the pearls, in each quarter of the board
	mirroredLoop = band{0, 50}   // of the dots, where a symmetric puzzle's answer gives its image away
)

// patience returns how many valid puzzles to look through for one with no blemish.
// Now and then a small board takes the first, since its flawless ones would soon run out.
func (s *setter) patience() int {
	const smallBoard, oneIn = 7 * 7, 8
	if s.Size.Dots() <= smallBoard && s.random.IntN(oneIn) == 0 {
		return 1
	}
	return 4 + 3000/s.Size.Dots()
}

// blemish measures how far a valid puzzle is from looking hand-made. It is 0 for a good one.
func (s *setter) blemish() int {
	dots, pearls := s.Size.Dots(), s.pearls()
	blemish := s.unevenness(pearls)
	if s.Symmetry != grid.Asymmetric {
		blemish += mirroredLoop.miss(s.mirroredDots(), dots) / 4
	}
	if s.ByDensity || s.Share > 0 || s.Level.Rung == ladder.Easy {
		return blemish
	}
	outside := handMadePearls.miss(pearls, dots) + handMadeBlacks.miss(count(s.puzzle.Pearls, grid.Black), pearls)
	if !s.Hamiltonian {
		outside += handMadeLoop.miss(dots-count(s.answer.Exits, 0), dots)
	}
	// The bands are promised, so missing one outweighs any matter of looks.
	return blemish + outside*dots
}

// unevenness measures bare quarters and clumps of pearls.
func (s *setter) unevenness(pearls int) (blemish int) {
	cols, rows := s.Size.Cols, s.Size.Rows
	// On odd sides the quarters share the middle line.
	height, width := (rows+1)/2, (cols+1)/2
	for _, corner := range [4][2]int{{0, 0}, {0, cols - width}, {rows - height, 0}, {rows - height, cols - width}} {
		blemish += evenQuarter.miss(s.pearlsWithin(corner[0], corner[1], height, width), pearls)
	}
	// A 3x3 block may be a good deal fuller than the board is, and more so on a large one.
	fullest := 3 + 9*pearls/s.Size.Dots() + min(s.Size.Dots()/150, 2) + 1
	for row := range rows - 2 {
		for col := range cols - 2 {
			blemish += 100 * max(0, s.pearlsWithin(row, col, 3, 3)-fullest)
		}
	}
	return blemish
}

func (s *setter) pearlsWithin(top, left, height, width int) int {
	pearls := height * width
	for row := top; row < top+height; row++ {
		pearls -= count(s.puzzle.Pearls[row*s.Size.Cols+left:][:width], grid.None)
	}
	return pearls
}
