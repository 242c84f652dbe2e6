package grid

import "bytes"

// Canonical returns the same bytes for a loop however it is turned or mirrored.
// A loop is known by the squares that it encloses, which have no direction to turn.
func (l Loop) Canonical() []byte {
	cols, rows := l.Cols-1, l.Rows-1
	enclosed := make([]byte, 0, max(cols*rows, 0))
	for r := range rows {
		var inside byte
		for _, exits := range l.Exits[r*l.Cols:][:cols] {
			if exits&Down != 0 {
				inside ^= 1
			}
			enclosed = append(enclosed, inside)
		}
	}
	return leastView(cols, rows, enclosed)
}

// leastView reads the cells from each corner, by rows and by columns, and returns the least reading.
func leastView(cols, rows int, cells []byte) []byte {
	var least, view []byte
	read := func(start, length, step, lines, lineStep int) {
		view = append(view[:0], byte(length))
		for line := range lines {
			for i := range length {
				view = append(view, cells[start+line*lineStep+i*step])
			}
		}
		if least == nil || bytes.Compare(view, least) < 0 {
			least = append(least[:0], view...)
		}
	}
	view = make([]byte, 0, len(cells)+1)
	lastRow := (rows - 1) * cols
	for _, corner := range [4]struct{ start, across, down int }{
		{0, 1, cols}, {cols - 1, -1, cols}, {lastRow, 1, -cols}, {lastRow + cols - 1, -1, -cols},
	} {
		read(corner.start, cols, corner.across, rows, corner.down)
		read(corner.start, rows, corner.down, cols, corner.across)
	}
	return least
}
