package ladder

// A candidate is an edge that was open when last seen, with the outcome of trying a method on it.
type candidate struct {
	seen  footprint
	edge  edge
	tried bool // and no dot in seen has changed since

	// Only the search for named and shortest what-ifs fills these in.
	outcome outcome
	rounds  int16 // that it takes to refute
	atLeast int16 // lines that its proof is known to need
	end     dot   // that forks
	cost    cost  // of its refutation, or 0 if that is not yet known
}

// An outcome is what a look-ahead makes of an assumption.
type outcome uint8

const (
	unknown outcome = iota
	holds
	refuted
)

// A worklist remembers where one method has been tried, so that it is tried again only
// near what has changed.
type worklist struct {
	method
	candidates []candidate
	upTo       mark // the events that update has taken in
	listed     bool
}

func (a *worklist) start(t method) { a.method, a.listed = t, false }

// copyFrom makes the worklist an independent copy of another.
func (a *worklist) copyFrom(other *worklist) {
	candidates := a.candidates[:0]
	*a = *other
	if a.listed {
		candidates = append(candidates, other.candidates...)
	}
	a.candidates = candidates
}

// update drops the edges that have been decided, and forgets outcomes that may be stale.
func (a *worklist) update(b *board) {
	if !a.listed {
		a.list(b)
		return
	}
	var changed footprint
	b.observe(a.upTo, &changed)
	changed.coverEnds(b.since(a.upTo))
	a.upTo = b.mark
	kept := 0
	for i := range a.candidates {
		s := &a.candidates[i]
		if s.seen.overlaps(&changed) || !s.tried {
			if !b.isOpen(s.edge) {
				continue
			}
			s.tried = false
		}
		a.candidates[kept] = *s
		kept++
	}
	a.candidates = a.candidates[:kept]
}

// list makes every open edge a candidate, in reading order.
func (a *worklist) list(b *board) {
	a.candidates, a.upTo, a.listed = a.candidates[:0], b.mark, true
	for row := range b.size.Rows {
		for at, last := dotAt(row, 0), dotAt(row, b.size.Cols-1); at <= last; at++ {
			for _, s := range [2]side{right, down} {
				if e := (edge{at, s}); b.isOpen(e) {
					a.candidates = append(a.candidates, candidate{edge: e})
				}
			}
		}
	}
}

// cheapest returns the candidate of the least known cost, the first among equals, or nil.
func (a *worklist) cheapest() (best *candidate) {
	for i := range a.candidates {
		if s := &a.candidates[i]; s.cost > 0 && (best == nil || s.cost < best.cost) {
			best = s
		}
	}
	return best
}

// A footprint is a set of dots, kept as if the board were folded onto one 16x16 tile.
// Two sets that share a dot always overlap. On larger boards others may too, which
// costs time but changes no result.
type footprint [4]uint64

var wholeBoard = footprint{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

func (f *footprint) add(at dot) { f[uint8(at)>>6] |= 1 << (at & 63) }

// cover adds the dots whose cells the events changed.
func (f *footprint) cover(events []event) {
	for i := range events {
		f.add(events[i].a)
		f.add(events[i].b)
	}
}

// coverEnds adds the dots whose mates the events changed.
func (f *footprint) coverEnds(events []event) {
	for i := range events {
		f.add(events[i].endA)
		f.add(events[i].endB)
	}
}

func (f *footprint) overlaps(g *footprint) bool {
	return f[0]&g[0]|f[1]&g[1]|f[2]&g[2]|f[3]&g[3] != 0
}
