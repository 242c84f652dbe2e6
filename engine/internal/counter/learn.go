package counter

// maxImplicationDepth limits how far back to look for a proof that a literal is redundant.
const maxImplicationDepth = 30

// learn turns the conflict into a clause, undoes the guesses that the clause does not need, and applies it.
func (s *solver) learn() {
	s.conflicts++
	s.resolve()
	clause, level := s.learnt[:1], int32(0)
	for _, lit := range s.learnt[1:] {
		if s.isRedundant(lit, 0) {
			continue
		}
		clause = append(clause, lit)
		// The newest goes second, to be watched.
		if at := s.vars[lit.site()].level; at > level {
			level, clause[1], clause[len(clause)-1] = at, lit, clause[1]
		}
	}
	s.backtrack(int(level))
	s.set(clause[0], s.addClause(clause))
	s.decay()
}

// resolve replaces the conflict's newest literals by their causes, until just one is
// left that came after the last guess (the first unique implication point). That goes first.
func (s *solver) resolve() {
	s.learnt = append(s.learnt[:0], 0)
	recent := s.addReasons()
	for i := len(s.trail) - 1; ; i-- {
		newest, v := s.trail[i], &s.vars[s.trail[i].site()]
		if v.seen != s.conflicts {
			continue
		}
		if recent == 1 {
			s.learnt[0] = newest.not()
			return
		}
		s.reasons = s.explain(s.reasons[:0], newest, v.cause)
		recent += s.addReasons() - 1
	}
}

// addReasons adds the older of the reasons to the clause, and counts those since the last guess.
func (s *solver) addReasons() (recent int) {
	s.steps += len(s.reasons)
	for _, lit := range s.reasons {
		v := &s.vars[lit.site()]
		if v.level == 0 || v.seen == s.conflicts {
			continue
		}
		v.seen, s.guesses[v.level-1].conflict = s.conflicts, s.conflicts
		s.bump(v)
		if int(v.level) == len(s.guesses) {
			recent++
		} else {
			s.learnt = append(s.learnt, lit)
		}
	}
	return recent
}

// isRedundant reports whether a literal fails because the clause's other literals do.
func (s *solver) isRedundant(lit literal, depth int) bool {
	v := &s.vars[lit.site()]
	if v.cause.rule == byGuess || depth > maxImplicationDepth || s.guesses[v.level-1].conflict != s.conflicts {
		return false
	}
	start := len(s.reasons)
	defer func() { s.reasons = s.reasons[:start] }()
	s.reasons = s.explain(s.reasons, lit.not(), v.cause)
	s.steps += len(s.reasons) - start
	for _, reason := range s.reasons[start:] {
		other := &s.vars[reason.site()]
		if other.level == 0 || other.seen == s.conflicts {
			continue
		}
		if other.needed == s.conflicts || !s.isRedundant(reason, depth+1) {
			other.needed = s.conflicts
			return false
		}
		other.seen = s.conflicts
	}
	return true
}
