package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/setter"
)

// ErrExhausted means that Generate spent its budget without meeting the recipe.
// Another seed may do better, but most often the recipe asks for too much.
var ErrExhausted = errors.New("no puzzle of this recipe was found")

// Generate makes a puzzle by a recipe, proves it unique and rates it. Within one release,
// the same recipe and seed give the same puzzle on any machine.
func Generate(ctx context.Context, recipe Recipe, seed string) (Record, error) {
	recipe, err := recipe.Complete()
	if err != nil {
		return Record{}, err
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	puzzle, answer, ok := setter.Set(ctx, solver, recipe.params(), seed)
	if !ok {
		return Record{}, cmp.Or(ctx.Err(), ErrExhausted)
	}
	record, err := prove(ctx, puzzle, answer)
	if err != nil {
		return Record{}, err
	}
	rating := solver.Rate(puzzle, answer)
	record.Rating = Rating{Difficulty: recipe.Difficulty, Basis: recipe.Basis, Effort: rating.Effort}
	if recipe.Basis == Deduction {
		record.Rating.Reach = solver.Reach(puzzle, answer, rating.Rung)
	}
	switch graded := rungNames[rating.Rung]; {
	case ctx.Err() != nil:
		return Record{}, ctx.Err()
	case recipe.Basis == Deduction && graded != recipe.Difficulty:
		return Record{}, fmt.Errorf("a new %s puzzle grades as %s, which is a fault in pearlbook", recipe.Difficulty, graded)
	}
	return record, nil
}

// prove has the counter confirm, with no help from the ladder, that the answer is the only one.
func prove(ctx context.Context, puzzle grid.Puzzle, answer grid.Loop) (Record, error) {
	record, err := Solve(ctx, Puzzle{puzzle})
	switch {
	case err != nil:
		return Record{}, err
	case record.Verdict == OutOfBudget:
		return Record{}, ErrExhausted
	case record.Verdict != Unique || !slices.Equal(record.Loops[0].grid.Exits, answer.Exits):
		return Record{}, errors.New("a new puzzle failed its proof, which is a fault in pearlbook")
	}
	return record, nil
}

func (r Recipe) params() setter.Params {
	return setter.Params{
		Symmetry:    map[Symmetry]grid.Symmetry{Rotate: grid.HalfTurn, Mirror: grid.LeftRight}[r.Symmetry],
		Size:        grid.Size(r.Size),
		Level:       ladder.Level{Rung: ladder.Rung(slices.Index(rungNames, r.Difficulty)), Reach: r.Reach},
		Hamiltonian: r.Loop == Hamiltonian,
		Share:       r.CircleShare,
		ByDensity:   r.Basis == Density,
	}
}
