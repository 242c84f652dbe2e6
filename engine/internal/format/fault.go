package format

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"pearlbook/engine/internal/grid"
)

// fault is an Error whose place is still an offset.
type fault struct {
	offset        int
	message, hint string
}

func faultf(offset int, format string, args ...any) *fault {
	return &fault{offset: offset, message: fmt.Sprintf(format, args...)}
}

func (f *fault) withHint(hint string) *fault {
	f.hint = hint
	return f
}

func (c *cursor) place(f *fault) *Error {
	before := c.input[:f.offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return &Error{c.lineAt(f.offset), column, f.message, f.hint}
}

// count returns a number with its noun, such as "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// parseSize reads a board's sides and holds them to the limits.
func parseSize(cols, rows span) (grid.Size, *fault) {
	var sides [2]int
	for i, side := range []span{cols, rows} {
		number, err := strconv.ParseUint(side.text, 10, 31)
		if err != nil {
			return grid.Size{}, faultf(side.offset, "%s is not a board's side", side.quoted()).withHint(
				fmt.Sprintf("A side is a whole number from %d to %d.", grid.MinSide, grid.MaxSide))
		}
		sides[i] = int(number)
	}
	size := grid.Size{Cols: sides[0], Rows: sides[1]}
	return size, checkSize(size, min(cols.offset, rows.offset))
}

func checkSize(size grid.Size, offset int) *fault {
	if err := size.Validate(); err != nil {
		return faultf(offset, "%v", err).withHint("Check the size, or leave this puzzle out.")
	}
	return nil
}
