package counter

// learner is the scratch memory for turning a conflict into a clause.
type learner struct {
	clause  []literal
	reasons []literal
	seen    marks // sites in the clause, resolved out of it, or implied by it
	needed  marks // sites that the clause does not imply
	levels  marks // the levels of the clause's literals
}

// maxImplicationDepth limits how far back shorten looks for a proof that a literal is redundant.
const maxImplicationDepth = 30

func (l *learner) reset(sites int) {
	l.seen.reset(sites)
	l.needed.reset(sites)
	l.levels.reset(sites)
}

// learn turns the conflict into a clause, undoes the guesses that the clause does not need, and applies it.
func (s *solver) learn() {
	s.resolve()
	glue := s.markLevels()
	s.shorten()
	clause, level := s.learner.clause, int32(0)
	for i := 1; i < len(clause); i++ {
		if at := s.origins[clause[i].site()].level; at > level {
			level, clause[1], clause[i] = at, clause[i], clause[1]
		}
	}
	s.backtrack(int(level))
	s.set(clause[0], s.clauses.add(clause, glue))
	s.order.decay()
}

// resolve replaces the conflict's newest literals by their causes, until just one is
// left that came after the last guess (the first unique implication point). That goes first.
func (s *solver) resolve() {
	l := &s.learner
	l.seen.empty()
	l.clause = append(l.clause[:0], 0)
	recent := s.addReasons(s.conflict)
	for i := len(s.trail) - 1; ; i-- {
		newest := s.trail[i]
		if !l.seen.has(newest.site()) {
			continue
		}
		if recent == 1 {
			l.clause[0] = newest.not()
			return
		}
		l.reasons = s.explain(l.reasons[:0], newest, s.origins[newest.site()].cause)
		recent += s.addReasons(l.reasons) - 1
	}
}

// addReasons adds the older of some failing literals to the clause, and counts those since the last guess.
func (s *solver) addReasons(lits []literal) (recent int) {
	l := &s.learner
	s.steps += len(lits)
	for _, lit := range lits {
		v := lit.site()
		level := int(s.origins[v].level)
		if level == 0 || l.seen.has(v) {
			continue
		}
		l.seen.add(v)
		s.order.bump(v)
		if level == len(s.guesses) {
			recent++
		} else {
			l.clause = append(l.clause, lit)
		}
	}
	return recent
}

// markLevels notes the levels of the clause's literals, and returns their number.
func (s *solver) markLevels() (count int) {
	l := &s.learner
	l.levels.empty()
	for _, lit := range l.clause {
		if level := s.origins[lit.site()].level; !l.levels.has(level) {
			l.levels.add(level)
			count++
		}
	}
	return count
}

// shorten drops the literals that fail because the clause's other literals do.
func (s *solver) shorten() {
	l := &s.learner
	l.needed.empty()
	kept := l.clause[:1]
	for _, lit := range l.clause[1:] {
		if !s.isRedundant(lit, 0) {
			kept = append(kept, lit)
		}
	}
	l.clause = kept
}

func (s *solver) isRedundant(lit literal, depth int) bool {
	l := &s.learner
	from := s.origins[lit.site()]
	if from.rule == byGuess || depth > maxImplicationDepth || !l.levels.has(from.level) {
		return false
	}
	start := len(l.reasons)
	l.reasons = s.explain(l.reasons, lit.not(), from.cause)
	s.steps += len(l.reasons) - start
	redundant := true
	for _, reason := range l.reasons[start:] {
		v := reason.site()
		if s.origins[v].level == 0 || l.seen.has(v) {
			continue
		}
		if l.needed.has(v) || !s.isRedundant(reason, depth+1) {
			l.needed.add(v)
			redundant = false
			break
		}
		l.seen.add(v)
	}
	l.reasons = l.reasons[:start]
	return redundant
}
