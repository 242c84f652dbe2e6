package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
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

// Grade does what [Solve] does, and rates the puzzle by deduction if it has one solution.
func Grade(ctx context.Context, p Puzzle) (Record, error) { return grade(ctx, p, false) }

// Explain does what [Grade] does, and adds the steps that solve the puzzle. Each step is of the
// simplest of the [Techniques] that applies, except that in a puzzle that needs forks, inside and
// outside or a shorter fork goes before a look-ahead of more than six lines. An unnamed look-ahead of up to six lines
// is the shortest that there is, and a longer one has no line to spare.
//
// For a puzzle with no solution, the steps lead to its [Contradiction], as far as look-aheads reach.
func Explain(ctx context.Context, p Puzzle) (Record, error) { return grade(ctx, p, true) }

func grade(ctx context.Context, p Puzzle, withSteps bool) (Record, error) {
	r, err := Solve(ctx, p)
	if err != nil {
		return Record{}, err
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	switch {
	case r.Verdict == Unique && withSteps:
		r.rate(solver, solver.Explain(p.grid, r.Loops[0].grid, r.keepSteps(r.Loops[0].grid)))
	case r.Verdict == Unique:
		r.rate(solver, solver.Explain(p.grid, r.Loops[0].grid, nil))
	case r.Verdict == NoSolution && withSteps:
		if breaks, at := solver.Contradict(p.grid, r.keepSteps(grid.NewLoop(p.grid.Size))); breaks != ladder.NoBreak {
			r.Contradiction = Contradiction{breakNames[breaks], newDot(at)}
			r.Steps = append([]Step(nil), r.Steps...) // nil if the pearls break a rule as they stand
		}
	}
	return r.unlessDone(ctx)
}

// Explained returns the record with the steps that [Explain] gives. It is quicker, since it takes
// the verdict on trust and leaves the rating as it is. The verdict must be [Unique].
func (r Record) Explained(ctx context.Context) (Record, error) {
	if r.Verdict != Unique || len(r.Loops) != 1 {
		return Record{}, errors.New("only a puzzle that is proved to have one solution can be explained")
	}
	if err := cmp.Or(r.validate(), r.Puzzle.Check(r.Loops[0])); err != nil {
		return Record{}, err
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	solver.ExplainWithin(r.Puzzle.grid, r.Loops[0].grid, ladder.Limits{}, r.keepSteps(r.Loops[0].grid))
	return r.unlessDone(ctx)
}

// keepSteps empties the record's steps, and returns the function that adds one of the solve of an answer.
func (r *Record) keepSteps(answer grid.Loop) func(*ladder.Step) {
	r.Steps = make([]Step, 0, answer.Dots()) // few solves have more steps than dots
	return func(step *ladder.Step) { r.Steps = append(r.Steps, newStep(answer, step)) }
}

// rate fills in a unique puzzle's rating by deduction, for which it measures the reach.
func (r *Record) rate(solver *ladder.Solver, rating ladder.Rating) {
	r.Rating = Rating{rungNames[rating.Rung], Deduction, solver.Reach(r.Puzzle.grid, r.Loops[0].grid, rating.Rung), rating.Effort}
}

// unlessDone returns the record, unless the context has stopped the solver that worked on it.
func (r Record) unlessDone(ctx context.Context) (Record, error) {
	if err := ctx.Err(); err != nil {
		return Record{}, err
	}
	return r, nil
}
