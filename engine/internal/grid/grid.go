// Package grid holds the plain form of a puzzle and of a loop, and the rules of
// Masyu stated directly. It deduces nothing, so that it can judge the code that does.
package grid

import "fmt"

// Limits on a board's sides, in dots.
const (
	MinSide = 2
	MaxSide = 100
)

// Pearl is what a dot holds.
type Pearl uint8

// The three things that a dot can hold.
const (
	None Pearl = iota
	White
	Black
)

// Exits is the set of directions in which lines leave a dot.
type Exits uint8

// The four directions. Their values are the bits of a solution's hex digit.
const (
	Up Exits = 1 << iota
	Right
	Down
	Left
)

// Opposite returns the exits after a half turn.
func (e Exits) Opposite() Exits { return (e<<2 | e>>2) & 0xf }

// Straight reports whether the line runs through the dot without turning.
func (e Exits) Straight() bool { return e == Up|Down || e == Left|Right }

// Turns reports whether the line makes a right angle on the dot.
func (e Exits) Turns() bool {
	return e == Up|Right || e == Right|Down || e == Down|Left || e == Left|Up
}

// Size is a board's extent in dots. Dots are numbered row by row from 0.
type Size struct{ Cols, Rows int }

// String returns the size as columns x rows, such as "12x8".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Cols, s.Rows) }

// Place names a dot for a message, counting from 1.
func (s Size) Place(dot int) string {
	return fmt.Sprintf("row %d, column %d", dot/s.Cols+1, dot%s.Cols+1)
}

// Dots returns the number of dots on the board.
func (s Size) Dots() int { return s.Cols * s.Rows }

// Holds reports whether a place is on the board.
func (s Size) Holds(row, col int) bool { return row >= 0 && row < s.Rows && col >= 0 && col < s.Cols }

// Distance returns the rows plus the columns between two dots.
func (s Size) Distance(a, b int) int {
	rows, cols := a/s.Cols-b/s.Cols, a%s.Cols-b%s.Cols
	return max(rows, -rows) + max(cols, -cols)
}

// Stride returns what one step in a direction adds to a dot's number.
func (s Size) Stride(direction Exits) int {
	switch direction {
	case Up:
		return -s.Cols
	case Right:
		return 1
	case Down:
		return s.Cols
	default:
		return -1
	}
}

// Puzzle is a board with its pearls, one entry a dot.
type Puzzle struct {
	Size
	Pearls []Pearl
}

// Loop is a drawing on a board, one entry a dot.
type Loop struct {
	Size
	Exits []Exits
}

// NewPuzzle returns a board with no pearls.
func NewPuzzle(size Size) Puzzle { return Puzzle{size, make([]Pearl, size.Dots())} }

// NewLoop returns a board with no lines.
func NewLoop(size Size) Loop { return Loop{size, make([]Exits, size.Dots())} }

// Draw adds the line that leaves a dot in a direction.
func (l Loop) Draw(dot int, direction Exits) {
	l.Exits[dot] |= direction
	l.Exits[dot+l.Stride(direction)] |= direction.Opposite()
}

// Symmetry is a way to lay a board onto itself.
type Symmetry uint8

// The symmetries.
const (
	Asymmetric Symmetry = iota // each place is its own image
	HalfTurn
	LeftRight
	ColourSwap // a half turn that takes each pearl to one of the other colour
)

// Image returns where a dot of a board of some size lands.
func (s Symmetry) Image(size Size, dot int) int {
	switch s {
	case HalfTurn, ColourSwap:
		return size.Dots() - 1 - dot
	case LeftRight:
		return dot + size.Cols - 1 - 2*(dot%size.Cols)
	}
	return dot
}

// Exits returns what a dot's exits become at its image.
func (s Symmetry) Exits(e Exits) Exits {
	switch s {
	case HalfTurn, ColourSwap:
		return e.Opposite()
	case LeftRight:
		return e&(Up|Down) | (e & (Left | Right)).Opposite()
	}
	return e
}

// Pairs reports whether a dot and its image may hold these two pearls.
func (s Symmetry) Pairs(pearl, image Pearl) bool {
	return pearl != None && image != None && (s != ColourSwap || pearl != image)
}

// Pin returns a pin that suits the image of a pinned dot.
func (s Symmetry) Pin(p Pin) Pin {
	if s == ColourSwap {
		return p&required | p&noWhite<<1 | p&noBlack>>1
	}
	return p
}
