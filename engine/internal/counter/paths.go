package counter

import "pearlbook/engine/internal/grid"

// paths knows, for each loose end, its path's other end and how many pearls are on it.
type paths struct {
	ends []pathEnd // by dot; zero if no line has reached it
	log  []endChange
}

type pathEnd struct {
	mate   site
	pearls int32
}

type endChange struct {
	dot site
	was pathEnd
}

func (p *paths) reset(sites int) { p.ends, p.log = zeroed(p.ends, sites), p.log[:0] }

func (p *paths) change(dot site, to pathEnd) {
	p.log = append(p.log, endChange{dot, p.ends[dot]})
	p.ends[dot] = to
}

func (p *paths) undo(length int) {
	for i := len(p.log) - 1; i >= length; i-- {
		p.ends[p.log[i].dot] = p.log[i].was
	}
	p.log = p.log[:length]
}

// followPaths adds the new lines to their paths. The local rules have
// already seen them, so no dot has more than two.
func (s *solver) followPaths() {
	fresh := s.trail[s.pathsSeen:]
	s.pathsSeen = len(s.trail)
	for _, l := range fresh {
		if edge := l.site(); l == yes(edge) && s.roles[edge].isEdge() {
			s.extendPath(edge)
		}
	}
}

func (s *solver) extendPath(edge site) {
	along, _ := s.axes(edge)
	a, b := s.pathFrom(edge-along), s.pathFrom(edge+along)
	if a.mate == edge+along {
		return // A loop has closed. The crosses round it are a fence, so applyFence handles them.
	}
	pearls := a.pearls + b.pearls
	s.paths.change(a.mate, pathEnd{b.mate, pearls})
	s.paths.change(b.mate, pathEnd{a.mate, pearls})
	gap, closing := max(a.mate-b.mate, b.mate-a.mate), (a.mate+b.mate)/2
	if (gap == 2 || gap == 2*s.width) && closing != edge && int(pearls) < len(s.pearlDots) {
		s.force(no(closing), cause{byPath, a.mate})
	}
}

// pathFrom returns the path that ends at a dot, which may be that dot alone.
func (s *solver) pathFrom(dot site) pathEnd {
	switch end := s.paths.ends[dot]; {
	case end.mate != 0:
		return end
	case s.pearls[dot] != grid.None:
		return pathEnd{dot, 1}
	default:
		return pathEnd{dot, 0}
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
		if edge != except && s.isLine(edge) && (line == 0 || s.origins[edge].place < s.origins[line].place) {
			line = edge
		}
	}
	return line
}
