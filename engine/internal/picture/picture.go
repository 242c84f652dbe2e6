// Package picture holds the drawings that a board can be set to: the built-in ones, a user's
// own, and text. It also finds the cells of one that no loop can obey.
package picture

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine/internal/grid"
)

// Picture is rows of marks.
type Picture []string

// The marks, and the pin of each.
const marks = "bw?x.*"

var markPins = []grid.Pin{grid.PinBlack, grid.PinWhite, grid.PinPearl, grid.PinEmpty, grid.PinNoBlack, grid.Free}

// Validate returns nil if the rows are equally long, hold only marks, and have a pearl.
func (p Picture) Validate() error {
	for r, row := range p {
		if rest := strings.TrimLeft(row, marks); rest != "" {
			return fmt.Errorf("row %d, column %d of the picture holds %.1q", r+1, len(row)-len(rest)+1, rest)
		}
		if len(row) != len(p[0]) {
			return fmt.Errorf("row %d of the picture is %d wide, but row 1 is %d", r+1, len(row), len(p[0]))
		}
	}
	if p.Pearls() == 0 {
		return errors.New("the picture has no pearl")
	}
	return nil
}

// Size returns the picture's size.
func (p Picture) Size() grid.Size { return grid.Size{Cols: len(p[0]), Rows: len(p)} }

// Pearls returns how many cells must hold a pearl.
func (p Picture) Pearls() int {
	all := strings.Join(p, "")
	return strings.Count(all, "b") + strings.Count(all, "w") + strings.Count(all, "?")
}

// HalfMade reports whether some cell may hold anything, so that the picture is the start of a whole board.
func (p Picture) HalfMade() bool { return strings.Contains(strings.Join(p, ""), "*") }

// Pins returns what the picture asks of each dot, in the middle of a board that it fits. Around a half-made one, any pearl may lie.
func (p Picture) Pins(board grid.Size) []grid.Pin {
	pins := slices.Repeat([]grid.Pin{grid.PinNoBlack}, board.Dots())
	if p.HalfMade() {
		clear(pins)
	}
	for r, row := range p {
		for c, mark := range row {
			pins[p.corner(board)+r*board.Cols+c] = markPins[strings.IndexRune(marks, mark)]
		}
	}
	return pins
}

// corner returns the dot of the picture's first cell, when it is centred on a board.
func (p Picture) corner(board grid.Size) int {
	return (board.Rows-len(p))/2*board.Cols + (board.Cols-len(p[0]))/2
}
