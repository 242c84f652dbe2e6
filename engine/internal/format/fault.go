package format

import (
	"fmt"
	"strconv"

	"pearlbook/engine/internal/grid"
	"pearlbook/internal/diag"
)

// fault is a problem whose place is still an offset.
type fault struct {
	diag.Problem
	offset int
}

func faultf(offset int, format string, args ...any) *fault {
	return &fault{diag.Problem{Message: fmt.Sprintf(format, args...)}, offset}
}

func (f *fault) withHint(hint string) *fault {
	f.Hint = hint
	return f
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
