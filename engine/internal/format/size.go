package format

import (
	"fmt"
	"strconv"

	"pearlbook/engine/internal/grid"
)

// parseSize reads a board's sides and holds them to the limits.
func parseSize(cols, rows span) (grid.Size, *fault) {
	var sides [2]int
	for i, side := range []span{cols, rows} {
		number, err := strconv.ParseUint(side.text, 10, 31)
		if err != nil {
			return grid.Size{}, faultf(side.offset, "%s is not a board's side", side.quoted()).remedy(
				fmt.Sprintf("A side is a whole number from %d to %d.", grid.MinSide, grid.MaxSide))
		}
		sides[i] = int(number)
	}
	size := grid.Size{Cols: sides[0], Rows: sides[1]}
	return size, checkSize(size, min(cols.offset, rows.offset))
}

func checkSize(size grid.Size, offset int) *fault {
	if err := size.Validate(); err != nil {
		return faultf(offset, "%v", err).remedy("Check the size, or leave this puzzle out.")
	}
	return nil
}
