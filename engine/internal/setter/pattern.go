package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// patterns holds the pearls of the techniques that chance alone seldom brings about.
var patterns = map[string]string{
	"black-arm": "b.w.b", "adjacent-blacks": "bb", "three-whites": "www", "gap-whites": "b.ww", "diagonal-whites": "w.w/.b.",
}

// plantPattern bends the loop through a few copies of the technique's pattern, if it has one.
// Unlike a theme's pearls, these may be thinned, though they are tried last.
func (s *setter) plantPattern() {
	const leastCopies, dotsPerCopy = 2, 40
	pattern, ok := patterns[ladder.Techniques[s.Level.Rule].Name]
	if !ok || s.Hamiltonian {
		return
	}
	s.shape.Trace(s.answer)
	for range leastCopies + s.Size.Dots()/dotsPerCopy {
		f, size := s.randomMotif([]string{pattern})
		lastTop, lastLeft := s.Size.Rows-size.Rows, s.Size.Cols-size.Cols
		top, left := s.between(0, lastTop), s.between(0, lastLeft)
		if basic := s.Level.Rule <= ladder.DeadEnd; basic && size.Cols == 1 { // the basic rules start only at a wall, so it points away from one
			top = lastTop * s.random.IntN(2)
		} else if basic {
			left = lastLeft * s.random.IntN(2)
		}
		s.addFigure(f.at(top, left))
	}
	for dot, pin := range s.pins {
		if !pin.Required() {
			s.pins[dot] = grid.Free
		}
	}
	style := s.style
	style.Pins = loops.NewPins(s.Size, s.pins)
	s.shape = loops.WindingFrom(s.answer, style, s.source)
	s.planted, s.pins = s.pins, make([]grid.Pin, len(s.pins))
}
