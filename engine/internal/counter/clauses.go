package counter

// To pass over so many of a clause's literals counts as one step.
const literalsPerStep = 4

// A watch asks for a clause to be looked at when one of its first two literals fails.
type watch struct {
	clause  int32   // its place in the arena, or pair
	blocker literal // another of its literals; while that holds, there is nothing to do
}

// pair stands for a clause of two, as most of a pearl's are. It is not in the arena, since its two watches say all of it.
const pair = 0

func (s *solver) clause(at int32) []literal { return s.arena[at:][:s.arena[at-1]] }

// addClause returns the cause for a clause's first literal once all the others fail. No clause is
// ever dropped: the budget keeps them to some tens of megabytes, and dropping some slows as many searches as it speeds.
func (s *solver) addClause(lits []literal) cause {
	if len(lits) == 1 {
		return cause{rule: byGuess}
	}
	at, why := int32(pair), cause{byPair, int32(lits[1])}
	if len(lits) > 2 {
		at = int32(len(s.arena) + 1)
		s.arena, why = append(append(s.arena, literal(len(lits))), lits...), cause{byClause, at}
	}
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{at, lits[1]})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{at, lits[0]})
	return why
}

// require makes at least one of the literals hold for good. No guess may be in force.
func (s *solver) require(lits ...literal) {
	undecided := lits[:0]
	for _, l := range lits {
		switch s.truths[l] {
		case holds:
			return
		case open:
			undecided = append(undecided, l)
		}
	}
	if len(undecided) == 0 {
		s.failed = true
	} else if why := s.addClause(undecided); len(undecided) == 1 {
		s.set(undecided[0], why)
	}
}

// applyClauses visits the clauses that watch a literal which has just failed.
func (s *solver) applyClauses(failed literal) {
	watches := s.watches[failed]
	s.steps += len(watches)
	kept := 0
	for _, w := range watches {
		switch {
		case s.truths[w.blocker] == holds || s.failed:
		case w.clause == pair:
			s.force(w.blocker, cause{byPair, int32(failed)})
		default:
			lits := s.clause(w.clause)
			if w.blocker = lits[0] ^ lits[1] ^ failed; s.truths[w.blocker] != holds {
				lits[0], lits[1] = w.blocker, failed
				if s.moveWatch(w, lits) {
					continue
				}
				s.force(w.blocker, cause{byClause, w.clause})
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[failed] = watches[:kept]
}

// moveWatch replaces a clause's second literal by one that does not fail, if there is one.
func (s *solver) moveWatch(w watch, lits []literal) bool {
	for i := 2; i < len(lits); i++ {
		if l := lits[i]; s.truths[l] != fails {
			lits[1], lits[i] = l, lits[1]
			s.watches[l] = append(s.watches[l], w)
			s.steps += i / literalsPerStep
			return true
		}
	}
	s.steps += len(lits) / literalsPerStep
	return false
}
