package loops

import (
	"iter"
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// A view is the 7x7 squares around one, a byte to a row. That is all that flipping the
// middle square can affect, so a move is judged with a few operations on one word.
//
// Shifted views describe dots: a dot has the bit of the square below it on the right.
type view uint64

const (
	viewRow      = 8
	middle  view = 1 << (margin*viewRow + margin)
)

func (s *squares) viewAt(row, col int) view {
	rows := s[row:][:2*margin+1]
	line := func(i int) view { return view(uint8(rows[i]>>(col&63))) << (i * viewRow) }
	return line(0) | line(1) | line(2) | line(3) | line(4) | line(5) | line(6)
}

func (v view) count() int { return bits.OnesCount64(uint64(v)) }

// beside returns the dots next to those of a view.
func (v view) beside() view { return v<<1 | v>>1 | v<<viewRow | v>>viewRow }

// lines returns the dots that a line leaves to the right, and those that one leaves downwards.
func (v view) lines() (right, down view) { return v ^ v<<viewRow, v ^ v<<1 }

// visited returns the dots on the loop. One with no line to either side has one downwards.
func visited(right, down view) view { return right | right<<1 | down }

// sites returns the dots where the loop would obey a white pearl, and a black one.
func sites(right, down view) (white, black view) {
	left, up := right<<1, down<<viewRow
	flat, upright, turn := left&right, up&down, left^right
	white = flat&(turn<<1|turn>>1) | upright&(turn<<viewRow|turn>>viewRow)
	black = turn & (left&(flat<<1) | right&(flat>>1)) & (up&(upright<<viewRow) | down&(upright>>viewRow))
	return white, black
}

// flippable returns the squares of a row that can change sides and leave one loop. Around
// such a square lies one run of enclosed squares, which holds some but not all of its four sides.
func flippable(above, row, below uint64) uint64 {
	nw, n, ne, e, se, s, sw, w := above<<1, above, above>>1, row>>1, below>>1, below, below<<1, row<<1
	// Going clockwise, a run starts at most once in each quarter of the ring.
	a, b, c, d := nw&^w|n&^nw, ne&^n|e&^ne, se&^e|s&^se, sw&^s|w&^sw
	twoRuns := a&b | c&d | (a|b)&(c|d)
	return (n | e | s | w) &^ (n & e & s & w) &^ twoRuns
}

// Guards yields, for each square that could change sides, the dots of the pearls that
// forbid it. A puzzle that lost them all would have a second solution.
func (s *Shape) Guards(p grid.Puzzle) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		pearls, guards := squaresAt(p.Size, func(dot int) bool { return p.Pearls[dot] != grid.None }), make([]int, 0, 16)
		for row := range s.size.Rows - 1 {
			for todo := s.flippableIn(row); todo != 0; todo &= todo - 1 {
				col := bits.TrailingZeros64(todo)
				guards = guards[:0]
				for lost := pearls.viewAt(row, col) & s.inside.viewAt(row, col).lostSites(); lost != 0; lost &= lost - 1 {
					bit := bits.TrailingZeros64(uint64(lost))
					guards = append(guards, (row+bit/viewRow-margin)*p.Cols+col+bit%viewRow-margin)
				}
				if !yield(guards) {
					return
				}
			}
		}
	}
}

// lostSites returns the dots whose pearl would be disobeyed if the middle square were flipped.
func (v view) lostSites() view {
	white, black := sites(v.lines())
	whiteAfter, blackAfter := sites((v ^ middle).lines())
	return white&^whiteAfter | black&^blackAfter
}
