package loops

import (
	"iter"
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// Guards yields, for each square that could change sides, the dots of the pearls that
// forbid it. A puzzle that lost them all would have a second solution.
func (s *Shape) Guards(p grid.Puzzle) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		pearls, guards := pearlSquares(p), make([]int, 0, 16)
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

// pearlSquares marks the square below each pearl on the right, which is how a view finds a dot.
func pearlSquares(p grid.Puzzle) (pearls squares) {
	for row := range p.Rows {
		for col, pearl := range p.Pearls[row*p.Cols:][:p.Cols] {
			if pearl != grid.None {
				pearls.add(row, col)
			}
		}
	}
	return pearls
}
