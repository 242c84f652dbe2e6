package setter

import (
	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/ladder"
)

// stepsPerUnit converts the counter's work to the setter's.
const stepsPerUnit = 100

// thinByCounting removes pearls for as long as the answer stays the only one, down to the
// share if there is one. It reports false if a search gives up, since that proves nothing.
func (s *setter) thinByCounting() bool {
	if s.Share == 0 {
		// What the ladder solves is unique, and it says so far sooner than a search does.
		s.thinAt(ladder.Medium)
	}
	pearls := s.pearls()
	for _, g := range s.doubtful() {
		if pearls-s.groupSize() < s.target() {
			break
		}
		s.take(g)
		switch rival, certain := s.hasRival(g); {
		case !certain:
			return false
		case rival:
			s.put(g)
		default:
			pearls -= len(g.Dots())
		}
	}
	return true
}

// hasRival reports whether taking a group off the board has let in a second solution.
func (s *setter) hasRival(g ladder.Group) (rival, certain bool) {
	result, err := counter.Rival(s.ctx, s.puzzle, s.answer, g.Dots(), s.budget*stepsPerUnit)
	s.budget -= result.Steps/stepsPerUnit + 1
	return len(result.Loops) > 0, err == nil && !result.Exhausted
}
