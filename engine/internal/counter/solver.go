package counter

import "pearlbook/engine/internal/grid"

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
	byClause             // at is a clauseRef
	byDegree             // at is a dot
	byColour             // at is an edge
	byPath               // at is one end of the path
	byFence              // at is the cross that completed the fence
)

// origin is when and why a site got its value.
type origin struct {
	cause
	level int32 // the number of guesses in force
	place int32 // in the trail, from 1; the margin's is 0
}

// stepsPerValue is the cost of setting a site, applying the rules and undoing it, against that of a look at a clause.
const stepsPerValue = 4

// checkpoint is the length of each undo log before a guess.
type checkpoint struct{ trail, paths, fences int }

// solver is the state of one search. Nothing but its memory outlives load.
type solver struct {
	board
	truths  []truth // by literal
	origins []origin
	trail   []literal // all that is set, in order
	guesses []checkpoint

	// How much of the trail each kind of rule has seen.
	localSeen, pathsSeen, regionsSeen int

	failed   bool
	conflict []literal // if failed, a clause whose literals all fail
	steps    int

	clauses clauses
	paths   paths
	regions regions
	order   order
	learner learner
}

func (s *solver) load(p grid.Puzzle) {
	s.layOut(p)
	sites := len(s.roles)
	s.truths, s.origins = zeroed(s.truths, 2*sites), zeroed(s.origins, sites)
	for v, role := range s.roles {
		if role == offBoard {
			s.truths[yes(site(v))], s.truths[no(site(v))] = fails, holds
		}
	}
	s.trail, s.guesses = s.trail[:0], s.guesses[:0]
	s.localSeen, s.pathsSeen, s.regionsSeen = 0, 0, 0
	s.failed, s.steps = false, 0
	s.clauses.reset(sites)
	s.paths.reset(sites)
	s.regions.reset(sites)
	s.order.reset(sites)
	s.learner.reset(sites)
	s.requirePearls()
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
	s.origins[l.site()] = origin{why, int32(len(s.guesses)), int32(len(s.trail))}
}

// force makes a literal hold, or records the conflict if it fails already.
func (s *solver) force(l literal, why cause) {
	switch {
	case s.truths[l] == open:
		s.set(l, why)
	case s.truths[l] == fails && !s.failed:
		s.failed, s.conflict = true, s.explain(append(s.conflict[:0], l), l, why)
	}
}

// explain appends the failing literals that leave l as the only way to satisfy a rule.
func (s *solver) explain(to []literal, l literal, why cause) []literal {
	switch why.rule {
	case byPair:
		return append(to, literal(why.at))
	case byClause:
		return append(to, s.clauses.literals(why.at)[1:]...)
	case byDegree:
		return s.explainDegree(to, l, why.at)
	case byColour:
		return s.explainColour(to, l, why.at)
	case byPath:
		return s.explainPath(to, l, why.at)
	case byFence:
		return s.explainFence(to, why.at)
	default:
		return to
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
	s.guesses = append(s.guesses, checkpoint{len(s.trail), len(s.paths.log), len(s.regions.log)})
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
		s.order.release(l)
	}
	s.paths.undo(to.paths)
	s.regions.undo(to.fences)
	s.trail, s.guesses, s.failed = s.trail[:to.trail], s.guesses[:keep], false
	s.localSeen, s.pathsSeen, s.regionsSeen = to.trail, to.trail, to.trail
}

// loop reads the lines off the board.
func (s *solver) loop() grid.Loop {
	loop := grid.NewLoop(s.size)
	line := func(edge site) grid.Exits { return grid.Exits(s.truths[yes(edge)] & holds) }
	for row := range loop.Rows {
		for col := range loop.Cols {
			dot := s.dotAt(row, col)
			loop.Exits[row*loop.Cols+col] = line(dot-s.width)*grid.Up | line(dot+1)*grid.Right |
				line(dot+s.width)*grid.Down | line(dot-1)*grid.Left
		}
	}
	return loop
}
