package ladder

import "pearlbook/engine/internal/grid"

// Unlimited is a reach that spans any board.
const Unlimited = 2 * grid.MaxSide

// A window tells which edges lie out of a look-ahead's reach. It is indexed by a dot's
// offset from the assumed edge, and holds the line and cross bits that may not be set there.
type window [allDots]uint8

var everywhere = new(window)

// windowFor returns the window of an edge that leaves its dot to the right or downwards.
func (b *board) windowFor(s side, reach int) *window {
	if reach >= Unlimited {
		return everywhere
	}
	axis := int(s & 1)
	if b.windows[reach][axis] == nil {
		b.windows[reach][axis] = newWindow(1-axis, axis, reach)
	}
	return b.windows[reach][axis]
}

// newWindow makes the window of the edge from row 0, column 0 to a neighbour.
func newWindow(endRow, endCol, reach int) *window {
	within := func(row, col int) bool {
		return min(abs(row)+abs(col), abs(row-endRow)+abs(col-endCol)) <= reach
	}
	w := new(window)
	for i := range w {
		w[i] = uint8(edgeBits)
	}
	span := min(reach+1, grid.MaxSide)
	for row := -span; row <= span; row++ {
		for col := -span; col <= span; col++ {
			for s, step := range [4][2]int{up: {-1, 0}, right: {0, 1}, down: {1, 0}, left: {0, -1}} {
				if within(row, col) && within(row+step[0], col+step[1]) {
					w[Dot(row*stride+col)] &^= (1 | 1<<crossShift) << s
				}
			}
		}
	}
	return w
}

func abs(n int) int { return max(n, -n) }
