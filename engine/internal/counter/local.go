package counter

import "math/bits"

// applyLocalRules draws what follows next to a site that has just been decided.
func (s *solver) applyLocalRules(v site) {
	switch s.roles[v] {
	case acrossEdge:
		s.enforceDegree(v - 1)
		s.enforceDegree(v + 1)
		s.enforceColours(v, s.width)
	case downEdge:
		s.enforceDegree(v - s.width)
		s.enforceDegree(v + s.width)
		s.enforceColours(v, 1)
	case squareSite:
		s.enforceColours(v-1, 1)
		s.enforceColours(v+1, 1)
		s.enforceColours(v-s.width, s.width)
		s.enforceColours(v+s.width, s.width)
	}
}

// enforceDegree gives a dot two lines or none.
func (s *solver) enforceDegree(dot site) {
	t := s.truths
	edges := t[yes(dot-s.width)] | t[yes(dot+1)]<<2 | t[yes(dot+s.width)]<<4 | t[yes(dot-1)]<<6
	for forced := degreeTable[edges]; forced != 0; forced &= forced - 1 {
		bit := bits.TrailingZeros8(forced)
		s.force(yes(dot+s.around[bit>>1&3])+literal(bit&1), cause{byDegree, dot})
	}
}

// degreeTable maps the truths of a dot's edges to those that they force, both at two bits an edge.
// Where the rule is broken it forces the opposite of a decided edge, which raises the conflict.
var degreeTable = func() (table [256]uint8) {
	const lowBits = 0b01010101
	for i := range table {
		lines, crosses := uint8(i)&lowBits, uint8(i)>>1&lowBits
		undecided := lowBits &^ (lines | crosses)
		switch drawn, left := bits.OnesCount8(lines), bits.OnesCount8(undecided); {
		case drawn > 2, drawn == 1 && left == 0:
			table[i] = lines & -lines * uint8(fails)
		case drawn == 2, drawn == 0 && left == 1:
			table[i] = undecided * uint8(fails)
		case drawn == 1 && left == 1:
			table[i] = undecided * uint8(holds)
		}
	}
	return table
}()

// explainDegree gives as the reason two lines if there are two, and otherwise all three other edges.
func (s *solver) explainDegree(to []literal, l literal, dot site) []literal {
	start := len(to)
	for _, step := range s.around {
		if edge := dot + step; edge != l.site() && s.isLine(edge) {
			to = append(to, no(edge))
		}
	}
	if len(to) >= start+2 {
		return to[:start+2]
	}
	for _, step := range s.around {
		if edge := dot + step; edge != l.site() && s.isCrossed(edge) {
			to = append(to, yes(edge))
		}
	}
	return to
}

// enforceColours makes an edge a line exactly if one of the squares beside it is inside the loop.
func (s *solver) enforceColours(edge, across site) {
	t := s.truths
	forced := colourTable[t[yes(edge-across)]|t[yes(edge)]<<2|t[yes(edge+across)]<<4]
	if forced != 0 {
		bit := site(bits.TrailingZeros8(forced))
		s.force(yes(edge+(bit>>1-1)*across)+literal(bit&1), cause{byColour, edge})
	}
}

// colourTable is like degreeTable, for a square, an edge and a square: an even number of them hold.
var colourTable = func() (table [256]uint8) {
	const lowBits = 0b010101
	for i := range table {
		held, failed := uint8(i)&lowBits, uint8(i)>>1&lowBits
		undecided := lowBits &^ (held | failed)
		switch odd, left := bits.OnesCount8(held)%2 == 1, bits.OnesCount8(undecided); {
		case left == 0 && odd:
			table[i] = held & -held * uint8(fails)
		case left == 1 && odd:
			table[i] = undecided * uint8(holds)
		case left == 1:
			table[i] = undecided * uint8(fails)
		}
	}
	return table
}()

func (s *solver) explainColour(to []literal, l literal, edge site) []literal {
	_, across := s.axes(edge)
	for v := edge - across; v <= edge+across; v += across {
		if v != l.site() {
			to = append(to, s.failingLiteral(v))
		}
	}
	return to
}
