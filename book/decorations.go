package book

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

var (
	ornamentRecipe = engine.Recipe{Difficulty: engine.Medium, Size: engine.Size{Cols: 11, Rows: 7}, Symmetry: engine.Mirror}
	// The cover's loop visits every dot, so that it fills its square.
	coverRecipe = engine.Recipe{Difficulty: engine.Easy, Size: engine.Size{Cols: 8, Rows: 8}, Loop: engine.Hamiltonian}
)

const (
	coverCandidates = 24
	maxOrnaments    = 100 // the sections of a book that has more share them
)

// addDecorations makes the puzzles that are printed solved, and so must be none of the book's own.
func (b *Book) addDecorations(ctx context.Context, seed string, generator batch.Generator) error {
	wanted := []Section{{Count: min(1+len(b.Sections), maxOrnaments), Recipe: ornamentRecipe}, {Count: coverCandidates, Recipe: coverRecipe}}
	askers := map[string]spec.Edition{} // the first edition whose cover has each picture
	for _, e := range b.Editions {
		if e.Cover == nil || slices.ContainsFunc(wanted, func(s Section) bool { return s.Recipe.Picture == e.Cover.Picture }) {
			continue
		}
		recipe, err := engine.Recipe{Difficulty: engine.Medium, Picture: e.Cover.Picture}.Complete()
		if err != nil {
			return e.Blame(fmt.Errorf("the cover's picture: %w", err))
		}
		wanted, askers[recipe.Picture] = append(wanted, Section{Count: 1, Recipe: recipe}), e
	}
	made, err := deal(ctx, generator, fmt.Sprintf("%q decoration", seed), wanted)
	if short, ok := errors.AsType[*batch.ShortError](err); ok && short.Recipe.Picture != "" {
		failure := errors.New("found no new puzzle that draws the cover's picture")
		return askers[short.Recipe.Picture].Blame(withRemedy(failure, "Choose another picture, or draw it as a thinner outline."))
	}
	if err != nil {
		return err
	}
	b.Ornaments, b.CoverPuzzles = made[0], map[string]engine.Record{}
	for i, s := range wanted[1:] {
		b.CoverPuzzles[s.Recipe.Picture] = slices.MaxFunc(made[1+i], func(a, b engine.Record) int { return coverScore(a) - coverScore(b) })
	}
	return nil
}

// coverScore favours a loop that turns often, with pearls of both colours.
func coverScore(r engine.Record) int {
	const perPairOfPearls = 4
	path, pearls := r.Loops[0].Path(), map[engine.Pearl]int{}
	for _, dot := range path {
		pearls[r.Puzzle.At(dot)]++
	}
	return len(teach.Corners(path)) + perPairOfPearls*min(pearls[engine.White], pearls[engine.Black])
}
