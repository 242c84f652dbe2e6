package ladder

import "pearlbook/engine/internal/grid"

// A candidate is an edge that was open when last seen, with the outcome of trying a what-if on it.
type candidate struct {
	seen  footprint
	edge  Edge
	tried bool // and no dot in seen has changed since

	// Only the search for named and shortest what-ifs fills these in.
	outcome outcome
	rounds  int16 // that it takes to refute
	atLeast int16 // lines that its proof is known to need
	end     Dot   // that forks
	cost    cost  // of its refutation, or 0 if that is not yet known
}

func (c *candidate) holds() bool { return c.tried && c.outcome == holds }

// An outcome is what a look-ahead makes of an assumption.
type outcome uint8

const (
	unknown outcome = iota
	holds
	refuted
)

// A worklist remembers where one kind of what-if has been tried, so that it is tried again only
// near what has changed.
type worklist struct {
	fork       bool // or else a look-ahead
	reach      int
	candidates []candidate // in reading order; nil before the first update
	upTo       mark        // the events that update has taken in
}

// update drops the edges that have been decided, and forgets outcomes that may be stale.
func (w *worklist) update(b *board) {
	if w.candidates == nil {
		w.list(b)
		return
	}
	var changed footprint
	b.observe(w.upTo, &changed)
	for _, e := range b.since(w.upTo) { // their mates have changed
		changed.add(e.endA)
		changed.add(e.endB)
	}
	w.upTo = b.mark
	kept := 0
	for i := range w.candidates {
		c := &w.candidates[i]
		if c.seen.overlaps(&changed) || !c.tried {
			if !b.isOpen(c.edge) {
				continue
			}
			c.tried = false
		}
		w.candidates[kept] = *c
		kept++
	}
	w.candidates = w.candidates[:kept]
}

// list makes every open edge a candidate.
func (w *worklist) list(b *board) {
	w.upTo = b.mark
	for _, at := range b.dots {
		for sides := b.cells[at].open() & (grid.Right | grid.Down); sides != 0; sides &= sides - 1 {
			w.candidates = append(w.candidates, candidate{edge: Edge{at, firstSide(sides)}})
		}
	}
}

// cheapest returns the candidate of the least known cost, the first among equals, or nil.
func (w *worklist) cheapest() (best *candidate) {
	for i := range w.candidates {
		if c := &w.candidates[i]; c.cost > 0 && (best == nil || c.cost < best.cost) {
			best = c
		}
	}
	return best
}

// A footprint is a set of dots, kept as if the board were folded onto one 16x16 tile.
// Two sets that share a dot always overlap. On larger boards others may too, which
// costs time but changes no result.
type footprint [4]uint64

var wholeBoard = footprint{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

func (f *footprint) add(at Dot) { f[uint8(at)>>6] |= 1 << (at & 63) }

func (f *footprint) overlaps(g *footprint) bool {
	return f[0]&g[0]|f[1]&g[1]|f[2]&g[2]|f[3]&g[3] != 0
}
