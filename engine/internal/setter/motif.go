package setter

import (
	"slices"
	"strings"

	"pearlbook/engine/internal/grid"
)

// Motifs are clusters that a loop can obey many times over, with / between their rows.
// They are mostly black, to stand out from the whites around them.
var (
	motifs = []string{
		"bwb", "bwwb", "wbbw", "bw/wb", "wb/b.", "bw/.b", "bb/ww", "bb/bb", "b.b/.w.", "b.b/.b.", "bwb/.w.", "bww/..b",
		"bw./.wb", "bb./..b", "b..b/.bb.", "bb../..bb", "b../.b./..b", ".b./b.b/.b.", "b.b/.../.b.", "bwb/w../b..",
	}
	smallMotifs = []string{"bwb", "bww", "bw/w.", "wb/b.", "bw/.b", "bw/wb", "b./ww", "bb/w.", "b../.b./..b"}
	tinyMotifs  = []string{"bw", "bb", "ww", "b./.b", "b./.w", "bwb", "bww", "bw/w.", "ww/w."}
)

const leastCopies = 3

// drawMotifs pins copies of one cluster, on a lattice if the board has room for one.
func (s *setter) drawMotifs() bool {
	const latticeBoard = 10 * 10
	switch {
	case s.Size.Dots() < smallBoard || s.wantsSparseTheme():
		return s.scatterMotifs(tinyMotifs)
	case s.Size.Dots() < latticeBoard:
		return s.scatterMotifs(smallMotifs)
	}
	return s.alignMotifs()
}

func (s *setter) scatterMotifs(choices []string) bool {
	const triesPerCopy = 8
	motif, size := s.randomMotif(choices)
	for range triesPerCopy * leastCopies {
		f := motif.at(s.between(0, s.Size.Rows-size.Rows), s.between(0, s.Size.Cols-size.Cols))
		if !slices.ContainsFunc(s.figures, func(other figure) bool { return other[0] == f[0] }) {
			s.addFigure(f)
		}
		if len(s.figures) == leastCopies {
			return true
		}
	}
	return false
}

func (s *setter) alignMotifs() bool {
	const mostOfLattice = 70 // percent
	motif, size := s.randomMotif(motifs)
	rows, cols := s.lattice(s.Size.Rows, size.Rows), s.lattice(s.Size.Cols, size.Cols)
	stagger := 0
	if len(rows) > 2 && len(cols) > 2 && s.oneIn(2) {
		stagger = (cols[1] - cols[0]) / 2
	}
	for i, row := range rows {
		for _, col := range cols {
			s.addFigure(motif.at(row, col+i%2*stagger))
		}
	}
	return len(s.figures) >= max(leastCopies, mostOfLattice*len(rows)*len(cols)/100)
}

func (f figure) at(top, left int) figure {
	return f.moved(func(row, col int) (int, int) { return top + row, left + col })
}

// randomMotif returns one of some motifs, turned and mirrored at random, with its ring and its size.
func (s *setter) randomMotif(choices []string) (f figure, size grid.Size) {
	rows := strings.Split(choices[s.random.IntN(len(choices))], "/")
	size = grid.Size{Cols: len(rows[0]), Rows: len(rows)}
	for row, letters := range rows {
		for col, letter := range letters {
			f = append(f, pinnedDot{row, col, motifPins[letter]})
		}
	}
	for range s.random.IntN(4) {
		f = f.moved(func(row, col int) (int, int) { return col, size.Rows - 1 - row })
		size.Rows, size.Cols = size.Cols, size.Rows
	}
	if s.oneIn(2) {
		f = f.moved(func(row, col int) (int, int) { return row, size.Cols - 1 - col })
	}
	return f.ringed(sides, grid.PinEmpty), size
}

var motifPins = map[rune]grid.Pin{'w': grid.PinWhite, 'b': grid.PinBlack, '.': grid.PinEmpty}

// lattice returns evenly spaced places, centred on a side, for the copies of something of a length.
func (s *setter) lattice(side, length int) []int {
	step := length + s.between(2, 3)
	if side < length+step {
		step = length + 1
	}
	room := side - length
	count := room/step + 1
	if count > 2 && room%step < 2 && s.oneIn(2) {
		count-- // to keep them off the walls
	}
	places, first := make([]int, count), (room-(count-1)*step+s.random.IntN(2))/2
	for i := range places {
		places[i] = first + i*step
	}
	return places
}

// motifsStandOut reports whether most copies, and enough of them, are whole and have no pearl in their ring.
func (s *setter) motifsStandOut() bool {
	clean := 0
	for _, f := range s.figures {
		if !slices.ContainsFunc(f, s.spoiled) {
			clean++
		}
	}
	return clean >= leastCopies && 2*clean >= len(s.figures)
}

// spoiled reports whether the board differs from a motif at one of its dots.
func (s *setter) spoiled(p pinnedDot) bool {
	return s.Size.Holds(p.row, p.col) && s.puzzle.Pearls[s.dotOf(p)] != p.pin.Pearl()
}
