package setter

import (
	"math"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

func (s *setter) put(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = s.answer.PearlAt(g[0]), s.answer.PearlAt(g[1])
	}
}

func (s *setter) take(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = grid.None, grid.None
	}
}

func (s *setter) onBoard(g ladder.Group) bool { return s.puzzle.Pearls[g[0]] != grid.None }

func (s *setter) pearls() int { return s.Size.Dots() - count(s.puzzle.Pearls, grid.None) }

func (s *setter) pearlsIn(p loops.Patch) (pearls int) {
	left, right := max(p.Left, 0), min(p.Left+p.Cols, s.Size.Cols)
	for row := max(p.Top, 0); row < min(p.Top+p.Rows, s.Size.Rows); row++ {
		pearls += right - left - count(s.puzzle.Pearls[row*s.Size.Cols:][left:right], grid.None)
	}
	return pearls
}

func (s *setter) groupSize() int {
	if s.Symmetry == grid.Asymmetric {
		return 1
	}
	return 2
}

// exactShare is rounded before any use, so that no machine fuses it with a subtraction.
func (s *setter) exactShare() float64 { return float64(s.Share * float64(s.Size.Dots())) }
func (s *setter) target() int         { return int(math.Round(s.exactShare())) }

// nearShare reports whether a number of pearls is within one group of the share, if there is one.
func (s *setter) nearShare(pearls int) bool {
	return s.Share == 0 || math.Abs(float64(pearls)-s.exactShare()) <= float64(s.groupSize())
}

func count[T comparable](values []T, wanted T) (n int) {
	for _, value := range values {
		if value == wanted {
			n++
		}
	}
	return n
}
