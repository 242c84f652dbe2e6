package counter

import "pearlbook/engine/internal/grid"

// regions notices when crosses cut the board in two.
//
// A cross joins the two squares beside it, and all squares off the board count as one. A
// cross between squares that are already joined completes a fence: a ring of crosses, which
// no line can pass. The loop then lies on the side that has the pearls.
type regions struct {
	links []int32 // a union-find by square: its parent if positive, else minus its rank
	log   []union

	visited  marks
	queue    []site // of dots
	frontier []site // of squares
	cameFrom []site // by square, the cross over which a search reached it
}

type union struct {
	child, parent       site
	childWas, parentWas int32
}

// beyondWall stands for every square off the board.
const beyondWall site = 1

func (r *regions) reset(sites int) {
	r.links, r.log, r.cameFrom = zeroed(r.links, sites), r.log[:0], zeroed(r.cameFrom, sites)
	r.visited.reset(sites)
}

func (r *regions) root(square site) site {
	for r.links[square] > 0 {
		square = r.links[square]
	}
	return square
}

// join unites two squares, and reports whether they were apart.
func (r *regions) join(a, b site) bool {
	child, parent := r.root(a), r.root(b)
	if child == parent {
		return false
	}
	if r.links[child] < r.links[parent] {
		child, parent = parent, child
	}
	r.log = append(r.log, union{child, parent, r.links[child], r.links[parent]})
	r.links[parent] = min(r.links[parent], r.links[child]-1)
	r.links[child] = parent
	return true
}

func (r *regions) undo(length int) {
	for i := len(r.log) - 1; i >= length; i-- {
		u := r.log[i]
		r.links[u.child], r.links[u.parent] = u.childWas, u.parentWas
	}
	r.log = r.log[:length]
}

func (s *solver) squareOrBeyond(square site) site {
	if s.roles[square] == offBoard {
		return beyondWall
	}
	return square
}

// followFences takes in new crosses, until one of them has a consequence.
func (s *solver) followFences() {
	for known := len(s.trail); s.regionsSeen < known && len(s.trail) == known && !s.failed; s.regionsSeen++ {
		l := s.trail[s.regionsSeen]
		if edge := l.site(); l == no(edge) && s.roles[edge].isEdge() {
			_, across := s.axes(edge)
			if !s.regions.join(s.squareOrBeyond(edge-across), s.squareOrBeyond(edge+across)) {
				s.applyFence(edge)
			}
		}
	}
}

// crossedBy reports whether an edge was crossed no later than another, the newest cross of a fence.
func (s *solver) crossedBy(edge, newest site) bool {
	return s.isCrossed(edge) && s.origins[edge].place <= s.origins[newest].place
}

// applyFence empties the side of a new fence that has no pearl, and fails if both have one.
func (s *solver) applyFence(newest site) {
	along, _ := s.axes(newest)
	a, b := newest-along, newest+along
	if s.isIsolated(a, newest) || s.isIsolated(b, newest) {
		return // By far the most fences run round one unused dot.
	}
	why := cause{byFence, newest}
	if s.reachesPearl(a, newest) && s.reachesPearl(b, newest) {
		s.force(yes(newest), why)
		return
	}
	for _, dot := range s.regions.queue {
		for _, step := range s.around {
			s.force(no(dot+step), why)
		}
	}
}

func (s *solver) isIsolated(dot, newest site) bool {
	return s.crossedBy(dot-1, newest) && s.crossedBy(dot+1, newest) &&
		s.crossedBy(dot-s.width, newest) && s.crossedBy(dot+s.width, newest)
}

// reachesPearl searches one side of a fence. If it finds no pearl, the queue is all of that side's dots.
func (s *solver) reachesPearl(start, newest site) bool {
	r := &s.regions
	r.visited.empty()
	r.visited.add(start)
	r.queue = append(r.queue[:0], start)
	for i := 0; i < len(r.queue); i++ {
		dot := r.queue[i]
		if s.pearls[dot] != grid.None {
			return true
		}
		s.steps++
		for _, step := range s.around {
			if next := dot + 2*step; !r.visited.has(next) && !s.crossedBy(dot+step, newest) {
				r.visited.add(next)
				r.queue = append(r.queue, next)
			}
		}
	}
	return false
}

// explainFence gives as the reason a short ring of crosses through the newest one: one that leads from
// one side of it round to the other, or else from each side to the wall.
func (s *solver) explainFence(to []literal, newest site) []literal {
	_, across := s.axes(newest)
	a, b := newest-across, newest+across
	to, closed := s.traceCrosses(append(to, yes(newest)), a, b, newest)
	if !closed {
		to, _ = s.traceCrosses(to, b, a, newest)
	}
	return to
}

// traceCrosses appends the shortest chain of crosses before the newest one that leads from
// a square to the goal or off the board, and reports whether it led to the goal.
func (s *solver) traceCrosses(to []literal, start, goal, newest site) ([]literal, bool) {
	r := &s.regions
	r.visited.empty()
	r.visited.add(start)
	r.frontier = append(r.frontier[:0], start)
	square := start
	for i := 1; square != goal && s.roles[square] != offBoard; i++ {
		s.steps++
		for _, step := range s.around {
			edge, next := square+step, square+2*step
			if edge != newest && !r.visited.has(next) && s.crossedBy(edge, newest) {
				r.visited.add(next)
				r.cameFrom[next] = edge
				r.frontier = append(r.frontier, next)
			}
		}
		square = r.frontier[i]
	}
	for back := square; back != start; back = 2*r.cameFrom[back] - back {
		to = append(to, yes(r.cameFrom[back]))
	}
	return to, square == goal
}
