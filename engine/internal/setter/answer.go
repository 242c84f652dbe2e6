package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// The sizes above which repairing an unsolvable loop is quicker than making a new one.
const (
	largeBoard       = 14 * 14
	largeForFewRules = 8 * 8 // where a technique rules out some of the easy rung
)

// findAnswer builds a loop, and reworks it until its own pearls are enough to solve it
// at the cheap level. That proves it unique, and lets thinning start there.
func (s *setter) findAnswer() bool {
	if !s.newShape() {
		return false
	}
	const shakesBeforeDropping = 5
	large := s.Size.Dots() > largeBoard || s.limitsEasyRules() && s.Size.Dots() > largeForFewRules
	idleRounds, shakes := s.persistence()
	for shake := range shakes {
		if shake > 0 {
			s.shape.Rework(s.unsolvedLines, loops.Heavy)
		}
		if s.reworkUntilStuck(idleRounds) {
			return s.lengthFits() || large && s.repairByPatches()
		}
		if shake > 0 {
			s.loosenTheme(large && shake >= shakesBeforeDropping)
		}
	}
	return large && s.repairByPatches()
}

// persistence returns how many rounds of reworking may bring no progress, and how
// often to start again from a shaken loop. Both grow with the cost of a new loop.
func (s *setter) persistence() (idleRounds, shakes int) {
	switch dots := s.Size.Dots(); {
	case dots > largeBoard:
		return 10, 8 + dots/100
	case !s.plain() || s.limitsEasyRules() || s.Hamiltonian:
		return 5, 3 + dots/25
	default:
		return 4, 1 + dots/100
	}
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
		case idle == rounds || !s.inBudget():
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
		shape, unsolvedLines := *s.shape, s.unsolvedLines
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
// the cheap level leaves unsolved.
func (s *setter) countUnsolved() int {
	s.readPearls()
	solved := s.solvesCheaply()
	s.unsolvedLines = s.solver.Unsolved()
	if solved {
		return 0
	}
	return len(s.unsolvedLines) - count(s.unsolvedLines, 0)
}

// solvesCheaply reports whether the cheap level solves the puzzle, within the recipe's limits.
func (s *setter) solvesCheaply() bool {
	if s.limitsEasyRules() {
		return s.rateWithinLimits()
	}
	return s.solves(s.cheapLevel())
}

func (s *setter) solves(level ladder.Level) bool {
	s.chargePasses(1)
	return s.solver.Solves(s.puzzle, s.answer, level)
}

func (s *setter) wantsEasy() bool { return s.Level.Rung == ladder.Easy && !s.ByDensity }

// limitsEasyRules is true of a technique that rules out some of the easy rung.
// Only the explained solve tells those rules apart.
func (s *setter) limitsEasyRules() bool { return s.wantsEasy() && s.Limits.Hardest != 0 }

// cheapLevel is the highest level that the recipe allows and that is quick to apply. From hard up it has
// the look-aheads that are seen at a glance, so that a puzzle comes to need as many of those as it can.
func (s *setter) cheapLevel() ladder.Level {
	switch {
	case s.wantsEasy():
		return ladder.Level{Rung: ladder.Easy}
	case s.hasStalls() && s.Needs == 0:
		return ladder.Level{Rung: ladder.Hard, Reach: s.Level.Reach, Glance: true}
	}
	return ladder.Level{Rung: ladder.Medium}
}

// newShape builds a candidate's first loop, and reports whether its pins could be laid out.
func (s *setter) newShape() bool {
	s.drawStyle()
	if s.Hamiltonian {
		s.shape = loops.Hamiltonian(s.Size, s.source)
	} else {
		s.shape = loops.Winding(s.Size, s.style, s.source)
	}
	s.chargeMoves()
	clear(s.pins)
	s.figures = s.figures[:0]
	if !s.pinned() {
		s.plantPattern()
		return true
	}
	s.shape.Trace(s.answer)
	if !s.drawPins() {
		return false
	}
	if !s.Hamiltonian {
		s.shape = loops.WindingFrom(s.answer, s.pinnedStyle(), s.source)
	}
	return true
}

// readPearls takes the shape as the answer, and puts a pearl wherever that obeys one that the
// pins allow, both there and at the dot's image.
func (s *setter) readPearls() {
	s.chargeMoves()
	s.shape.Trace(s.answer)
	pearls := s.puzzle.Pearls
	for dot, pin := range s.pins {
		if pearls[dot] = s.answer.PearlAt(dot); !pin.Allows(pearls[dot]) {
			pearls[dot] = grid.None
		}
	}
	s.groups = s.groups[:0]
	for dot := range pearls {
		if image := s.image(dot); !s.Symmetry.Pairs(pearls[dot], pearls[image]) {
			pearls[dot], pearls[image] = grid.None, grid.None
		} else if dot <= image && !(s.pins[dot] | s.pins[image]).Required() {
			s.groups = append(s.groups, ladder.Group{dot, image})
		}
	}
}
