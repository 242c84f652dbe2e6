package counter

import "math/bits"

// The next guess is at the site most involved in recent conflicts or, failing that, at the first in reading order.

const (
	incrementGrowth = 1.05
	incrementLimit  = 1e100
)

// choose returns the next guess, or false if all is decided.
func (s *solver) choose() (literal, bool) {
	for len(s.active) > 0 {
		s.steps += bits.Len(uint(len(s.active) + 1))
		if v := s.active.pop(); s.isOpen(v.phase.site()) {
			return v.phase, true
		}
	}
	for ; int(s.cursor) < len(s.vars); s.cursor++ {
		s.steps++
		if v := &s.vars[s.cursor]; s.isOpen(s.cursor) && v.role != dotSite {
			return v.phase, true
		}
	}
	return 0, false
}

// release makes a literal's site a candidate again.
func (s *solver) release(l literal) {
	v := &s.vars[l.site()]
	if !s.fixedPhases {
		v.phase = l
	}
	switch {
	case v.activity == 0:
		s.cursor = min(s.cursor, l.site())
	case v.rank == 0:
		s.active.raise(v)
	}
}

// bump raises the activity of a site that took part in a conflict.
func (s *solver) bump(v *variable) {
	v.activity += s.increment
	s.active.raise(v)
}

// decay makes the conflicts so far count for less than those to come.
func (s *solver) decay() {
	if s.increment *= incrementGrowth; s.increment > incrementLimit {
		for v := range s.vars {
			s.vars[v].activity /= incrementLimit
		}
		s.increment /= incrementLimit
	}
}

// byActivity is a heap with the most active variable on top. The calls of container/heap would slow the whole search.
type byActivity []*variable

// raise moves a variable up as far as its activity takes it, and first adds it if it is not there.
func (h *byActivity) raise(v *variable) {
	rank := v.rank
	if rank == 0 {
		*h = append(*h, v)
		rank = int32(len(*h))
	}
	for ; rank > 1 && h.at(rank/2).activity < v.activity; rank /= 2 {
		h.put(h.at(rank/2), rank)
	}
	h.put(v, rank)
}

// pop removes the top, and lets the last variable sink from there.
func (h *byActivity) pop() *variable {
	rank, last := int32(1), int32(len(*h))
	top, v := h.at(rank), h.at(last)
	for child := 2 * rank; child < last; child = 2 * rank {
		if h.at(child+1).activity > h.at(child).activity {
			child++
		}
		if h.at(child).activity <= v.activity {
			break
		}
		h.put(h.at(child), rank)
		rank = child
	}
	h.put(v, rank)
	*h, top.rank = (*h)[:last-1], 0
	return top
}

func (h *byActivity) at(rank int32) *variable     { return (*h)[rank-1] }
func (h *byActivity) put(v *variable, rank int32) { (*h)[rank-1], v.rank = v, rank }
