package main

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/engine"
)

// recipeFlags are the recipe keys of a spec's section, as flags.
type recipeFlags struct {
	engine.Recipe
	sides engine.Size // from --cols and --rows
}

func (f *recipeFlags) addTo(cmd *cobra.Command) {
	f.Difficulty, f.Symmetry, f.Basis = engine.Medium, engine.NoSymmetry, engine.Deduction
	flags := cmd.Flags()
	addChoiceFlag(cmd, &f.Difficulty, "difficulty", "the `LEVEL`:", engine.Easy, engine.Medium, engine.Hard, engine.Expert)
	flags.Func("size", "the board, as `COLSxROWS` or one side (default 8 for easy, 10 for medium, else 12)", f.setSize)
	completeFlag(cmd, "size", "6x6", "8x8", "10x10", "12x12", "15x15", "20x20", "25x25")
	addNumberFlag(cmd, &f.sides.Cols, "cols", "`N` columns, with --rows in place of --size")
	addNumberFlag(cmd, &f.sides.Rows, "rows", "`N` rows, with --cols in place of --size")
	addNumberFlag(cmd, &f.Reach, "reach", "a look-ahead sees `N` dots far (default 3 for hard, 4 for expert)")
	addChoiceFlag(cmd, &f.Symmetry, "symmetry", "the pearls' `KIND` of symmetry:", engine.NoSymmetry, engine.Rotate, engine.Mirror)
	addChoiceFlag(cmd, &f.Loop, "loop", "the `KIND` of loop:", engine.Winding, engine.Hamiltonian)
	cmd.Flag("loop").DefValue = "winding; by density, hamiltonian"
	flags.Func("circle-share", "stop thinning when this `SHARE` of the dots holds a pearl, such as 0.3", f.setShare)
	completeFlag(cmd, "circle-share")
	addChoiceFlag(cmd, &f.Basis, "rating-basis", "the `BASIS` of the difficulty:", engine.Deduction, engine.Density)
}

func (f *recipeFlags) setSize(text string) (err error) {
	if f.Size, err = book.ParseSize(text); err != nil {
		return errors.New("give columns x rows, such as 12x8, or one number for a square")
	}
	return nil
}

func (f *recipeFlags) setShare(text string) (err error) {
	if f.CircleShare, err = strconv.ParseFloat(text, 64); err != nil || f.CircleShare == 0 {
		return errors.New("give a share such as 0.3")
	}
	return nil
}

// complete returns the recipe with its defaults, or what is wrong with the flags.
func (f *recipeFlags) complete() (engine.Recipe, error) {
	recipe := f.Recipe
	size := engine.Size{Cols: cmp.Or(f.sides.Cols, f.Size.Cols), Rows: cmp.Or(f.sides.Rows, f.Size.Rows)}
	switch {
	case f.Size != engine.Size{} && size != f.Size:
		return recipe, usagef("--size is %s, but --cols and --rows make it %s\n  Give either --size, or --cols and --rows.", f.Size, size)
	case (size.Cols == 0) != (size.Rows == 0):
		return recipe, usagef("--cols and --rows go together, and only one is given\n  Add the other, or use --size.")
	}
	recipe.Size = size
	recipe, err := recipe.Complete()
	if fault, ok := errors.AsType[*engine.RecipeError](err); ok {
		return recipe, usagef("--%s: %s\n  %s", strings.ReplaceAll(fault.Key, "_", "-"), fault.Message, fault.Hint)
	}
	return recipe, err
}
