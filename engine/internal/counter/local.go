package counter

import "math/bits"

// applyLocalRules draws what follows next to a site that has just been decided.
func (s *solver) applyLocalRules(v site) {
	switch role := s.vars[v].role; {
	case role.isEdge():
		along, across := s.axes(v)
		s.enforceDegree(v - along)
		s.enforceDegree(v + along)
		s.enforceColours(v, across)
	case role == squareSite:
		s.enforceColours(v-1, 1)
		s.enforceColours(v+1, 1)
		s.enforceColours(v-s.width, s.width)
		s.enforceColours(v+s.width, s.width)
	}
}

// enforceDegree gives a dot two lines or none.
func (s *solver) enforceDegree(dot site) {
	s.enforceTwoOrNone(dot-s.width, dot+1, dot+s.width, dot-1, cause{byDegree, dot})
}

// enforceColours makes an edge a line exactly if one of the squares beside it is inside the loop.
func (s *solver) enforceColours(edge, across site) {
	s.enforceTwoOrNone(edge-across, edge, edge+across, beyondWall, cause{byColour, edge})
}

// enforceTwoOrNone makes two of four sites true, or none of them.
func (s *solver) enforceTwoOrNone(a, b, c, d site, why cause) {
	t := s.truths
	known := t[yes(a)] | t[yes(b)]<<2 | t[yes(c)]<<4 | t[yes(d)]<<6
	for forced := twoOrNone[known]; forced != 0; forced &= forced - 1 {
		bit := bits.TrailingZeros8(forced)
		s.force(yes([4]site{a, b, c, d}[bit>>1&3])+literal(bit&1), why)
	}
}

// twoOrNone maps the truths of four sites to those that they force, both at two bits a site.
// Where the rule is broken it forces the opposite of a decided site, which raises the conflict.
var twoOrNone = func() (table [256]uint8) {
	const lowBits = 0b01010101
	for i := range table {
		held, failed := uint8(i)&lowBits, uint8(i)>>1&lowBits
		undecided := lowBits &^ (held | failed)
		switch count, left := bits.OnesCount8(held), bits.OnesCount8(undecided); {
		case count > 2, count == 1 && left == 0:
			table[i] = held & -held * uint8(fails)
		case count == 2, count == 0 && left == 1:
			table[i] = undecided * uint8(fails)
		case count == 1 && left == 1:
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

func (s *solver) explainColour(to []literal, l literal, edge site) []literal {
	_, across := s.axes(edge)
	for v := edge - across; v <= edge+across; v += across {
		if v != l.site() {
			to = append(to, s.failingLiteral(v))
		}
	}
	return to
}
