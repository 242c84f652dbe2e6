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
// the same recipe and seed give the same puzzle on any machine. Of a list of pictures it
// takes the first: see [Recipe.Turn].
func Generate(ctx context.Context, recipe Recipe, seed string) (Record, error) {
	recipe, err := recipe.Complete()
	if err != nil {
		return Record{}, err
	}
	recipe = recipe.Turn(0)
	if err := recipe.Feasible(); err != nil {
		return Record{}, err
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	made, ok := setter.Generate(ctx, solver, recipe.params(), seed)
	if !ok {
		return Record{}, cmp.Or(ctx.Err(), ErrExhausted)
	}
	record, err := prove(ctx, made.Puzzle, made.Answer)
	if err != nil {
		return Record{}, err
	}
	record.Theme = recipe.nameOf(made)
	if recipe.Basis == Density {
		record.Rating = Rating{Difficulty: recipe.Difficulty, Basis: Density, Effort: made.Rating.Effort}
	} else if record.rate(solver, made.Rating); record.Rating.Difficulty != recipe.Difficulty {
		return Record{}, fmt.Errorf("a new %s puzzle grades as %s, which is a fault in pearlbook", recipe.Difficulty, record.Rating.Difficulty)
	}
	return record.unlessDone(ctx)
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

// The names of the setter's symmetries and themes.
var (
	symmetryNames = []Symmetry{grid.Asymmetric: NoSymmetry, grid.HalfTurn: Rotate, grid.LeftRight: Mirror, grid.ColourSwap: Swap}
	themeNames    = []Theme{
		setter.NoTheme: "", setter.OnlyWhite: WhiteTheme, setter.OnlyBlack: BlackTheme,
		setter.Rosette: Rosette, setter.Motif: Motif, setter.Diagonals: Diagonals, setter.Mixed: Mixed,
	}
)

// longestWhatIf is the most lines that a what-if may hold, unless the recipe's reach is above the default.
var longestWhatIf = map[Difficulty]int{Hard: 8, Expert: 12}

func (r Recipe) params() setter.Params {
	params := setter.Params{
		Symmetry:    grid.Symmetry(slices.Index(symmetryNames, r.Symmetry)),
		Theme:       setter.Theme(slices.Index(themeNames, r.Theme)),
		Size:        grid.Size(r.Size),
		Level:       ladder.Level{Rung: ladder.Rung(slices.Index(rungNames, r.Difficulty)), Reach: r.Reach},
		Effort:      setter.EffortRange(r.Effort),
		Hamiltonian: r.Loop == Hamiltonian,
		Share:       r.CircleShare,
		ByDensity:   r.Basis == Density,
	}
	if r.Turns() > 0 {
		params.Picture = r.drawing().Pins(params.Size)
	}
	if r.Reach <= recipeDefaults[r.Difficulty].reach {
		params.Limits.Lines = longestWhatIf[r.Difficulty]
	}
	if rule, ok := ladder.Rules[r.Technique]; ok {
		// No loop can be drawn without the basic rules, which end with the dead end.
		params.Needs, params.Limits.Hardest, params.Level.Rule = 1<<rule, max(rule, ladder.DeadEnd), rule
	}
	return params
}

// nameOf returns what a record calls its theme, symmetry or drawing. A mixed theme names even a plain puzzle.
func (r Recipe) nameOf(made setter.Result) string {
	name := cmp.Or(r.drawingKey(), string(themeNames[made.Theme]))
	if name == "" && (made.Symmetry != grid.Asymmetric || r.Theme == Mixed) {
		return string(symmetryNames[made.Symmetry])
	}
	return name
}
