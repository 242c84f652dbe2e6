package engine

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestCompleteFillsInTheDefaults(t *testing.T) {
	for given, want := range map[Recipe]Recipe{
		{Difficulty: Easy}:                   {Easy, Size{8, 8}, 0, NoSymmetry, Winding, 0, Deduction},
		{Difficulty: Medium}:                 {Medium, Size{10, 10}, 0, NoSymmetry, Winding, 0, Deduction},
		{Difficulty: Hard}:                   {Hard, Size{12, 12}, 3, NoSymmetry, Winding, 0, Deduction},
		{Difficulty: Expert}:                 {Expert, Size{12, 12}, 4, NoSymmetry, Winding, 0, Deduction},
		{Difficulty: Easy, Basis: Density}:   {Easy, Size{8, 8}, 0, NoSymmetry, Hamiltonian, 0.40, Density},
		{Difficulty: Medium, Basis: Density}: {Medium, Size{10, 10}, 0, NoSymmetry, Hamiltonian, 0.33, Density},
		{Difficulty: Hard, Basis: Density}:   {Hard, Size{12, 12}, 0, NoSymmetry, Hamiltonian, 0.27, Density},
		{Difficulty: Expert, Basis: Density}: {Expert, Size{12, 12}, 0, NoSymmetry, Hamiltonian, 0, Density},
	} {
		if got, err := given.Complete(); got != want || err != nil {
			t.Errorf("%v: got %v and error %v, want %v", given, got, err, want)
		}
	}
}

func TestABadRecipeNamesItsKeyAndARemedy(t *testing.T) {
	for _, c := range []struct {
		recipe    Recipe
		key, hint string
	}{
		{Recipe{}, "difficulty", "easy, medium, hard and expert"},
		{Recipe{Difficulty: Beyond}, "difficulty", "easy, medium, hard and expert"},
		{Recipe{Difficulty: Easy, Symmetry: "spin"}, "symmetry", "none, rotate and mirror"},
		{Recipe{Difficulty: Easy, Size: Size{4, 9}}, "size", "from 5 to 40"},
		{Recipe{Difficulty: Easy, Size: Size{9, 41}}, "size", "from 5 to 40"},
		{Recipe{Difficulty: Easy, Size: Size{8, 9}, Loop: Hamiltonian}, "size", "Use 8x10"},
		{Recipe{Difficulty: Hard, Reach: -1}, "reach", "from 1 to 80"},
		{Recipe{Difficulty: Medium, Reach: 2}, "reach", "Remove reach"},
		{Recipe{Difficulty: Hard, Reach: 2, Basis: Density}, "reach", "rate by deduction"},
		{Recipe{Difficulty: Hard, CircleShare: 30}, "circle_share", "such as 0.3"},
		{Recipe{Difficulty: Hard, CircleShare: math.NaN()}, "circle_share", "such as 0.3"},
	} {
		_, err := c.recipe.Complete()
		if fault, ok := errors.AsType[*RecipeError](err); !ok || fault.Key != c.key || !strings.Contains(fault.Hint, c.hint) {
			t.Errorf("%v: got %#v, want the key %s and the hint %q", c.recipe, err, c.key, c.hint)
		}
	}
}
