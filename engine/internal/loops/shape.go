// Package loops builds the loops that become answers.
//
// A loop is held as the squares that it encloses, a square being the space between four
// dots. Its lines are wherever an enclosed square meets one that is not.
package loops

import (
	"math/rand/v2"

	"pearlbook/engine/internal/grid"
)

const (
	// MaxSide is the longest side, in dots, that a shape can have.
	MaxSide = 40
	// margin is the empty border that lets a view centre on any square.
	margin = 3
)

// squares has a bit for each square: bit col+margin of word row+margin.
type squares [MaxSide + 2*margin + 1]uint64

func (s *squares) has(row, col int) bool { return s[row+margin]>>(col+margin)&1 != 0 }
func (s *squares) flip(row, col int)     { s[row+margin] ^= 1 << (col + margin) }
func (s *squares) add(row, col int)      { s[row+margin] |= 1 << (col + margin) }

// squaresAt marks the square below each of some dots on the right, which is how a view finds a dot.
func squaresAt(size grid.Size, marked func(dot int) bool) (s squares) {
	for row := range size.Rows {
		for col := range size.Cols {
			if marked(row*size.Cols + col) {
				s.add(row, col)
			}
		}
	}
	return s
}

var everySquare = squaresAt(grid.Size{Cols: MaxSide, Rows: MaxSide}, func(int) bool { return true })

// Shape is a loop that can be reworked.
type Shape struct {
	size   grid.Size
	source *rand.PCG
	inside squares
	length int // in dots
	moves  int // see TakeWork

	style *Style  // nil for a Hamiltonian loop
	image squares // inside, as the style's symmetry sees it
}

// Trace writes the loop into one of the same size.
func (s *Shape) Trace(loop grid.Loop) {
	for row := range s.size.Rows {
		above, below := s.inside[row+margin-1]>>(margin-1), s.inside[row+margin]>>(margin-1)
		exits := loop.Exits[row*s.size.Cols:][:s.size.Cols]
		for col := range exits {
			exits[col] = exitsByCorners[above&3|below&3<<2]
			above, below = above>>1, below>>1
		}
	}
}

// exitsByCorners gives a dot's exits from its four squares, in reading order from the low bit.
var exitsByCorners = func() (exits [16]grid.Exits) {
	for corners := range grid.Exits(16) {
		nw, ne, sw, se := corners&1, corners>>1&1, corners>>2&1, corners>>3
		exits[corners] = (nw^ne)*grid.Up | (ne^se)*grid.Right | (sw^se)*grid.Down | (nw^sw)*grid.Left
	}
	return exits
}()

// Length returns the number of dots on the loop.
func (s *Shape) Length() int { return s.length }

// TakeWork returns the number of moves that have been weighed since the last call.
func (s *Shape) TakeWork() (moves int) {
	moves, s.moves = s.moves, 0
	return moves
}

// Patch is a rectangle of dots. It may overhang the board.
type Patch struct{ Top, Left, Rows, Cols int }

// Around returns the square patch that has a dot at its centre.
func Around(size grid.Size, dot, side int) Patch {
	return Patch{dot/size.Cols - side/2, dot%size.Cols - side/2, side, side}
}

// Distance returns how many rows or columns, whichever is more, a dot lies outside the patch.
func (p Patch) Distance(size grid.Size, dot int) int {
	row, col := dot/size.Cols-p.Top, dot%size.Cols-p.Left
	return max(0, -row, -col, row-p.Rows+1, col-p.Cols+1)
}

// Force is how much a patch is to change. Its value is the side of the patch around an unsolved dot.
type Force int

// The two forces.
const (
	Light Force = 3
	Heavy Force = 5 // as hot as a new loop is made
)

// Rework changes the loop around the dots whose entry in unsolved is not zero, and leaves
// the rest as it is. That is what lets large boards scale: some patch of a big loop is
// nearly always unsolvable, and a new loop would only have its own.
func (s *Shape) Rework(unsolved []grid.Exits, force Force) {
	var area squares
	for dot, exits := range unsolved {
		if exits == 0 {
			continue
		}
		s.include(&area, Around(s.size, dot, int(force)))
		if force == Heavy && s.style != nil { // a new pair of sites may take a change at both ends
			s.include(&area, Around(s.size, s.style.Symmetry.Image(s.size, dot), int(force)))
		}
	}
	s.rework(&area, force)
}

// Vary reworks the loop within a patch, and reports whether it came out different.
// The pearl sites may change there and one dot beyond.
func (s *Shape) Vary(p Patch, force Force) bool {
	var area squares
	s.include(&area, p)
	before := s.inside
	s.rework(&area, force)
	return s.inside != before
}

// include adds to an area the squares between the dots of a patch.
func (s *Shape) include(area *squares, p Patch) {
	left, right := max(p.Left, 0), min(p.Left+p.Cols, s.size.Cols)
	for row := max(p.Top, 0); row < min(p.Top+p.Rows, s.size.Rows)-1; row++ {
		area[row+margin] |= (1<<(right-left-1) - 1) << (left + margin)
	}
}

func (s *Shape) rework(area *squares, force Force) {
	switch {
	case s.style == nil:
		s.growTree(area, 0, 0)
	case force == Heavy:
		s.anneal(area, shaking)
	default:
		s.anneal(area, schedules[s.style.Symmetry].reworking)
	}
}
