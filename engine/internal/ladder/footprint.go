package ladder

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
