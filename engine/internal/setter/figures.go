package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// A figure is a part of a theme that is pinned whole or not at all, such as one copy of
// a motif. It is its pearls, and a ring of pins that keeps other pearls away from them.
type figure []pinnedDot

type pinnedDot struct {
	row, col int
	pin      grid.Pin
}

func (s *setter) dotOf(p pinnedDot) int { return p.row*s.Size.Cols + p.col }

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

// wantsSparseTheme is true of half of the candidates for a small expert puzzle,
// since a full theme there gives away too much for a fork to be needed.
func (s *setter) wantsSparseTheme() bool {
	const small = 10 * 10
	return s.Level.Rung == ladder.Expert && s.Size.Dots() < small && s.oneIn(2)
}

// drawRosette pins short strokes of blacks, each with its images about the centre.
func (s *setter) drawRosette() bool {
	const mostInOneFigure = 17 // percent of the dots
	const cramped = 8 * 8      // a board on which the fullest themes would soon run out
	lastRow, lastCol := s.Size.Rows-1, s.Size.Cols-1
	square := lastRow == lastCol
	mirrored := !square || !s.oneIn(3)
	longest := 2 + min(lastRow, lastCol)/8
	share := s.between(9, 13)
	if s.wantsSparseTheme() {
		share /= 2
	} else if s.Size.Dots() <= cramped {
		share = s.between(6, 13)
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
	crossed, right := s.oneIn(3), s.randomSign()
	return s.fill(s.between(15, 19), func() figure {
		if crossed {
			right = s.randomSign()
		}
		pin, apart := grid.PinWhite, grid.PinNoWhite
		if s.random.IntN(5) < 3 {
			pin, apart = grid.PinBlack, grid.PinNoBlack
		}
		run := s.randomDiagonal(right, s.between(least, most), pin)
		return run.ringed(sides, grid.PinEmpty).ringed([]offset{{1, -right}, {-1, right}}, apart)
	})
}

// diagonalsStandOut reports whether the runs hold three pearls in five.
func (s *setter) diagonalsStandOut() bool { return 5*s.requiredPearls() >= 3*s.pearls() }
