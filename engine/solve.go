package engine

import (
	"context"
	"fmt"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
)

// Solve counts a puzzle's solutions, up to two, and fills in the record's Verdict, Loops
// and SearchNodes. Each loop is confirmed by the plain rules. A puzzle with no solution,
// with several, or too hard for the search's budget is a [Verdict], not an error.
func Solve(ctx context.Context, p Puzzle) (Record, error) {
	return solveWithin(ctx, p, counter.Budget)
}

func solveWithin(ctx context.Context, p Puzzle, budget int) (Record, error) {
	if err := p.grid.Validate(); err != nil {
		return Record{}, err
	}
	result, err := counter.Count(ctx, p.grid, budget)
	if err != nil {
		return Record{}, err
	}
	record := Record{Puzzle: p, Verdict: OutOfBudget, SearchNodes: result.Nodes}
	if result.Exhausted {
		return record, nil
	}
	for _, loop := range result.Loops {
		if err := grid.Check(p.grid, loop); err != nil {
			return Record{}, fmt.Errorf("the search found a false solution, which is a fault in pearlbook: %w", err)
		}
		record.Loops = append(record.Loops, Loop{loop})
	}
	record.Verdict = [...]Verdict{NoSolution, Unique, Ambiguous}[len(record.Loops)]
	return record, nil
}
