package counter

import "math/bits"

// order chooses what to guess next: the site most involved in
// recent conflicts or, failing that, the first in reading order.
type order struct {
	activity    []float64
	increment   float64 // grows with every conflict, so that older ones count for less
	heap        []site  // of sites with activity, the highest at index 1
	places      []int32 // by site, its index in the heap, or 0
	cursor      site    // every open site before it is in the heap
	phases      []bool  // by site, the value to guess: the one that it last had
	fixedPhases bool    // the phases are a known loop's, and stay so
}

const (
	incrementGrowth = 1.05
	incrementLimit  = 1e100
)

// emptied returns an order with no history, in the memory of this one.
func (o *order) emptied(sites int) order {
	return order{
		activity: zeroed(o.activity, sites), increment: 1, heap: append(o.heap[:0], 0),
		places: zeroed(o.places, sites), phases: zeroed(o.phases, sites),
	}
}

// choose returns the next guess, or false if all is decided.
func (s *solver) choose() (literal, bool) {
	o := &s.order
	for len(o.heap) > 1 {
		s.steps += bits.Len(uint(len(o.heap)))
		if v := o.pop(); s.isOpen(v) {
			return o.preferred(v), true
		}
	}
	for ; int(o.cursor) < len(s.vars); o.cursor++ {
		s.steps++
		if s.isOpen(o.cursor) && s.vars[o.cursor].role != dotSite {
			return o.preferred(o.cursor), true
		}
	}
	return 0, false
}

func (o *order) preferred(v site) literal {
	if o.phases[v] {
		return yes(v)
	}
	return no(v)
}

// release makes a literal's site a candidate again.
func (o *order) release(l literal) {
	v := l.site()
	if !o.fixedPhases {
		o.phases[v] = l == yes(v)
	}
	switch {
	case o.activity[v] == 0:
		o.cursor = min(o.cursor, v)
	case o.places[v] == 0:
		o.rise(v)
	}
}

// bump raises the activity of a site that took part in a conflict.
func (o *order) bump(v site) {
	o.activity[v] += o.increment
	o.rise(v)
}

func (o *order) decay() {
	if o.increment *= incrementGrowth; o.increment > incrementLimit {
		for v := range o.activity {
			o.activity[v] /= incrementLimit
		}
		o.increment /= incrementLimit
	}
}

func (o *order) pop() site {
	last := int32(len(o.heap) - 1)
	top, v := o.heap[1], o.heap[last]
	place := int32(1)
	for child := 2 * place; child < last; child = 2 * place {
		if o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], place)
		place = child
	}
	o.put(v, place)
	o.heap, o.places[top] = o.heap[:last], 0
	return top
}

// rise moves a site up to its place in the heap, which it first joins if it has to.
func (o *order) rise(v site) {
	place := o.places[v]
	if place == 0 {
		place, o.heap = int32(len(o.heap)), append(o.heap, v)
	}
	for ; place > 1 && o.activity[o.heap[place/2]] < o.activity[v]; place /= 2 {
		o.put(o.heap[place/2], place)
	}
	o.put(v, place)
}

func (o *order) put(v site, place int32) { o.heap[place], o.places[v] = v, place }
