package grid

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// Check returns nil if the loop solves the puzzle, and otherwise the first rule that it breaks.
func Check(p Puzzle, l Loop) error {
	if p.Size != l.Size {
		return fmt.Errorf("the loop is %s, but the puzzle is %s", l.Size, p.Size)
	}
	if err := l.Validate(); err != nil {
		return err
	}
	for dot, pearl := range p.Pearls {
		if pearl != None && l.PearlAt(dot) != pearl {
			return fmt.Errorf("the loop does not obey the pearl at %s", l.Place(dot))
		}
	}
	return nil
}

// Validate returns nil if the drawing is one closed loop that never branches or crosses.
func (l Loop) Validate() error {
	drawn := 0
	for dot, exits := range l.Exits {
		if exits == 0 {
			continue
		}
		if !exits.Straight() && !exits.Turns() {
			return fmt.Errorf("the line ends or branches at %s", l.Place(dot))
		}
		if !l.joined(dot) {
			return fmt.Errorf("a line from %s reaches no other dot", l.Place(dot))
		}
		drawn++
	}
	if drawn == 0 {
		return errors.New("there is no loop")
	}
	if len(l.Path()) != drawn {
		return errors.New("the lines make more than one loop")
	}
	return nil
}

// joined reports whether each line that leaves the dot arrives at its neighbour.
func (l Loop) joined(dot int) bool {
	exits, col := l.Exits[dot], dot%l.Cols
	return (exits&Up == 0 || dot >= l.Cols && l.Exits[dot-l.Cols]&Down != 0) &&
		(exits&Down == 0 || dot+l.Cols < len(l.Exits) && l.Exits[dot+l.Cols]&Up != 0) &&
		(exits&Left == 0 || col > 0 && l.Exits[dot-1]&Right != 0) &&
		(exits&Right == 0 || col < l.Cols-1 && l.Exits[dot+1]&Left != 0)
}

// Path returns the dots of a valid loop in order, clockwise from the first in reading order.
func (l Loop) Path() []int {
	start := slices.IndexFunc(l.Exits, func(e Exits) bool { return e != 0 })
	if start < 0 {
		return nil
	}
	path := append(make([]int, 0, len(l.Exits)), start)
	for dot, heading := start+1, Right; dot != start; dot += l.Stride(heading) {
		path = append(path, dot)
		heading = l.Exits[dot] &^ heading.Opposite()
	}
	return path
}

// PearlAt returns the pearl that a valid loop obeys at a dot, if there is one.
func (l Loop) PearlAt(dot int) Pearl {
	exits := l.Exits[dot]
	if exits == 0 {
		return None
	}
	first := exits & -exits
	a, b := l.Exits[dot+l.Stride(first)], l.Exits[dot+l.Stride(exits^first)]
	switch {
	case exits.Turns() && a.Straight() && b.Straight():
		return Black
	case exits.Straight() && (a.Turns() || b.Turns()):
		return White
	}
	return None
}

// Canonical returns the same bytes for a loop however it is turned or mirrored: the least of its eight views.
// A loop is known by the squares that it encloses, which have no direction to turn.
func (l Loop) Canonical() []byte {
	size := Size{l.Cols - 1, l.Rows - 1}
	var enclosed []byte
	for r := range size.Rows {
		var inside byte
		for _, exits := range l.Exits[r*l.Cols:][:size.Cols] {
			if exits&Down != 0 {
				inside ^= 1
			}
			enclosed = append(enclosed, inside)
		}
	}
	var views [][]byte
	for range 4 {
		size, enclosed = Turned(size, enclosed)
		width := []byte{byte(size.Cols)}
		views = append(views, slices.Concat(width, enclosed), slices.Concat(width, Mirrored(size, enclosed)))
	}
	return slices.MinFunc(views, bytes.Compare)
}

// Turned returns a board's cells after a quarter turn clockwise, with its new size.
func Turned[T any](size Size, cells []T) (Size, []T) {
	turned := make([]T, 0, len(cells))
	for col := range size.Cols {
		for row := size.Rows - 1; row >= 0; row-- {
			turned = append(turned, cells[row*size.Cols+col])
		}
	}
	return Size{size.Rows, size.Cols}, turned
}

// Mirrored returns a board's cells mirrored from left to right.
func Mirrored[T any](size Size, cells []T) []T {
	cells = slices.Clone(cells)
	for row := range size.Rows {
		slices.Reverse(cells[row*size.Cols:][:size.Cols])
	}
	return cells
}
