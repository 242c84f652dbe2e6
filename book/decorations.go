package book

import (
	"context"
	"fmt"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
)

var (
	ornamentRecipe = engine.Recipe{Difficulty: engine.Medium, Size: engine.Size{Cols: 11, Rows: 7}, Symmetry: engine.Mirror}
	// The cover's loop visits every dot, so that it fills its square.
	coverRecipe = engine.Recipe{Difficulty: engine.Easy, Size: engine.Size{Cols: 8, Rows: 8}, Loop: engine.Hamiltonian}
)

const coverCandidates = 24

// addDecorations makes the puzzles that are printed solved, and so must be none of the book's own.
func (b *Book) addDecorations(ctx context.Context, seed string, generator batch.Generator) (err error) {
	if b.Ornaments, err = decorations(ctx, generator, ornamentRecipe, seed, 1); err != nil {
		return fmt.Errorf("making the ornaments: %w", err)
	}
	candidates, err := decorations(ctx, generator, coverRecipe, seed, coverCandidates)
	if err != nil {
		return fmt.Errorf("making the cover's puzzle: %w", err)
	}
	best := slices.MaxFunc(candidates, func(a, b engine.Record) int { return coverScore(a) - coverScore(b) })
	b.CoverPuzzles = map[string]engine.Record{"": best}
	return nil
}

func decorations(ctx context.Context, generator batch.Generator, recipe engine.Recipe, seed string, count int) (made []engine.Record, err error) {
	if recipe, err = recipe.Complete(); err != nil {
		return nil, err
	}
	order := batch.Order{Recipe: recipe, Seed: fmt.Sprintf("%q decoration", seed), End: count}
	err = generator.Run(ctx, []batch.Order{order}, func(_ int, r engine.Record) error {
		made = append(made, r)
		return nil
	})
	return made, err
}

// coverScore favours a loop that turns often, with pearls of both colours.
func coverScore(r engine.Record) int {
	const perPairOfPearls = 4
	path, turns, pearls := r.Loops[0].Path(), 0, map[engine.Pearl]int{}
	for i, dot := range path {
		if beyond := path[(i+2)%len(path)]; beyond.Row != dot.Row && beyond.Col != dot.Col {
			turns++
		}
		pearls[r.Puzzle.At(dot)]++
	}
	return turns + perPairOfPearls*min(pearls[engine.White], pearls[engine.Black])
}
