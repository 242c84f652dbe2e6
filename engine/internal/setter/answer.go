package setter

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// stubbornRounds is how many reworkings may bring no progress before the loop is shaken.
const stubbornRounds = 8

// findAnswer builds a loop, and reworks it until its own pearls are enough to solve it
// without what-ifs. That proves it unique, and lets thinning start on the cheap rungs.
func (s *setter) findAnswer() bool {
	s.shape = s.newShape()
	least, idle := s.Size.Dots(), 0
	for range 20 + s.Size.Dots()/3 {
		unsolved := s.survey()
		if unsolved == 0 {
			return s.lengthFits()
		}
		if idle++; unsolved < least {
			least, idle = unsolved, 0
		}
		stubborn := idle >= stubbornRounds
		if stubborn {
			least = s.Size.Dots()
		}
		s.shape.Rework(s.trouble, stubborn)
	}
	return s.Size.Dots() > largeBoard && s.mendByPatches() && s.lengthFits()
}

// largeBoard is the size above which a stubborn loop is sooner mended than replaced.
const largeBoard = 14 * 14

// mendByPatches varies one small patch at a time, and keeps what leaves no more unsolved.
func (s *setter) mendByPatches() bool {
	unsolved := s.survey()
	for tries := 2 * s.Size.Dots(); unsolved > 0 && tries > 0 && s.inBudget(); tries-- {
		before, dot := *s.shape, s.random.IntN(s.Size.Dots())
		for s.trouble[dot] == 0 {
			dot = s.random.IntN(s.Size.Dots())
		}
		trouble := slices.Clone(s.trouble)
		s.shape.Vary(s.patchAround(dot, 5))
		if now := s.survey(); now <= unsolved {
			unsolved = now
		} else {
			*s.shape, s.trouble = before, trouble
		}
	}
	return unsolved == 0
}

// survey places every pearl that the shape allows, and returns the number of dots that
// the cheap rungs leave unsolved.
func (s *setter) survey() int {
	s.spend(1)
	s.readPearls()
	if s.solver.Solves(s.puzzle, s.answer, s.cheapLevel()) {
		return 0
	}
	s.trouble = s.solver.Unsolved(s.trouble)
	return len(s.trouble) - count(s.trouble, 0)
}

// cheapLevel is the highest level without what-ifs that the brief allows.
func (s *setter) cheapLevel() ladder.Level {
	if s.wantsEasy() {
		return ladder.Level{Rung: ladder.Easy}
	}
	return ladder.Level{Rung: ladder.Medium}
}

func (s *setter) patchAround(dot, side int) loops.Patch {
	return loops.Patch{Top: dot/s.Size.Cols - side/2, Left: dot%s.Size.Cols - side/2, Rows: side, Cols: side}
}

func (s *setter) newShape() *loops.Shape {
	if s.Hamiltonian {
		return loops.Hamiltonian(s.Size, s.source)
	}
	// A loop comes out a few percent longer than its aim, since length brings pearl sites.
	percent, heat := 81+s.random.IntN(8), 100
	if s.Symmetry != grid.Asymmetric {
		percent, heat = 79+s.random.IntN(3), 180
	}
	if s.wantsEasy() {
		percent, heat = 56+s.random.IntN(9), heat+50
		if s.Symmetry != grid.Asymmetric {
			percent = 60 + s.random.IntN(3)
		}
	}
	if s.Size.Dots() <= smallBoard {
		heat += s.random.IntN(600) // or all of its loops would be the same few
	}
	style := loops.Style{Length: s.Size.Dots() * percent / 100, Heat: heat, Symmetry: s.Symmetry}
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
