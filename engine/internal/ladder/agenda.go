package ladder

// A suspect is an edge that was open when last seen, with the outcome of trying a trick on it.
type suspect struct {
	seen  footprint
	edge  edge
	tried bool // and nothing that it saw has changed since

	// Only the explained solve fills these in.
	refuted bool
	atLeast uint8 // lines that its refutation is known to need
	cost    cost  // of its refutation, or 0 if that is not yet known
}

// An agenda remembers where one trick has been tried, so that it is tried again only
// near what has changed.
type agenda struct {
	trick
	suspects []suspect
	upTo     mark // the changes that it has been told of
	listed   bool
}

func (a *agenda) start(t trick) { a.trick, a.listed = t, false }

// copyFrom makes the agenda an independent copy of another.
func (a *agenda) copyFrom(other *agenda) {
	suspects := a.suspects[:0]
	*a = *other
	if a.listed {
		suspects = append(suspects, other.suspects...)
	}
	a.suspects = suspects
}

// update drops the edges that have been decided, and forgets outcomes that may be stale.
func (a *agenda) update(b *board) {
	if !a.listed {
		a.list(b)
		return
	}
	var changed footprint
	b.observe(a.upTo, &changed)
	changed.coverEnds(b.since(a.upTo))
	a.upTo = b.mark
	kept := 0
	for i := range a.suspects {
		s := &a.suspects[i]
		if s.seen.overlaps(&changed) || !s.tried {
			if !b.isOpen(s.edge) {
				continue
			}
			s.tried = false
		}
		a.suspects[kept] = *s
		kept++
	}
	a.suspects = a.suspects[:kept]
}

// list makes every open edge a suspect, in reading order.
func (a *agenda) list(b *board) {
	a.suspects, a.upTo, a.listed = a.suspects[:0], b.mark, true
	for row := range b.size.Rows {
		for at, last := dotAt(row, 0), dotAt(row, b.size.Cols-1); at <= last; at++ {
			for _, s := range [2]side{right, down} {
				if e := (edge{at, s}); b.isOpen(e) {
					a.suspects = append(a.suspects, suspect{edge: e})
				}
			}
		}
	}
}

// cheapest returns the suspect of the least known cost, the first among equals, or nil.
func (a *agenda) cheapest() (best *suspect) {
	for i := range a.suspects {
		if s := &a.suspects[i]; s.cost > 0 && (best == nil || s.cost < best.cost) {
			best = s
		}
	}
	return best
}
