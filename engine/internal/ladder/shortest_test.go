package ladder_test

import (
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// searchedLines is the length up to which a look-ahead is promised to be the shortest.
const searchedLines = 6

// breaksWithin reports whether a rule breaks after any choice of so many forced lines.
func (b *plain) breaksWithin(lines int) bool {
	if lines < 0 {
		return false
	}
	var forced []fact
	crossed := b.clone()
	crossed.may = func(f fact) bool {
		if f.line && !slices.Contains(forced, f) {
			forced = append(forced, f)
		}
		return !f.line
	}
	if !crossed.settle(ladder.Medium) {
		return true
	}
	crossed.may = b.may
	return slices.ContainsFunc(forced, func(f fact) bool { return crossed.with(f).breaksWithin(lines - 1) })
}

// hasLookAheadOf reports whether some assumption is refuted by so many lines, its own included.
func (b *plain) hasLookAheadOf(lines int) bool {
	return slices.ContainsFunc(b.assumptions(), func(f fact) bool {
		if _, holds := b.suppose(f); holds {
			return false
		}
		return b.with(f).breaksWithin(lines - asInt(f.line))
	})
}

func asInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestNoShorterLookAheadIsAvailable(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	visited := 0
	eachWhatIf(t, unique(t, grid.Size{Cols: 8, Rows: 8}, 5), func(s sample, board *plain, step numbered) {
		if step.Rule.Rung() == ladder.Hard && step.Rule != ladder.LookAhead {
			return
		}
		visited++
		fewer := min(length(*step.WhatIf)-1, searchedLines)
		if step.Rule == ladder.Fork {
			fewer = searchedLines
		}
		if board.hasLookAheadOf(fewer) {
			t.Errorf("%v is explained by %+v, though a look-ahead of %d lines would do", s, *step.WhatIf, fewer)
		}
	})
	if visited < 20 {
		t.Errorf("the samples have only %d what-ifs", visited)
	}
}

func TestALookAheadNeedsEveryLineThatItShows(t *testing.T) {
	t.Parallel()
	eachWhatIf(t, unique(t, grid.Size{Cols: 8, Rows: 8}, rounds(10)), func(s sample, board *plain, step numbered) {
		if step.Rule != ladder.LookAhead {
			return
		}
		for i, line := range step.WhatIf.Lines {
			without := *step.WhatIf
			without.Lines = slices.Delete(slices.Clone(without.Lines), i, i+1)
			if board.breaks(without) {
				t.Errorf("%v is explained by %+v, which does not need %v", s, *step.WhatIf, line)
			}
		}
	})
}

func TestAForkGoesBeforeALongerLookAheadOnlyWhereForksAreNeeded(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	solver, early, long := newSolver(t), 0, 0
	eachWhatIf(t, unique(t, grid.Size{Cols: 9, Rows: 9}, 12), func(s sample, board *plain, step numbered) {
		hard := solver.Solves(s.Puzzle, s.answer, ladder.Level{Rung: ladder.Hard, Reach: ladder.Unlimited})
		switch {
		case step.Rule == ladder.Fork && hard:
			t.Errorf("%v is hard, but is explained by the fork %+v", s, *step.WhatIf)
		case step.Rule == ladder.Fork && board.canAdvance(ladder.Hard):
			early++
		case hard && length(*step.WhatIf) > searchedLines:
			long++
		}
	})
	if early == 0 || long == 0 {
		t.Errorf("%d forks went before a look-ahead and hard puzzles had %d long look-aheads, want some of each", early, long)
	}
}
