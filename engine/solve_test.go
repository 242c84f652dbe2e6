package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func puzzleToSolve(t *testing.T, drawing string) Puzzle {
	t.Helper()
	p, err := NewPuzzle(strings.Fields(drawing)...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSolveGivesAVerdictAndItsLoops(t *testing.T) {
	for _, c := range []struct {
		drawing string
		verdict Verdict
		loops   []string
	}{
		{"w.. ... ...", NoSolution, nil},
		{".. ..", Unique, []string{"6c 39"}},
		{"b.. ... ..b", Unique, []string{"6ac 505 3a9"}},
		{"b.. ... ...", Ambiguous, []string{"6ac 505 3a9", "6ac 569 390"}},
	} {
		record, err := Solve(t.Context(), puzzleToSolve(t, c.drawing))
		var loops []string
		for _, loop := range record.Loops {
			loops = append(loops, strings.Join(loop.Rows(), " "))
		}
		slices.Sort(loops)
		if err != nil || record.Verdict != c.verdict || !slices.Equal(loops, c.loops) || record.SearchNodes < 1 {
			t.Errorf("%s: got verdict %d, loops %q, %d nodes and error %v; want verdict %d and loops %q",
				c.drawing, record.Verdict, loops, record.SearchNodes, err, c.verdict, c.loops)
		}
	}
}

// Some budgets run out between the first loop and the second, which must not pass for unique.
func TestSolveProvesNothingOnceItsBudgetIsSpent(t *testing.T) {
	p := puzzleToSolve(t, "b... .... .... ....")
	for budget := 0; ; budget++ {
		record, err := solveWithin(t.Context(), p, budget)
		if record.Verdict == Ambiguous && budget > 0 {
			return
		}
		if err != nil || record.Verdict != OutOfBudget || record.Loops != nil {
			t.Fatalf("budget %d: got verdict %d, %d loops and error %v", budget, record.Verdict, len(record.Loops), err)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, puzzleToSolve(t, "b.. ... ..b")); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the cancellation", err)
	}
}

func TestSolveRefusesTheZeroPuzzle(t *testing.T) {
	if _, err := Solve(t.Context(), Puzzle{}); err == nil || !strings.Contains(err.Error(), "0x0") {
		t.Errorf("got error %v, want one that names the size", err)
	}
}
