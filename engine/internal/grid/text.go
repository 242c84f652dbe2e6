package grid

import (
	"cmp"
	"fmt"
	"strings"
)

const (
	pearlLetters = ".wb"
	exitDigits   = "0123456789abcdef"
)

// ParsePuzzle reads rows of '.', 'w' and 'b'.
func ParsePuzzle(rows []string) (Puzzle, error) {
	size, pearls, err := parse[Pearl](rows, pearlLetters)
	return Puzzle{size, pearls}, err
}

// ParseLoop reads rows of hex digits that draw one closed loop.
func ParseLoop(rows []string) (Loop, error) {
	size, exits, err := parse[Exits](rows, exitDigits)
	loop := Loop{size, exits}
	if err := cmp.Or(err, loop.Validate()); err != nil {
		return Loop{}, err
	}
	return loop, nil
}

// Text returns the rows that ParsePuzzle reads.
func (p Puzzle) Text() []string { return spell(p.Size, p.Pearls, pearlLetters) }

// Text returns the rows that ParseLoop reads.
func (l Loop) Text() []string { return spell(l.Size, l.Exits, exitDigits) }

// String returns the rows with slashes between them. It hides that of the embedded Size.
func (p Puzzle) String() string { return strings.Join(p.Text(), "/") }

// String is like [Puzzle.String].
func (l Loop) String() string { return strings.Join(l.Text(), "/") }

// Validate returns nil if both sides are within the limits.
func (s Size) Validate() error {
	if min(s.Cols, s.Rows) < MinSide || max(s.Cols, s.Rows) > MaxSide {
		return fmt.Errorf("the board is %s, but a side must be from %d to %d", s, MinSide, MaxSide)
	}
	return nil
}

func parse[T ~uint8](rows []string, alphabet string) (Size, []T, error) {
	size := Size{Rows: len(rows)}
	if len(rows) > 0 {
		size.Cols = len([]rune(rows[0]))
	}
	if err := size.Validate(); err != nil {
		return Size{}, nil, err
	}
	values := make([]T, 0, size.Dots())
	for r, row := range rows {
		for c, letter := range row {
			value := strings.IndexRune(alphabet, letter)
			if value < 0 {
				return Size{}, nil, fmt.Errorf("row %d, column %d holds %q, which is none of %q", r+1, c+1, letter, alphabet)
			}
			values = append(values, T(value))
		}
		if len(row) != size.Cols {
			return Size{}, nil, fmt.Errorf("row %d has %d cells, but row 1 has %d", r+1, len(row), size.Cols)
		}
	}
	return size, values, nil
}

func spell[T ~uint8](size Size, values []T, alphabet string) []string {
	letters := make([]byte, len(values))
	for i, value := range values {
		letters[i] = alphabet[value]
	}
	all, rows := string(letters), make([]string, size.Rows)
	for r := range rows {
		rows[r] = all[r*size.Cols : (r+1)*size.Cols]
	}
	return rows
}
