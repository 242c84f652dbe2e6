package engine

import (
	"context"

	"pearlbook/engine/internal/ladder"
)

// Grade does what [Solve] does, and rates the puzzle by deduction if it has one solution.
func Grade(ctx context.Context, p Puzzle) (Record, error) {
	return grade(ctx, p, func(s *ladder.Solver, r *Record) ladder.Rating {
		return s.Rate(p.grid, r.Loops[0].grid)
	})
}

// Explain does what [Grade] does, and adds the steps that solve the puzzle. Each step is
// the simplest one available. A look-ahead of up to six lines is the shortest, unless one
// that solvers know by name comes first, and a longer one has no line to spare.
func Explain(ctx context.Context, p Puzzle) (Record, error) {
	return grade(ctx, p, func(s *ladder.Solver, r *Record) ladder.Rating {
		rating, steps := s.Explain(p.grid, r.Loops[0].grid)
		r.Steps = make([]Step, len(steps))
		for i, step := range steps {
			r.Steps[i] = newStep(p.grid, step)
		}
		return rating
	})
}

func grade(ctx context.Context, p Puzzle, rate func(*ladder.Solver, *Record) ladder.Rating) (Record, error) {
	record, err := Solve(ctx, p)
	if err != nil || record.Verdict != Unique {
		return record, err
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	rating := rate(solver, &record)
	reach := solver.Reach(p.grid, record.Loops[0].grid, rating.Rung)
	if err := ctx.Err(); err != nil {
		return Record{}, err
	}
	record.Rating = Rating{Difficulty: rungNames[rating.Rung], Basis: Deduction, Reach: reach, Effort: rating.Effort}
	return record, nil
}
