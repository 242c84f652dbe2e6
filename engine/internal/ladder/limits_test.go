package ladder_test

import (
	"reflect"
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

func TestARatingTellsTheRulesAndKeepsToLimits(t *testing.T) {
	t.Parallel()
	solver := newSolver(t)
	for _, s := range unique(t, grid.Size{Cols: 8, Rows: 8}, rounds(8)) {
		rating, steps := explained(solver, s)
		var uses ladder.RuleSet
		longest, hardest := 0, ladder.Rule(0)
		for _, step := range steps {
			uses, hardest = uses|1<<step.Rule, max(hardest, step.Rule)
			if step.WhatIf != nil {
				longest = max(longest, length(*step.WhatIf))
			}
		}
		if rating.Uses != uses || !rating.Uses.Has(hardest) || rating.Uses.Has(hardest+1) {
			t.Errorf("%v is rated %+v, want the rules %b", s, rating, uses)
		}
		if within, ok := solver.ExplainWithin(s.Puzzle, s.answer, ladder.Limits{Hardest: hardest, Lines: longest}, nil); !ok || !reflect.DeepEqual(within, rating) {
			t.Errorf("%v is rated %+v within its own limits, want %+v", s, within, rating)
		}
		if _, ok := solver.ExplainWithin(s.Puzzle, s.answer, ladder.Limits{Hardest: hardest - 1}, nil); ok {
			t.Errorf("%v is solved without %s", s, ladder.Techniques[hardest].Name)
		}
		if longest > 1 {
			first := steps[slices.IndexFunc(steps, func(step numbered) bool { return step.WhatIf != nil && length(*step.WhatIf) == longest })]
			if within, ok := solver.ExplainWithin(s.Puzzle, s.answer, ladder.Limits{Lines: longest - 1}, nil); ok || within.StoppedAt != first.Focus[0] {
				t.Errorf("%v is rated %+v within %d lines, want a stop at %d", s, within, longest-1, first.Focus[0])
			}
		}
	}
}

func TestALevelWithANamedRuleSolvesWhatTheExplainedSolveDoesUpToIt(t *testing.T) {
	t.Parallel()
	solver, outcomes := newSolver(t), map[bool]int{}
	for _, s := range unique(t, grid.Size{Cols: 7, Rows: 7}, rounds(12)) {
		for rule := ladder.ClosesEarly + 1; rule < ladder.LookAhead; rule++ {
			_, want := solver.ExplainWithin(s.Puzzle, s.answer, ladder.Limits{Hardest: rule}, nil)
			level := ladder.Level{Rung: ladder.Hard, Reach: ladder.Unlimited, Rule: rule}
			if outcomes[want]++; solver.Solves(s.Puzzle, s.answer, level) != want {
				t.Errorf("%+v solves %v: %v, want %v", level, s, !want, want)
			}
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the samples all have the same outcome: %v", outcomes)
	}
}

func TestASolverStopsAfterItsWork(t *testing.T) {
	s, unlimited, limited := drawn(t, beyondForks), newSolver(t), newSolver(t)
	unlimited.Explain(s.Puzzle, s.answer, nil)
	all := unlimited.Work()
	limited.StopAfter(all / 4)
	if _, ok := limited.ExplainWithin(s.Puzzle, s.answer, ladder.Limits{}, nil); ok || !limited.Stopped() || unlimited.Stopped() || limited.Work() > all/2 {
		t.Errorf("with a quarter of the %d units of work it did %d, and finished: %v", all, limited.Work(), ok)
	}
}
