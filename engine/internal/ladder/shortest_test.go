package ladder_test

import (
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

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

// eachLookAhead visits the unnamed look-aheads of some puzzles, with the board as it then stands.
func eachLookAhead(t *testing.T, visit func(sample, *plain, ladder.WhatIf)) {
	solver, visited := newSolver(t), 0
	for _, s := range unique(t, grid.Size{Cols: 8, Rows: 8}, 10) {
		_, steps := solver.Explain(s.Puzzle, s.answer)
		board := newPlain(s.Puzzle)
		for _, step := range steps {
			if step.Rule == ladder.LookAhead {
				visit(s, board, *step.WhatIf)
				visited++
			}
			board.decideAll(board.claims(step))
		}
	}
	if visited < 50 {
		t.Errorf("the samples have only %d look-aheads", visited)
	}
}

func TestNoShorterLookAheadIsAvailable(t *testing.T) {
	t.Parallel()
	const searchedLines = 6
	eachLookAhead(t, func(s sample, board *plain, w ladder.WhatIf) {
		if fewer := min(len(w.Lines)+asInt(w.AsLine)-1, searchedLines); board.hasLookAheadOf(fewer) {
			t.Errorf("%v is explained by %+v, though %d lines would do", s, w, fewer)
		}
	})
}

func TestALookAheadNeedsEveryLineThatItShows(t *testing.T) {
	t.Parallel()
	eachLookAhead(t, func(s sample, board *plain, w ladder.WhatIf) {
		for i, line := range w.Lines {
			without := w
			without.Lines = slices.Delete(slices.Clone(w.Lines), i, i+1)
			if board.breaks(without) {
				t.Errorf("%v is explained by %+v, which does not need %v", s, w, line)
			}
		}
	})
}
