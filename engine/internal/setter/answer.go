package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// findAnswer builds a loop, and reworks it until its own pearls are enough to solve it
// without what-ifs. That proves it unique, and lets thinning start on the cheap rungs.
func (s *setter) findAnswer() bool {
	shape, level := s.newShape(), ladder.Level{Rung: min(s.Level.Rung, ladder.Medium)}
	if s.ByDensity {
		level.Rung = ladder.Medium
	}
	for range 30 + s.Size.Dots()/8 {
		s.spend(1)
		shape.Trace(s.answer)
		s.readPearls()
		if s.solver.Solves(s.puzzle, s.answer, level) {
			return s.lengthFits(shape.Length())
		}
		s.trouble = s.solver.Unsolved(s.trouble)
		shape.Rework(s.trouble)
	}
	return false
}

func (s *setter) newShape() *loops.Shape {
	if s.Hamiltonian {
		return loops.Hamiltonian(s.Size, s.source)
	}
	percent := 81 + s.random.IntN(9)
	if s.wantsShortLoop() {
		percent = 58 + s.random.IntN(6)
	}
	return loops.Winding(s.Size, loops.Style{Length: s.Size.Dots() * percent / 100, Symmetry: s.Symmetry}, s.source)
}

// readPearls puts a pearl wherever the answer obeys one, both there and at the dot's image.
func (s *setter) readPearls() {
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
