package engine

import (
	"crypto/sha256"
	"fmt"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/slice"
)

// Size is a board's extent in dots.
type Size struct{ Cols, Rows int }

// String returns the size as columns x rows, such as "12x8".
func (s Size) String() string { return grid.Size(s).String() }

func (s Size) holds(d Dot) bool { return grid.Size(s).Holds(d.Row, d.Col) }

// Dot is a place on a board, counted from 0 at the top left. Messages and JSON count from 1.
type Dot struct{ Row, Col int }

// Edge joins a dot to the one on its right or below it.
type Edge struct{ From, To Dot }

// Pearl is what a dot holds.
type Pearl uint8

// The three things that a dot can hold.
const (
	NoPearl = Pearl(grid.None)
	White   = Pearl(grid.White)
	Black   = Pearl(grid.Black)
)

// Fingerprint identifies a loop, however it is turned or mirrored.
type Fingerprint [sha256.Size]byte

// Puzzle is a board with its pearls. It never changes once made. The zero Puzzle has no
// board, and to solve or write it is an error.
type Puzzle struct{ grid grid.Puzzle }

// NewPuzzle makes a puzzle from rows of '.' (no pearl), 'w' (white) and 'b' (black).
func NewPuzzle(rows ...string) (Puzzle, error) {
	p, err := grid.ParsePuzzle(rows)
	return Puzzle{p}, err
}

// Size returns the board's size.
func (p Puzzle) Size() Size { return Size(p.grid.Size) }

// At returns what a dot holds. Off the board, that is [NoPearl].
func (p Puzzle) At(d Dot) Pearl {
	if !p.Size().holds(d) {
		return NoPearl
	}
	return Pearl(p.grid.Pearls[d.Row*p.grid.Cols+d.Col])
}

// Rows returns the rows that [NewPuzzle] reads.
func (p Puzzle) Rows() []string { return p.grid.Text() }

// String returns the rows with slashes between them.
func (p Puzzle) String() string { return p.grid.String() }

// ID returns 16 hex digits that depend on the board and its pearls alone. Readers' browsers
// keep their progress under it, so it must never change.
func (p Puzzle) ID() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(p.String()))) }

// Check returns nil if the loop solves the puzzle, and otherwise the first rule that it breaks.
func (p Puzzle) Check(l Loop) error { return grid.Check(p.grid, l.grid) }

// Loop is one closed line through a board's dots. It never changes once made.
type Loop struct{ grid grid.Loop }

// NewLoop makes a loop from rows of one hex digit a dot: 1 up, 2 right, 4 down, 8 left.
func NewLoop(rows ...string) (Loop, error) {
	l, err := grid.ParseLoop(rows)
	return Loop{l}, err
}

// Rows returns the rows that [NewLoop] reads.
func (l Loop) Rows() []string { return l.grid.Text() }

// Path returns the loop's dots in order, clockwise. The last one joins the first.
func (l Loop) Path() []Dot { return slice.Map(l.grid.Path(), l.dot) }

// Fingerprint returns the same value for the loop and for each turned or mirrored copy.
func (l Loop) Fingerprint() Fingerprint { return sha256.Sum256(l.grid.Canonical()) }

func (l Loop) dot(number int) Dot { return Dot{number / l.grid.Cols, number % l.grid.Cols} }
