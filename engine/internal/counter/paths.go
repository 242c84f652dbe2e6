package counter

// followPaths adds the new lines to their paths. The local rules have
// already seen them, so no dot has more than two.
func (s *solver) followPaths() {
	fresh := s.trail[s.pathsSeen:]
	s.pathsSeen = len(s.trail)
	for _, l := range fresh {
		if edge := l.site(); l == yes(edge) && s.vars[edge].role.isEdge() {
			s.extendPath(edge)
		}
	}
}

func (s *solver) extendPath(edge site) {
	along, _ := s.axes(edge)
	a, b := s.vars[edge-along].mate, s.vars[edge+along].mate
	if a == edge+along {
		return // A loop has closed. The crosses round it are a fence, so applyFence handles them.
	}
	pearls := s.vars[a].pearls + s.vars[b].pearls
	s.change(&s.vars[a].mate, b)
	s.change(&s.vars[b].mate, a)
	s.change(&s.vars[a].pearls, pearls)
	s.change(&s.vars[b].pearls, pearls)
	gap, closing := max(a-b, b-a), (a+b)/2
	if (gap == 2 || gap == 2*s.width) && closing != edge && pearls < s.pearls {
		s.force(no(closing), cause{byPath, a})
	}
}

// explainPath gives as the reason the lines that lead from one dot of the closing edge to the other.
func (s *solver) explainPath(to []literal, closing literal, dot site) []literal {
	last := closing.site()
	for goal := 2*last - dot; dot != goal; dot = 2*last - dot {
		last = s.earliestLine(dot, last)
		to = append(to, no(last))
	}
	return to
}

// earliestLine returns the oldest line at a dot, but for one. Newer ones may break the dot's rule.
func (s *solver) earliestLine(dot, except site) site {
	var line site
	for _, step := range s.around {
		edge := dot + step
		if edge != except && s.isLine(edge) && (line == 0 || s.vars[edge].place < s.vars[line].place) {
			line = edge
		}
	}
	return line
}
