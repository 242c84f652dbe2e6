package loops

import (
	"math/rand/v2"

	"pearlbook/engine/internal/grid"
)

// Hamiltonian returns a loop through every dot of a board with even sides.
func Hamiltonian(size grid.Size, source *rand.PCG) *Shape {
	s := &Shape{size: size, source: source}
	s.growTree(&everySquare, 0, 0)
	return s
}

// A bridge is the square between two neighbouring 2x2 blocks. Enclosing it merges their cycles.
type bridge struct {
	row, col int
	from, to int // the blocks
}

// growTree covers the board, from a given corner, with the four-cycles of 2x2 blocks, and
// merges them along a random spanning tree. Bridges outside the patch stay as they are.
func (s *Shape) growTree(patch *squares, top, left int) {
	across, down := s.size.Cols/2, s.size.Rows/2
	old, cycles := s.inside, make(forest, across*down)
	s.inside, s.length = squares{}, 4*across*down
	s.moves += across * down
	loose := make([]bridge, 0, 2*across*down)
	consider := func(b bridge) {
		if patch.has(b.row, b.col) {
			loose = append(loose, b)
		} else if old.has(b.row, b.col) {
			s.build(b, cycles)
		}
	}
	for block := range across * down {
		row, col := top+block/across*2, left+block%across*2
		s.inside.add(row, col)
		if block%across < across-1 {
			consider(bridge{row, col + 1, block, block + 1})
		}
		if block/across < down-1 {
			consider(bridge{row + 1, col, block, block + across})
		}
	}
	rand.New(s.source).Shuffle(len(loose), func(i, j int) { loose[i], loose[j] = loose[j], loose[i] })
	for _, b := range loose {
		s.build(b, cycles)
	}
}

// build encloses a bridge, unless its blocks are already on one cycle.
func (s *Shape) build(b bridge, f forest) {
	if from, to := f.root(b.from), f.root(b.to); from != to {
		f[from] = to - from
		s.inside.add(b.row, b.col)
	}
}

// A forest gives the step from each block to its parent among those that share its cycle. A root's is 0.
type forest []int

func (f forest) root(block int) int {
	for f[block] != 0 {
		f[block] += f[block+f[block]] // to its grandparent, which keeps the trees low
		block += f[block]
	}
	return block
}
