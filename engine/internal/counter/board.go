package counter

import "pearlbook/engine/internal/grid"

// A site is a dot, an edge or a square, and each site is one variable of the search.
// Sites are numbered row by row on a grid of twice the board's resolution:
//
//	o - o - o    o dot     true: a rival disobeys the pearl that was here
//	| # | # |    - | edge  true: a line
//	o - o - o    # square  true: inside the loop
//
// So a dot or a square has its four edges one step away, and an edge has its two dots
// along it and its two squares across it. All round lies a margin of false sites,
// so that no rule needs a test for the wall.
type site = int32

// margin is the farthest that a rule looks from a dot: to the edge beyond its neighbour.
const margin = 3

// role is what kind of site one is.
type role uint8

const (
	offBoard role = iota
	dotSite
	squareSite
	acrossEdge
	downEdge
)

func (r role) isEdge() bool { return r >= acrossEdge }

// layOut gives each site of a board its role, and leaves it open.
func (s *solver) layOut(size grid.Size) {
	pattern := [2][2]role{{dotSite, acrossEdge}, {downEdge, squareSite}}
	for row := range site(2*size.Rows - 1) {
		for col := range site(2*size.Cols - 1) {
			at := (row+margin)*s.width + col + margin
			v := &s.vars[at]
			v.role, v.mate, v.phase = pattern[row&1][col&1], at, no(at)
			s.truths[yes(at)], s.truths[no(at)] = open, open
			if (row|col)&1 == 0 {
				s.dots = append(s.dots, at)
			}
		}
	}
}

// axes returns the steps from an edge to one of its dots, and to one of its squares.
func (s *solver) axes(edge site) (along, across site) {
	if s.vars[edge].role == acrossEdge {
		return 1, s.width
	}
	return s.width, 1
}

// loop reads the lines off the board.
func (s *solver) loop() grid.Loop {
	loop := grid.NewLoop(s.size)
	for n, dot := range s.dots {
		for i, step := range s.around {
			loop.Exits[n] |= grid.Exits(s.truths[yes(dot+step)]&holds) << i
		}
	}
	return loop
}
