package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

const (
	// largeBoard is the size above which repairing an unsolvable loop is quicker than making a new one.
	largeBoard = 14 * 14
	// So many rounds of reworking may bring no progress.
	idleRounds, idleRoundsWhenLarge = 8, 20
)

// findAnswer builds a loop, and reworks it until its own pearls are enough to solve it
// without what-ifs. That proves it unique, and lets thinning start on the cheap rungs.
func (s *setter) findAnswer() bool {
	s.shape = s.newShape()
	if s.Size.Dots() > largeBoard {
		return s.reworkUntilStuck(idleRoundsWhenLarge) && s.lengthFits() || s.repairByPatches()
	}
	const leastShakes, dotsPerShake = 2, 50
	for range leastShakes + s.Size.Dots()/dotsPerShake {
		if s.reworkUntilStuck(idleRounds) {
			return s.lengthFits()
		}
		s.shape.Rework(s.unsolvedLines, loops.Heavy)
	}
	return false
}

// reworkUntilStuck reworks all that is unsolved at once, and reports whether that solves it.
// It gives up after so many rounds in a row without progress.
func (s *setter) reworkUntilStuck(rounds int) bool {
	for least, idle := s.Size.Dots(), 0; ; idle++ {
		switch unsolved := s.countUnsolved(); {
		case unsolved == 0:
			return true
		case unsolved < least:
			least, idle = unsolved, 0
		case idle == rounds:
			return false
		}
		s.shape.Rework(s.unsolvedLines, loops.Light)
	}
}

// repairByPatches shakes one small patch at a time, and keeps what leaves few more faults.
// To accept no more would trap the loop where every single change makes it worse.
func (s *setter) repairByPatches() bool {
	const tolerance, triesPerDot = 8, 4
	faults := s.faults()
	for tries := triesPerDot * s.Size.Dots(); faults > 0 && tries > 0 && s.inBudget(); tries-- {
		shape, unsolvedLines := *s.shape, slices.Clone(s.unsolvedLines)
		if !s.shape.Vary(loops.Around(s.Size, s.unsolvedDot(), s.between(4, 7)), loops.Heavy) {
			continue
		}
		if now := s.faults(); now <= faults+s.random.IntN(tolerance) {
			faults = now
		} else {
			*s.shape, s.unsolvedLines = shape, unsolvedLines
		}
	}
	return faults == 0
}

// faults counts the dots that are unsolved, and those by which the loop's length is wrong.
func (s *setter) faults() int {
	const perDotOfLength = 3
	wholeDots := (s.lengthMiss() + 99) / 100
	return s.countUnsolved() + perDotOfLength*wholeDots
}

// unsolvedDot returns a random dot that is unsolved, or any dot if none is.
func (s *setter) unsolvedDot() int {
	dot, solved := s.random.IntN(s.Size.Dots()), count(s.unsolvedLines, 0) == len(s.unsolvedLines)
	for !solved && s.unsolvedLines[dot] == 0 {
		dot = s.random.IntN(s.Size.Dots())
	}
	return dot
}

// countUnsolved places every pearl that the shape allows, and returns the number of dots that
// the cheap rungs leave unsolved.
func (s *setter) countUnsolved() int {
	s.spend(1)
	s.readPearls()
	if s.solver.Solves(s.puzzle, s.answer, s.cheapLevel()) {
		clear(s.unsolvedLines)
		return 0
	}
	s.unsolvedLines = s.solver.Unsolved(s.unsolvedLines)
	return len(s.unsolvedLines) - count(s.unsolvedLines, 0)
}

// cheapLevel is the highest level without what-ifs that the recipe allows.
func (s *setter) cheapLevel() ladder.Level {
	if s.wantsEasy() {
		return ladder.Level{Rung: ladder.Easy}
	}
	return ladder.Level{Rung: ladder.Medium}
}

func (s *setter) newShape() *loops.Shape {
	if s.Hamiltonian {
		return loops.Hamiltonian(s.Size, s.source)
	}
	// Both are in percent. A loop comes out a few percent longer than its aim, since length brings pearl sites.
	visited, heat := s.between(81, 88), 100
	if s.Symmetry != grid.Asymmetric {
		visited, heat = s.between(79, 81), 180
	}
	if s.wantsEasy() {
		visited, heat = s.between(56, 64), heat+50
		if s.Symmetry != grid.Asymmetric {
			visited = s.between(62, 64)
		}
	}
	if s.Size.Dots() <= smallBoard {
		heat += s.random.IntN(600) // or all of its loops would be the same few
	}
	style := loops.Style{Length: s.Size.Dots() * visited / 100, Heat: heat, Symmetry: s.Symmetry}
	return loops.Winding(s.Size, style, s.source)
}

// readPearls takes the shape as the answer, and puts a pearl wherever that obeys one,
// both there and at the dot's image.
func (s *setter) readPearls() {
	s.shape.Trace(s.answer)
	pearls := s.puzzle.Pearls
	for dot := range pearls {
		pearls[dot] = s.answer.PearlAt(dot)
	}
	s.groups = s.groups[:0]
	s.eachImage(func(dot, image int) {
		if pearls[image] == grid.None {
			pearls[dot] = grid.None
		} else if pearls[dot] != grid.None && dot <= image {
			s.groups = append(s.groups, ladder.Group{dot, image})
		}
	})
}

func (s *setter) eachImage(visit func(dot, image int)) {
	for row := range s.Size.Rows {
		for col := range s.Size.Cols {
			imageRow, imageCol := s.Symmetry.Image(s.Size, row, col)
			visit(row*s.Size.Cols+col, imageRow*s.Size.Cols+imageCol)
		}
	}
}
