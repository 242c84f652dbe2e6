// Package ladder is the rules by which a person solves Masyu, rung by rung. It grades
// puzzles, thins them and explains them.
//
// Everything here starts from a known answer. That never adds a deduction. It only
// skips the assumptions that agree with the answer, which cannot break a rule.
package ladder

import (
	"context"
	"math"
	"slices"
	"sync"

	"pearlbook/engine/internal/grid"
)

// Rung is a set of rules. Each includes those below it.
type Rung uint8

// The rungs, from the lowest.
const (
	Easy   Rung = iota // what one dot and its neighbours decide
	Medium             // the loop rule
	Hard               // look-aheads
	Expert             // forks
	Beyond             // search
)

// Level is a rung, and from Hard up the reach of its what-ifs.
type Level struct {
	Rung  Rung
	Reach int
	Rule  Rule // if this is a named look-ahead, then no look-ahead is used but it and the simpler ones

	Glance bool // if set, no look-ahead is used but short ones at a pearl or a pocket
}

// A Solver applies the rules to one puzzle at a time. Once it has [Solver.Stopped] it returns
// early and its results mean nothing, so callers check that after using it.
type Solver struct {
	board
	ctx     context.Context
	maxWork int
	explainer

	epoch    int          // counts the searches for forks and for walks
	passed   [allDots]int // the last of those that has no need to look at a dot again
	cameFrom [allDots]Dot // by square, the one before it on the shortest walk
	reasons
}

// A plan is a level with the worklists of its what-ifs.
type plan struct {
	Level
	lookAheads, forks worklist
}

func (p plan) clone() plan {
	p.lookAheads.candidates, p.forks.candidates = slices.Clone(p.lookAheads.candidates), slices.Clone(p.forks.candidates)
	return p
}

var idle = sync.Pool{New: func() any { return new(Solver) }}

// New returns a solver. Release it so that the next caller can reuse its memory.
func New(ctx context.Context) *Solver {
	s := idle.Get().(*Solver)
	s.ctx, s.work, s.maxWork = ctx, 0, math.MaxInt
	return s
}

// Release gives the solver up for reuse.
func (s *Solver) Release() {
	s.ctx = nil
	idle.Put(s)
}

// Work returns a count of the work done since New. A unit takes some tens of nanoseconds.
func (s *Solver) Work() int { return s.work }

// StopAfter makes the solver stop once its Work has passed a count.
func (s *Solver) StopAfter(work int) { s.maxWork = work }

// Stopped reports whether the context is done or the work has passed its limit.
func (s *Solver) Stopped() bool { return s.work > s.maxWork || s.ctx.Err() != nil }

// Solves reports whether a level draws the whole of a loop that obeys the puzzle's pearls.
func (s *Solver) Solves(p grid.Puzzle, answer grid.Loop, level Level) bool {
	s.load(p, answer)
	return s.climb(level)
}

// Unsolved returns, for each dot, the lines of the answer that Solves left undrawn.
func (s *Solver) Unsolved() []grid.Exits {
	unsolved := make([]grid.Exits, len(s.dots))
	for i, at := range s.dots {
		unsolved[i] = s.cells[at].answer() &^ s.cells[at].lines()
	}
	return unsolved
}

// Reach returns the least reach at which a rung solves a puzzle that it is known to solve.
func (s *Solver) Reach(p grid.Puzzle, answer grid.Loop, rung Rung) int {
	if rung != Hard && rung != Expert {
		return 0
	}
	s.load(p, answer)
	reach := 1
	// What a shorter reach has found, a longer one finds too, so the board is kept.
	for reach < Unlimited && !s.Stopped() && !s.climb(Level{Rung: rung, Reach: reach}) {
		reach++
	}
	return reach
}

// YieldsToOneLookAhead reports whether the medium rules solve a puzzle, either alone or
// after any one look-ahead within a reach.
func (s *Solver) YieldsToOneLookAhead(p grid.Puzzle, answer grid.Loop, reach int) bool {
	if s.Solves(p, answer, Level{Rung: Medium}) {
		return true
	}
	stuck := s.mark
	for _, c := range s.openEdges() {
		if s.refutes(&c, reach, false) {
			if s.accept(c.edge); s.closed {
				return true
			}
			s.undo(stuck)
		}
	}
	return false
}

// newPlan turns the loop rule on or off for a level, and returns its plan.
func (s *Solver) newPlan(level Level) plan {
	s.loopRule = level.Rung >= Medium
	return plan{level, worklist{reach: level.Reach}, worklist{reach: level.Reach, fork: true}}
}

// climb applies a level's rules until nothing changes, and reports whether the loop is whole.
func (s *Solver) climb(level Level) bool {
	p := s.newPlan(level)
	s.settle()
	for !s.closed {
		if !s.ascend(&p) {
			return false
		}
	}
	return true
}

// ascend settles at least one more edge by the cheapest what-if of a plan, and reports whether it could.
func (s *Solver) ascend(p *plan) bool {
	switch {
	case p.Rung < Hard || s.Stopped():
		return false
	case p.Glance:
		return s.glance(p.Reach)
	case Techniques[p.Rule].match == nil:
		return s.advance(&p.lookAheads) || p.Rung >= Expert && s.advance(&p.forks)
	case s.findNamed(&p.lookAheads, p.Rule):
		s.accept(s.step.edge)
		return true
	}
	return false
}

// advance settles one more edge by a worklist's kind of what-if, and reports whether it could.
func (s *Solver) advance(w *worklist) bool {
	w.update(&s.board)
	for i := range w.candidates {
		c := &w.candidates[i]
		if c.outcome == holds {
			continue
		}
		if s.refutes(c, w.reach, w.fork) {
			s.accept(c.edge)
			return true
		}
		if w.fork && s.Stopped() {
			break
		}
	}
	return false
}
