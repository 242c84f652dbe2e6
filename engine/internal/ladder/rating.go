package ladder

import (
	"cmp"
	"math"
	"slices"

	"pearlbook/engine/internal/grid"
)

// Rating is what the explained solve shows about a puzzle.
type Rating struct {
	Rung   Rung
	Effort float64 // the work for each ten dots of the board, to one decimal
	Uses   RuleSet
	Stalls []Stall

	// StoppedAt is the dot, by number, of a step that the limits refused. It is -1 if there was
	// none, or if every step that they allow had been taken and no other was looked for.
	StoppedAt int
}

// A Stall is a step above the medium rung, at which a solver has to stop and think.
type Stall struct {
	Rule Rule
	Dot  int // the main one of its focus, by number
	Wins int // the lines that it and the steps after it draw, up to the next stall
}

// Named reports whether the stall is a pattern that a solver can learn to know by sight.
func (s Stall) Named() bool { return s.Rule < LookAhead }

// What a step costs a solver, in easy steps: so much for its rung, and so much for each line of its what-if.
var workByRung = [...]int{Easy: 1, Medium: 5, Hard: 10, Expert: 50, Beyond: 200}

const workPerLine = 3

// Limits says which steps a solve may take. A zero field is no limit.
type Limits struct {
	Hardest Rule
	Lines   int // in one what-if
}

// Explain grades a puzzle that has one solution, by always taking the simplest step.
// It gives each step to visit, unless that is nil. A step lasts only for the visit.
func (s *Solver) Explain(p grid.Puzzle, answer grid.Loop, visit func(*Step)) Rating {
	rating, _ := s.ExplainWithin(p, answer, Limits{}, visit)
	// Inside and outside is no rule of the ladder, so a puzzle that it spared a search still lies beyond.
	if rating.Rung == Expert && rating.Uses.Has(InOut) {
		s.load(p, answer)
		// Near forks go first, which are far quicker.
		if !slices.ContainsFunc(forkReaches[:], func(reach int) bool { return s.climb(Level{Rung: Expert, Reach: reach}) }) {
			rating.Rung = Beyond
		}
	}
	return rating
}

// ExplainWithin is like Explain, but its rung is right only for a puzzle that does not lie beyond expert. It reports false
// if the solve comes to a step past the limits. [Solver.Unsolved] then tells what it had yet to draw.
func (s *Solver) ExplainWithin(p grid.Puzzle, answer grid.Loop, limits Limits, visit func(*Step)) (Rating, bool) {
	s.startExplaining(p, answer)
	return s.explain(limits, visit), s.closed
}

// Contradict visits the steps that lead a puzzle with no solution to break a rule, and returns how and where.
// With no answer to go by, its look-aheads suppose only lines. If those do not suffice, it returns NoBreak.
func (s *Solver) Contradict(p grid.Puzzle, visit func(*Step)) (Break, Dot) {
	s.startExplaining(p, grid.NewLoop(p.Size))
	s.needs = Hard // so that no fork replaces a long look-ahead
	s.explain(Limits{Hardest: LookAhead}, visit)
	switch {
	case s.closed && s.pieces > 1:
		return EarlyLoop, s.step.focus[0]
	case s.closed || s.firstBroken == nowhere:
		return NoBreak, nowhere
	}
	return breakAt[s.cells[s.firstBroken].pearl()], s.firstBroken
}

// explain takes steps until the loop closes, a rule breaks or the limits allow no more.
func (s *Solver) explain(limits Limits, visit func(*Step)) Rating {
	limits = Limits{cmp.Or(limits.Hardest, Search), cmp.Or(limits.Lines, math.MaxInt)}
	r, work := Rating{StoppedAt: -1}, 0
	for !s.closed && s.firstBroken == nowhere && s.findSimplest(limits.Hardest) {
		row, col := s.step.focus[0].Place()
		rule, lines, number := s.step.Rule, s.step.WhatIf.cost().lines(), row*s.size.Cols+col
		if rule > limits.Hardest || lines > limits.Lines {
			r.StoppedAt = number
			break
		}
		s.take()
		r.Rung, r.Uses = max(r.Rung, rule.Rung()), r.Uses|1<<rule
		work += workByRung[rule.Rung()] + workPerLine*lines
		if rule.Rung() > Medium {
			r.Stalls = append(r.Stalls, Stall{Rule: rule, Dot: number})
		}
		if r.Stalls != nil {
			r.Stalls[len(r.Stalls)-1].Wins += len(s.step.Lines)
		}
		if visit != nil {
			visit(&s.step)
		}
	}
	tenths := (100*work + len(s.dots)/2) / len(s.dots)
	r.Effort = float64(tenths) / 10
	return r
}
