package setter

import (
	"slices"
	"strings"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// A figure is a part of a theme that is pinned whole or not at all, such as one copy of
// a motif. It is its pearls, and a ring of pins that keeps other pearls away from them.
type figure []pinnedDot

type pinnedDot struct {
	row, col int
	pin      grid.Pin
}

// An offset is so many rows down and columns to the right.
type offset struct{ down, right int }

var sides = []offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// ringed returns the figure with a pin at some offsets from each of its pearls.
func (f figure) ringed(offsets []offset, pin grid.Pin) figure {
	ringed := slices.Clone(f)
	for _, p := range f {
		for _, o := range offsets {
			row, col := p.row+o.down, p.col+o.right
			if p.pin.Required() && !slices.ContainsFunc(f, func(q pinnedDot) bool { return q.row == row && q.col == col }) {
				ringed = append(ringed, pinnedDot{row, col, pin})
			}
		}
	}
	return ringed
}

// moved returns the figure with each of its dots at a new place.
func (f figure) moved(place func(row, col int) (int, int)) figure {
	f = slices.Clone(f)
	for i, p := range f {
		f[i].row, f[i].col = place(p.row, p.col)
	}
	return f
}

// randomDiagonal returns a run of pins that starts at a random dot, and goes down to one side.
func (s *setter) randomDiagonal(right, length int, pin grid.Pin) figure {
	row, col := s.random.IntN(s.Size.Rows-length+1), s.random.IntN(s.Size.Cols-length+1)
	if right < 0 {
		col += length - 1
	}
	f := make(figure, length)
	for i := range f {
		f[i] = pinnedDot{row + i, col + i*right, pin}
	}
	return f
}

func (s *setter) randomSign() int { return 1 - 2*s.random.IntN(2) }

// fill adds random figures until their pearls hold a share of the dots, in percent.
// It reports whether they came near to that.
func (s *setter) fill(share int, random func() figure) bool {
	const nearEnough = 75 // percent
	wanted := max(share*s.Size.Dots()/100, 1)
	for tries := s.Size.Dots(); tries > 0 && s.requiredPearls() < wanted; tries-- {
		s.addFigure(random())
	}
	return 100*s.requiredPearls() >= nearEnough*wanted
}

// wantsSparseDesign is true of half of the candidates for a small expert puzzle,
// since a full design there gives away too much for a fork to be needed.
func (s *setter) wantsSparseDesign() bool {
	const small = 10 * 10
	return s.Level.Rung == ladder.Expert && s.Size.Dots() < small && s.oneIn(2)
}

// drawRosette pins short strokes of blacks, each with its images about the centre.
func (s *setter) drawRosette() bool {
	const mostInOneFigure = 17 // percent of the dots
	lastRow, lastCol := s.Size.Rows-1, s.Size.Cols-1
	square := lastRow == lastCol
	mirrored := !square || s.Symmetry == grid.LeftRight || !s.oneIn(3)
	longest := 2 + min(lastRow, lastCol)/8
	share := s.between(8, 12)
	if s.wantsSparseDesign() {
		share /= 2
	}
	return s.fill(share, func() figure {
		f := s.randomDiagonal(s.randomSign(), s.between(1, longest), grid.PinBlack)
		f = append(f, f.moved(func(row, col int) (int, int) { return lastRow - row, lastCol - col })...)
		if square {
			f = append(f, f.moved(func(row, col int) (int, int) { return col, lastCol - row })...)
		}
		if mirrored {
			f = append(f, f.moved(func(row, col int) (int, int) { return row, lastCol - col })...)
		}
		if 100*len(f) > mostInOneFigure*s.Size.Dots() && len(f) > 8 {
			return nil
		}
		return f.ringed(sides, grid.PinNoBlack)
	})
}

// rosetteStandsOut reports whether enough of the pearls are its blacks.
func (s *setter) rosetteStandsOut() bool { return 6*s.requiredPearls() >= s.pearls() }

// drawDiagonals pins long runs, each of one colour. Runs of the same colour keep apart,
// or they would merge into a chequered patch.
func (s *setter) drawDiagonals() bool {
	const shortest, longest = 4, 8
	side := min(s.Size.Rows, s.Size.Cols)
	least := min(shortest, (side+1)/2)
	most := min(max(side-2, least), longest)
	crossed, right := s.oneIn(2), s.randomSign()
	return s.fill(s.between(13, 17), func() figure {
		if crossed {
			right = s.randomSign()
		}
		pin, apart := grid.PinWhite, grid.PinNoWhite
		if s.oneIn(2) {
			pin, apart = grid.PinBlack, grid.PinNoBlack
		}
		run := s.randomDiagonal(right, s.between(least, most), pin)
		return run.ringed(sides, grid.PinEmpty).ringed([]offset{{1, -right}, {-1, right}}, apart)
	})
}

// diagonalsStandOut reports whether the runs hold most of the pearls.
func (s *setter) diagonalsStandOut() bool { return 2*s.requiredPearls() > s.pearls() }

// Motifs are clusters that a loop can obey many times over, with / between their rows.
// They are mostly black, to stand out from the whites around them.
var (
	motifs = []string{
		"bwb", "bwwb", "wbbw", "bw/wb", "wb/b.", "bw/.b", "bb/ww", "bb/bb", "b.b/.w.", "b.b/.b.", "b.b/w.w", "bwb/.w.",
		"bww/..b", "bw./.wb", "bb./..b", "b..b/.bb.", "b../.b./..b", "b../.w./..b", ".b./b.b/.b.", "b.b/.../.b.", "bwb/w../b..",
	}
	tinyMotifs = []string{"bw", "bb", "ww", "b./.b", "b./.w", "bwb", "bww", "bw/w.", "ww/w."}
)

const leastCopies = 3

// drawMotifs pins copies of one cluster on a lattice or, if the board has no room for one, anywhere.
func (s *setter) drawMotifs() bool {
	const mostOfLattice = 70 // percent
	if s.Size.Dots() <= smallBoard || s.wantsSparseDesign() {
		motif, size := s.randomMotif(tinyMotifs)
		for tries := s.Size.Dots(); tries > 0 && len(s.figures) < leastCopies; tries-- {
			if f := motif.at(s.between(0, s.Size.Rows-size.Rows), s.between(0, s.Size.Cols-size.Cols)); !s.hasFigure(f) {
				s.addFigure(f)
			}
		}
		return len(s.figures) >= leastCopies
	}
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

func (s *setter) hasFigure(f figure) bool {
	return slices.ContainsFunc(s.figures, func(other figure) bool { return other[0] == f[0] })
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
	const wide = 20 // from which a side's copies are further apart, since each may be the one that cannot be solved
	step := length + s.between(2, 3) + min(side/wide, 1)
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
	return s.Size.Holds(p.row, p.col) && s.puzzle.Pearls[p.row*s.Size.Cols+p.col] != p.pin.Pearl()
}

// patterns holds the pearls of the techniques that chance alone seldom brings about.
var patterns = map[ladder.Rule]string{}

func init() {
	for name, pattern := range map[string]string{
		"adjacent-blacks": "bb", "three-whites": "www", "gap-whites": "b.ww", "diagonal-whites": "w.w/.b.",
	} {
		rule, _ := ladder.RuleNamed(name)
		patterns[rule] = pattern
	}
}

// plantPattern bends the loop through a few copies of the technique's pattern, if it has one.
// Unlike a design's pearls, these may be thinned, though they are tried last.
func (s *setter) plantPattern() {
	const dotsPerCopy = 40
	pattern, ok := patterns[s.Level.Rule]
	if !ok || s.Hamiltonian {
		return
	}
	s.shape.Trace(s.answer)
	for range 2 + s.Size.Dots()/dotsPerCopy {
		f, size := s.randomMotif([]string{pattern})
		s.addFigure(f.at(s.between(0, s.Size.Rows-size.Rows), s.between(0, s.Size.Cols-size.Cols)))
	}
	for dot, pin := range s.pins {
		if !pin.Required() {
			s.pins[dot] = grid.Free
		}
	}
	style := s.style.Style
	style.Pins = loops.NewPins(s.Size, s.pins)
	s.shape = loops.WindingFrom(s.answer, style, s.source)
	s.planted, s.pins = s.pins, make([]grid.Pin, len(s.pins))
}
