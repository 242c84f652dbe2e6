package counter

import (
	"slices"

	"pearlbook/engine/internal/grid"
)

// A literal says that a site is true (twice the site) or false (one more).
type literal int32

func yes(v site) literal { return literal(2 * v) }
func no(v site) literal  { return literal(2*v + 1) }

func (l literal) site() site   { return site(l >> 1) }
func (l literal) not() literal { return l ^ 1 }

// truth is what is known of a literal.
type truth uint8

const (
	open truth = iota
	holds
	fails
)

// A cause is why a literal was set: a rule, and the little that it needs to explain itself.
type cause struct {
	rule rule
	at   int32
}

type rule uint8

const (
	byGuess  rule = iota // or a fact that holds before any guess, which needs no explanation
	byPair               // at is the other literal of a clause of two
	byClause             // at is the clause's place in the arena
	byDegree             // at is a dot
	byColour             // at is an edge
	byPath               // at is one end of the path
	byFence              // at is the cross that completed the fence
)

// A variable is all that is kept for a site, but its value.
type variable struct {
	role  role
	pearl grid.Pearl

	cause cause // of its value
	level int32 // the number of guesses in force when it got that
	place int32 // in the trail, from 1; the margin's is 0

	mate, pearls int32 // of the path that ends at a dot, which may be that dot alone
	link         int32 // a square's parent in a union-find if positive, else minus its rank
	flood        int32 // the last that reached it
	cameOver     site  // the edge by which it did

	seen   int32 // the last conflict whose clause held it, resolved it or implied it
	needed int32 // the last conflict whose clause did not imply it

	phase    literal // the one to guess, which is the one that last held
	rank     int32   // its place among the active, from 1, or 0
	activity float64
}

// A change is an entry of the undo log.
type change struct {
	field *int32
	was   int32
}

// A checkpoint is the length of the trail and of the undo log before a guess.
type checkpoint struct {
	trail, changes int
	conflict       int32 // the last whose clause had a literal that followed this guess
}

// stepsPerValue is the cost of setting a site, applying the rules and undoing it, against that of a look at a clause.
const stepsPerValue = 4

// solver is the state of one search.
type solver struct {
	size   grid.Size
	width  site    // of a row of sites; neighbouring rows share one margin
	around [4]site // a step up, right, down and left, which is the order of the bits of grid.Exits
	dots   []site  // as package grid numbers them
	pearls int32   // how many there are

	vars    []variable // by site
	truths  []truth    // by literal
	watches [][]watch  // by literal
	arena   []literal  // each clause, after its length

	active      byActivity // every open variable that has any activity, and perhaps others
	increment   float64    // of activity, for each conflict
	cursor      site       // every open site before it is active
	fixedPhases bool       // the phases are a known loop's, and stay so

	trail   []literal // all that is set, in order
	changes []change
	guesses []checkpoint

	// How much of the trail each kind of rule has seen.
	localSeen, pathsSeen, regionsSeen int

	failed  bool
	reasons []literal // if failed, a clause whose literals all fail; learning then reuses it
	learnt  []literal
	queue   []site // of the last flood

	steps             int
	conflicts, floods int32
}

// load starts a search of a puzzle, and returns the solver. It keeps only the memory of the last.
func (s *solver) load(p grid.Puzzle) *solver {
	width := site(2*p.Cols - 1 + margin)
	sites := int(width) * (2*p.Rows + 2*margin)
	watches := slices.Grow(s.watches[:0], 2*sites)[:2*sites]
	for l := range watches {
		watches[l] = watches[l][:0]
	}
	*s = solver{
		size: p.Size, width: width, around: [4]site{-width, 1, width, -1}, dots: s.dots[:0],
		vars: append(s.vars[:0], make([]variable, sites)...), watches: watches,
		truths: slices.Repeat([]truth{fails, holds}, sites), // each site is false, as the margin stays
		arena:  s.arena[:0], active: s.active[:0], increment: 1, trail: s.trail[:0], changes: s.changes[:0], guesses: s.guesses[:0],
		reasons: s.reasons, learnt: s.learnt, queue: s.queue,
	}
	s.layOut(p.Size)
	s.requirePearls(p)
	return s
}

func (s *solver) isLine(edge site) bool    { return s.truths[yes(edge)] == holds }
func (s *solver) isCrossed(edge site) bool { return s.truths[yes(edge)] == fails }
func (s *solver) isOpen(v site) bool       { return s.truths[yes(v)] == open }

// failingLiteral returns the literal of a decided site that fails.
func (s *solver) failingLiteral(v site) literal { return yes(v) + literal(s.truths[yes(v)]&holds) }

// set makes an open literal hold.
func (s *solver) set(l literal, why cause) {
	s.truths[l], s.truths[l.not()] = holds, fails
	s.trail = append(s.trail, l)
	v := &s.vars[l.site()]
	v.cause, v.level, v.place = why, int32(len(s.guesses)), int32(len(s.trail))
}

// change sets a field of a variable until the search backtracks.
func (s *solver) change(field *int32, to int32) {
	s.changes = append(s.changes, change{field, *field})
	*field = to
}

// force makes a literal hold, or records the conflict if it fails already.
func (s *solver) force(l literal, why cause) {
	switch {
	case s.truths[l] == open:
		s.set(l, why)
	case s.truths[l] == fails && !s.failed:
		s.failed, s.reasons = true, s.explain(append(s.reasons[:0], l), l, why)
	}
}

// explain appends the failing literals that leave l as the only way to satisfy a rule.
func (s *solver) explain(to []literal, l literal, why cause) []literal {
	switch why.rule {
	case byPair:
		return append(to, literal(why.at))
	case byClause:
		return append(to, s.clause(why.at)[1:]...)
	case byDegree:
		return s.explainDegree(to, l, why.at)
	case byColour:
		return s.explainColour(to, l, why.at)
	case byPath:
		return s.explainPath(to, l, why.at)
	default:
		return s.explainFence(to, why.at)
	}
}

// propagate applies the rules, cheapest first, until nothing changes or one of them fails.
func (s *solver) propagate() {
	for !s.failed {
		switch {
		case s.localSeen < len(s.trail):
			l := s.trail[s.localSeen]
			s.localSeen++
			s.steps += stepsPerValue
			s.applyLocalRules(l.site())
			s.applyClauses(l.not())
		case s.pathsSeen < len(s.trail):
			s.followPaths()
		case s.regionsSeen < len(s.trail):
			s.followFences()
		default:
			return
		}
	}
}

func (s *solver) guess(l literal) {
	s.guesses = append(s.guesses, checkpoint{trail: len(s.trail), changes: len(s.changes)})
	s.set(l, cause{rule: byGuess})
}

// backtrack keeps the first guesses, and undoes the others with all that followed from them.
func (s *solver) backtrack(keep int) {
	if keep >= len(s.guesses) {
		return
	}
	to := s.guesses[keep]
	for _, l := range s.trail[to.trail:] {
		s.truths[l], s.truths[l.not()] = open, open
		s.release(l)
	}
	for _, c := range slices.Backward(s.changes[to.changes:]) {
		*c.field = c.was
	}
	s.trail, s.changes, s.guesses, s.failed = s.trail[:to.trail], s.changes[:to.changes], s.guesses[:keep], false
	s.localSeen, s.pathsSeen, s.regionsSeen = to.trail, to.trail, to.trail
}
