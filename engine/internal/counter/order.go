package counter

import (
	"container/heap"
	"math/bits"
)

// The next guess is at the site most involved in recent conflicts or, failing that, at the first in reading order.

const (
	incrementGrowth = 1.05
	incrementLimit  = 1e100
)

// choose returns the next guess, or false if all is decided.
func (s *solver) choose() (literal, bool) {
	for len(s.active) > 0 {
		s.steps += bits.Len(uint(len(s.active) + 1))
		if v := heap.Pop(&s.active).(*variable); s.isOpen(v.phase.site()) {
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
		heap.Push(&s.active, v)
	}
}

// bump raises the activity of a site that took part in a conflict.
func (s *solver) bump(v *variable) {
	v.activity += s.increment
	if v.rank == 0 {
		heap.Push(&s.active, v)
	} else {
		heap.Fix(&s.active, int(v.rank-1))
	}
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

// byActivity is a heap with the most active variable on top.
type byActivity []*variable

func (h byActivity) Len() int           { return len(h) }
func (h byActivity) Less(i, j int) bool { return h[i].activity > h[j].activity }

func (h byActivity) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].rank, h[j].rank = int32(i+1), int32(j+1)
}

func (h *byActivity) Push(v any) {
	*h = append(*h, v.(*variable))
	v.(*variable).rank = int32(len(*h))
}

func (h *byActivity) Pop() any {
	last := (*h)[len(*h)-1]
	*h, last.rank = (*h)[:len(*h)-1], 0
	return last
}
