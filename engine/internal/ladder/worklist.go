package ladder

import "pearlbook/engine/internal/grid"

// A candidate is an edge that was open when last seen, with the outcome of trying a what-if on it.
type candidate struct {
	edge    Edge
	outcome outcome
	seen    footprint // the dots that all the rest depends on

	// Only the search for named and shortest what-ifs fills these in.
	rounds  int16 // that it takes to refute
	atLeast int16 // lines that its proof is known to need
	end     Dot   // that forks
	cost    cost  // of its refutation, or 0 if that is not yet known
}

// An outcome is what a what-if makes of an assumption.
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
		w.candidates, w.upTo = b.openEdges(), b.mark
		return
	}
	var changed footprint
	b.observe(w.upTo, &changed)
	for _, e := range b.since(w.upTo) { // their mates have changed
		changed.add(e.endA)
		changed.add(e.endB)
	}
	w.upTo = b.mark
	kept := w.candidates[:0]
	for i := range w.candidates {
		switch c := &w.candidates[i]; {
		case !b.isOpen(c.edge):
		case c.seen.overlaps(&changed):
			kept = append(kept, candidate{edge: c.edge})
		default:
			kept = append(kept, *c)
		}
	}
	w.candidates = kept
}

// openEdges returns a candidate for each, in a list that lasts until the next load.
func (b *board) openEdges() []candidate {
	start := len(b.listed)
	for _, at := range b.dots {
		for sides := b.cells[at].open() & (grid.Right | grid.Down); sides != 0; sides &= sides - 1 {
			b.listed = append(b.listed, candidate{edge: Edge{at, firstSide(sides)}})
		}
	}
	return b.listed[start:]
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
