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

// Shape is a loop that can be reworked.
type Shape struct {
	size   grid.Size
	source *rand.PCG
	inside squares
	length int // in dots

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

func everySquare() *squares {
	var all squares
	for row := range all {
		all[row] = ^uint64(0)
	}
	return &all
}
