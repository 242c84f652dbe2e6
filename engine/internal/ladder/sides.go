package ladder

// The loop parts the squares between the dots into inside and outside. The side changes across
// a line and stays across a cross, so a walk over decided edges from one side of an open edge
// round to its other side decides that edge. The walls count as crosses, so a walk may follow them.
//
// A square is known by the lower right one of its four dots. Those of the first and
// last row and column lie along the walls, outside any loop.

// beside returns the squares on the two sides of an edge that runs right or down.
func beside(e Edge) (one, other Dot) { return e.To(), e.From.next(right).next(down) }

// passable reports whether a walk may leave a square on one side: there is a square there, and the edge between is decided.
func (b *board) passable(from Dot, s side) bool {
	if row, col := from.next(s).Place(); row < 0 || col < 0 || row > b.size.Rows || col > b.size.Cols {
		return false
	}
	e := Edge{min(from, from.next(s)), [2]side{left, up}[s&1]}
	alongWall := !b.size.Holds(e.From.Place())
	return alongWall || !b.isOpen(e)
}

// spread visits the squares that are linked to one, the nearest first, until it comes to a goal. It returns the walk back from there.
func (s *Solver) spread(from, goal Dot) (walk []Dot) {
	s.epoch++
	s.passed[from], s.cameFrom[from] = s.epoch, nowhere
	queue := append(make([]Dot, 0, 64), from)
	for i := 0; i < len(queue) && queue[i] != goal; i++ {
		for way := range side(4) {
			if at, to := queue[i], queue[i].next(way); s.passed[to] != s.epoch && s.passable(at, way) {
				s.passed[to], s.cameFrom[to] = s.epoch, at
				queue = append(queue, to)
			}
		}
	}
	s.work += len(queue)
	for at := goal; at != nowhere; at = s.cameFrom[at] {
		walk = append(walk, at)
	}
	return walk
}

// findWalk finds the open edge that the shortest walk decides.
func (s *Solver) findWalk() (found bool) {
	// Linked squares are reached by the same search, so that the other edges need none of their own.
	var linked []Edge
	start := s.epoch
	for _, c := range s.lookAheads.candidates {
		one, other := beside(c.edge)
		if s.passed[one] <= start {
			s.spread(one, nowhere)
		}
		if s.passed[one] == s.passed[other] {
			linked = append(linked, c.edge)
		}
	}
	for _, e := range linked {
		one, other := beside(e)
		if walk := s.spread(other, one); !found || len(walk) < len(s.step.Walk) {
			s.step, found = edgeStep(InOut, e), true
			s.step.Walk = walk
		}
	}
	return found
}
