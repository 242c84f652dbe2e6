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
	t, up, down := s.truths, dot-s.width, dot+s.width
	if forced := twoOrNone[t[yes(up)]|t[yes(dot+1)]<<2|t[yes(down)]<<4|t[yes(dot-1)]<<6]; forced != 0 {
		s.forceEach(forced, &[4]site{up, dot + 1, down, dot - 1}, cause{byDegree, dot})
	}
}

// enforceColours makes an edge a line exactly if one of the squares beside it is inside the loop.
// So two of those three are true or none, with a fourth site that is always false.
func (s *solver) enforceColours(edge, across site) {
	t, one, other := s.truths, edge-across, edge+across
	if forced := twoOrNone[t[yes(one)]|t[yes(edge)]<<2|t[yes(other)]<<4|fails<<6]; forced != 0 {
		s.forceEach(forced, &[4]site{one, edge, other, beyondWall}, cause{byColour, edge})
	}
}

// forceEach gives four sites the truths that twoOrNone has for them.
func (s *solver) forceEach(forced uint8, sites *[4]site, why cause) {
	for ; forced != 0; forced &= forced - 1 {
		bit := bits.TrailingZeros8(forced)
		s.force(yes(sites[bit>>1&3])+literal(bit&1), why)
	}
}

// twoOrNone is the rule that two of four sites are true, or none. It maps their truths to those that it forces, both at two bits a site.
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
