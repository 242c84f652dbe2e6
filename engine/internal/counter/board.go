package counter

import "pearlbook/engine/internal/grid"

// A site is a dot, an edge or a square, and each site is one variable of the search.
// Sites are numbered row by row on a grid of twice the board's resolution:
//
//	o - o - o    o dot     true: a rival disobeys the pearl that was here
//	| # | # |    - | edge  true: a line
//	o - o - o    # square  true: inside the loop
//
// So a dot or a square has its four edges one step away, and an edge has its two dots
// along it and its two squares across it. All round lies a margin of false sites,
// so that no rule needs a test for the wall.
type site = int32

// margin is the farthest that a rule looks from a dot: to the edge beyond its neighbour.
const margin = 3

// role is what kind of site one is.
type role uint8

const (
	offBoard role = iota
	dotSite
	squareSite
	acrossEdge
	downEdge
)

func (r role) isEdge() bool { return r >= acrossEdge }

// board lays a puzzle out as sites.
type board struct {
	size      grid.Size
	width     site    // of a row of sites; neighbouring rows share one margin
	around    [4]site // a step in each of grid.Directions
	roles     []role
	pearls    []grid.Pearl
	pearlDots []site
}

func (b *board) layOut(p grid.Puzzle) {
	size := p.Size
	b.size = size
	b.width = site(2*size.Cols - 1 + margin)
	b.around = [4]site{-b.width, 1, b.width, -1}
	sites := int(b.width) * (2*size.Rows + 2*margin)
	b.roles, b.pearls = zeroed(b.roles, sites), zeroed(b.pearls, sites)
	pattern := [2][2]role{{dotSite, acrossEdge}, {downEdge, squareSite}}
	for row := range 2*size.Rows - 1 {
		roles := b.roles[b.dotAt(0, 0)+site(row)*b.width:][:2*size.Cols-1]
		for col := range roles {
			roles[col] = pattern[row&1][col&1]
		}
	}
	b.pearlDots = b.pearlDots[:0]
	for n, pearl := range p.Pearls {
		if pearl != grid.None {
			dot := b.dotNumbered(n)
			b.pearls[dot], b.pearlDots = pearl, append(b.pearlDots, dot)
		}
	}
}

func (b *board) dotAt(row, col int) site { return site(2*row+margin)*b.width + site(2*col+margin) }

// dotNumbered returns the site of a dot as package grid numbers it.
func (b *board) dotNumbered(n int) site { return b.dotAt(n/b.size.Cols, n%b.size.Cols) }

// axes returns the steps from an edge to one of its dots, and to one of its squares.
func (b *board) axes(edge site) (along, across site) {
	if b.roles[edge] == acrossEdge {
		return 1, b.width
	}
	return b.width, 1
}

// zeroed returns n zero values, in the slice's own memory if they fit.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

// marks is a set of sites that is emptied in constant time.
type marks struct {
	stamps []uint32
	now    uint32
}

func (m *marks) reset(sites int) { m.stamps, m.now = zeroed(m.stamps, sites), 1 }
func (m *marks) empty()          { m.now++ }
func (m *marks) add(v site)      { m.stamps[v] = m.now }
func (m *marks) has(v site) bool { return m.stamps[v] == m.now }
