package counter

import (
	"cmp"
	"slices"
)

// A clauseRef is where a clause's literals start in the arena. A clause of two is not
// stored there: its two watches say all of it.
type clauseRef = int32

const (
	pair clauseRef = 0

	// Before its literals, each clause has its glue and its length.
	glueOffset   = 2
	lengthOffset = 1
	headerSize   = 2

	// A learnt clause's glue is the number of guesses that it ties together. Few is good.
	permanentGlue = 2

	// To pass over so many of a clause's literals counts as one step.
	literalsPerStep = 4
)

// A watch asks for a clause to be looked at when one of its first two literals fails.
type watch struct {
	clause  clauseRef
	blocker literal // another of its literals; while that holds, there is nothing to do
}

type clauses struct {
	arena   []literal
	watches [][]watch   // by literal
	learnt  []clauseRef // those that may be forgotten, oldest first
	scratch []literal
}

func (c *clauses) reset(sites int) {
	c.arena, c.learnt = c.arena[:0], c.learnt[:0]
	c.watches = slices.Grow(c.watches[:0], 2*sites)[:2*sites]
	for l := range c.watches {
		c.watches[l] = c.watches[l][:0]
	}
}

func (c *clauses) literals(ref clauseRef) []literal {
	return c.arena[ref : ref+clauseRef(c.arena[ref-lengthOffset])]
}

func (c *clauses) glue(ref clauseRef) int { return int(c.arena[ref-glueOffset]) }

// add stores a clause, and returns the cause for its first literal once all the others fail.
func (c *clauses) add(lits []literal, glue int) cause {
	if len(lits) == 1 {
		return cause{rule: byGuess}
	}
	ref, why := pair, cause{byPair, int32(lits[1])}
	if len(lits) > 2 {
		ref = clauseRef(len(c.arena) + headerSize)
		why = cause{byClause, ref}
		c.arena = append(append(c.arena, literal(glue), literal(len(lits))), lits...)
		if glue > permanentGlue {
			c.learnt = append(c.learnt, ref)
		}
	}
	c.watches[lits[0]] = append(c.watches[lits[0]], watch{ref, lits[1]})
	c.watches[lits[1]] = append(c.watches[lits[1]], watch{ref, lits[0]})
	return why
}

// require makes at least one of the literals hold for good. No guess may be in force.
func (s *solver) require(lits ...literal) {
	undecided := s.clauses.scratch[:0]
	for _, l := range lits {
		switch s.truths[l] {
		case holds:
			return
		case open:
			undecided = append(undecided, l)
		}
	}
	s.clauses.scratch = undecided
	switch len(undecided) {
	case 0:
		s.failed = true
	case 1:
		s.set(undecided[0], cause{rule: byGuess})
	default:
		s.clauses.add(undecided, 0)
	}
}

// applyClauses visits the clauses that watch a literal which has just failed.
func (s *solver) applyClauses(failed literal) {
	watches := s.clauses.watches[failed]
	s.steps += len(watches)
	kept := 0
	for _, w := range watches {
		switch {
		case s.truths[w.blocker] == holds || s.failed:
		case w.clause == pair:
			s.force(w.blocker, cause{byPair, int32(failed)})
		default:
			lits := s.clauses.literals(w.clause)
			w.blocker = lits[0] ^ lits[1] ^ failed
			if s.truths[w.blocker] == holds {
				break
			}
			lits[0], lits[1] = w.blocker, failed
			if s.moveWatch(w, lits) {
				continue
			}
			s.force(w.blocker, cause{byClause, w.clause})
		}
		watches[kept] = w
		kept++
	}
	s.clauses.watches[failed] = watches[:kept]
}

// moveWatch replaces a clause's second literal by one that does not fail, if there is one.
func (s *solver) moveWatch(w watch, lits []literal) bool {
	for i := 2; i < len(lits); i++ {
		if l := lits[i]; s.truths[l] != fails {
			lits[1], lits[i] = l, lits[1]
			s.clauses.watches[l] = append(s.clauses.watches[l], w)
			s.steps += i / literalsPerStep
			return true
		}
	}
	s.steps += len(lits) / literalsPerStep
	return false
}

// forget drops the worse half of the learnt clauses. No guess may be in force,
// so that no clause is a cause that could still be asked for.
func (s *solver) forget() {
	c := &s.clauses
	slices.SortFunc(c.learnt, func(a, b clauseRef) int { return cmp.Or(c.glue(a)-c.glue(b), int(b-a)) })
	const dropped = -1
	for _, ref := range c.learnt[len(c.learnt)/2:] {
		c.arena[ref-glueOffset] = dropped
	}
	for l, watches := range c.watches {
		c.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause != pair })
	}
	s.steps += len(c.watches) + len(c.arena)
	// The survivors move down within the same arena: writing never overtakes reading.
	old := c.arena
	c.arena, c.learnt = c.arena[:0], c.learnt[:0]
	for len(old) > 0 {
		glue, end := int(old[0]), headerSize+old[1]
		lits := old[headerSize:end]
		old = old[end:]
		if glue != dropped && !slices.ContainsFunc(lits, func(l literal) bool { return s.truths[l] == holds }) {
			c.scratch = append(c.scratch[:0], slices.DeleteFunc(lits, func(l literal) bool { return s.truths[l] == fails })...)
			c.add(c.scratch, glue)
		}
	}
}
