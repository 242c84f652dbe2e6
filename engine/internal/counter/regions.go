package counter

import (
	"slices"

	"pearlbook/engine/internal/grid"
)

// A cross joins the two squares beside it, and all squares off the board count as one. A
// cross between squares that are already joined completes a fence: a ring of crosses, which
// no line can pass. The loop then lies on the side that has the pearls.

// beyondWall stands for every square off the board.
const beyondWall site = 1

// root returns the square that stands for all those that crosses join to one.
func (s *solver) root(square site) site {
	if s.vars[square].role == offBoard {
		square = beyondWall
	}
	for s.vars[square].link > 0 {
		square = s.vars[square].link
	}
	return square
}

// join unites two squares, and reports whether they were apart.
func (s *solver) join(a, b site) bool {
	child, parent := s.root(a), s.root(b)
	if child == parent {
		return false
	}
	if s.vars[child].link < s.vars[parent].link {
		child, parent = parent, child
	}
	s.change(&s.vars[parent].link, min(s.vars[parent].link, s.vars[child].link-1))
	s.change(&s.vars[child].link, parent)
	return true
}

// followFences takes in new crosses, until one of them has a consequence.
func (s *solver) followFences() {
	for known := len(s.trail); s.regionsSeen < known && len(s.trail) == known && !s.failed; s.regionsSeen++ {
		l := s.trail[s.regionsSeen]
		if edge := l.site(); l == no(edge) && s.vars[edge].role.isEdge() {
			if _, across := s.axes(edge); !s.join(edge-across, edge+across) {
				s.applyFence(edge)
			}
		}
	}
}

// crossedBy reports whether an edge was crossed no later than another, the newest cross of a fence.
func (s *solver) crossedBy(edge, newest site) bool {
	return s.isCrossed(edge) && s.vars[edge].place <= s.vars[newest].place
}

// applyFence empties the side of a new fence that has no pearl, and fails if both have one.
func (s *solver) applyFence(newest site) {
	along, _ := s.axes(newest)
	a, b := newest-along, newest+along
	if s.isIsolated(a, newest) || s.isIsolated(b, newest) {
		return // By far the most fences run round one unused dot.
	}
	why, isPearl := cause{byFence, newest}, func(dot site) bool { return s.vars[dot].pearl != grid.None }
	if s.flood(a, newest, isPearl) != 0 && s.flood(b, newest, isPearl) != 0 {
		s.force(yes(newest), why)
		return
	}
	for _, dot := range slices.Clone(s.queue) { // explaining a conflict floods again
		for _, step := range s.around {
			s.force(no(dot+step), why)
		}
	}
}

func (s *solver) isIsolated(dot, newest site) bool {
	return s.crossedBy(dot-1, newest) && s.crossedBy(dot+1, newest) &&
		s.crossedBy(dot-s.width, newest) && s.crossedBy(dot+s.width, newest)
}

// flood spreads from a dot over the edges that are not crossed, or from a square over those that are, as they were
// before a fence's newest cross. It returns the nearest goal or else 0, and then the queue holds all that it reached.
func (s *solver) flood(start, newest site, isGoal func(site) bool) site {
	overCrosses := s.vars[start].role != dotSite
	s.floods++
	s.queue, s.vars[start].flood = append(s.queue[:0], start), s.floods
	for i := 0; i < len(s.queue); i++ {
		at := s.queue[i]
		if isGoal(at) {
			return at
		}
		s.steps++
		for _, step := range s.around {
			edge, next := at+step, &s.vars[at+2*step]
			if edge != newest && next.flood != s.floods && s.crossedBy(edge, newest) == overCrosses {
				next.flood, next.cameOver = s.floods, edge
				s.queue = append(s.queue, at+2*step)
			}
		}
	}
	return 0
}

// explainFence gives as the reason a short ring of crosses through the newest one: one that leads from
// one side of it round to the other, or else from each side to the wall.
func (s *solver) explainFence(to []literal, newest site) []literal {
	_, across := s.axes(newest)
	to = append(to, yes(newest))
	for _, start := range [2]site{newest - across, newest + across} {
		goal := 2*newest - start
		end := s.flood(start, newest, func(square site) bool { return square == goal || s.vars[square].role == offBoard })
		for square := end; square != start; square = 2*s.vars[square].cameOver - square {
			to = append(to, yes(s.vars[square].cameOver))
		}
		if end == goal {
			break
		}
	}
	return to
}
