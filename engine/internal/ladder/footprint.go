package ladder

// A footprint is a set of dots, kept as if the board were folded onto one 16x16 tile.
// Two sets that share a dot always overlap. On larger boards others may too, which
// costs time but changes no result.
type footprint [4]uint64

var wholeBoard = footprint{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

func (f *footprint) add(at dot) { f[uint8(at)>>6] |= 1 << (at & 63) }

// cover adds every dot that the events read or wrote.
func (f *footprint) cover(events []event) {
	for i := range events {
		e := &events[i]
		f.add(e.a)
		f.add(e.b)
		f.add(e.endA)
		f.add(e.endB)
	}
}

func (f *footprint) overlaps(g *footprint) bool {
	return f[0]&g[0]|f[1]&g[1]|f[2]&g[2]|f[3]&g[3] != 0
}
