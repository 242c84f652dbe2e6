package setter

import (
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// improveSolve brings a finished puzzle's solve nearer to its pace. The puzzle stays valid
// whether or not the budget lasts. A small board is left alone, since it has few puzzles to choose from.
func (s *setter) improveSolve() {
	if !s.hasStalls() || s.Size.Dots() <= smallBoard {
		return
	}
	// A patch that holds a fork seldom keeps it when it is set anew, and only a large plain board has many others
	// to change. So any other expert puzzle is first compared with a second one.
	if dullness := s.dullness(); dullness > 0 && s.Level.Rung == ladder.Expert && (s.Size.Dots() <= minimalBoard || !s.plain()) {
		s.try(func() bool {
			return s.bestCandidate(s.used()+wholeBudget(s.Size)/sideParts, s.candidates()) && s.dullness() < dullness
		})
	}
	s.limit = s.used() + wholeBudget(s.Size)
	s.polish()
}

// polish sets the dullest patches anew, one at a time, and keeps each change that makes for a better solve.
// On all but small boards that gains more for its cost than choosing among whole puzzles does.
func (s *setter) polish() {
	first, looks, firstDullness := s.clone(), s.penalty(), s.dullness()
	sound := func() bool { return s.valid() && s.penalty() <= looks && s.rate() }
	for tries := s.polishTries(); tries > 0 && s.dullness() > 0 && s.inBudget(); tries-- {
		dullness, early := s.dullness(), s.stallsEarly()
		s.try(func() bool {
			return s.resetDullPatch() && s.thinFully() && sound() && s.dullness() < dullness && (s.stallsEarly() || !early)
		})
	}
	if s.dullness() == firstDullness || s.Share > 0 {
		return
	}
	// A change in one patch may have made a distant pearl spare.
	s.regroup()
	pearls := s.pearls()
	better := s.thinFully() && (s.pearls() == pearls || sound() && s.dullness() < firstDullness)
	if !better || !s.inBudget() {
		s.candidate = first
	}
}

// polishTries grows with the board, and then falls again, since a try mends one patch but solves the whole board.
func (s *setter) polishTries() int {
	const dotsPerTry, most, tooLarge = 50, 5, 30 * 30
	dots := s.Size.Dots()
	tries := min(dots/dotsPerTry, most, (tooLarge-dots)/(2*dotsPerTry))
	if !s.plain() {
		return 2 * tries // pins and pairs leave a patch fewer ways to change
	}
	return tries
}

// resetDullPatch varies the loop around a dull stall and thins that patch cheaply.
// It reports whether it found a variation that can be solved.
func (s *setter) resetDullPatch() bool {
	const side, rim, attempts = 5, 3, 6
	vary := func() bool {
		patch := loops.Around(s.Size, s.dullDot(), side)
		s.shape.Vary(patch, loops.Heavy) // where pins hold the loop still, other pearls may yet be chosen
		return s.lengthFits() && s.refill(patch, rim, func() bool { return s.solves(s.Level) })
	}
	for range attempts {
		if s.try(vary) {
			return true
		}
	}
	return false
}
