package engine

import (
	"cmp"
	"fmt"
	"slices"

	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
	phrase "pearlbook/internal/english"
)

// Difficulty is the lowest rung of the ladder of rules that solves a puzzle.
type Difficulty string

// The rungs, from the lowest. Each includes those below it.
const (
	Easy   Difficulty = "easy"   // local rules
	Medium Difficulty = "medium" // never close the loop early
	Hard   Difficulty = "hard"   // look-aheads
	Expert Difficulty = "expert" // forks
	Beyond Difficulty = "beyond" // search; a recipe cannot ask for it
)

var rungNames = []Difficulty{
	ladder.Easy: Easy, ladder.Medium: Medium, ladder.Hard: Hard, ladder.Expert: Expert, ladder.Beyond: Beyond,
}

// Difficulties returns every rung, from [Easy] up to [Beyond].
func Difficulties() []Difficulty { return slices.Clone(rungNames) }

// Basis is what a difficulty is judged by.
type Basis string

// The two bases.
const (
	Deduction Basis = "deduction" // the ladder of rules
	Density   Basis = "density"   // the share of dots with a pearl, which is only a proxy
)

// Symmetry is a symmetry of the pearls' positions.
type Symmetry string

// The symmetries.
const (
	NoSymmetry Symmetry = "none"
	Rotate     Symmetry = "rotate" // a half turn
	Mirror     Symmetry = "mirror" // left to right
)

// LoopKind is the way that an answer's loop is built.
type LoopKind string

// The kinds of loop.
const (
	Winding     LoopKind = "winding"     // leaves some dots out, and fits any size
	Hamiltonian LoopKind = "hamiltonian" // visits every dot, and needs even sides
)

// Recipe says what kind of puzzle to generate. Only Difficulty is required.
type Recipe struct {
	Difficulty  Difficulty
	Size        Size     // by default 8x8 for Easy, 10x10 for Medium, and else 12x12
	Reach       int      // how many dots far a look-ahead may see; by default 3 for Hard and 4 for Expert
	Symmetry    Symmetry // by default NoSymmetry
	Loop        LoopKind // by default Winding, or Hamiltonian under Density
	CircleShare float64  // thinning stops when this share of the dots holds a pearl
	Basis       Basis    // by default Deduction
}

// RecipeError says why a recipe cannot be used.
type RecipeError struct {
	Key     string // the spec key at fault, such as "circle_share"
	Message string
	Hint    string
}

// Error returns the message and the hint on one line.
func (e *RecipeError) Error() string { return e.Message + ". " + e.Hint }

const (
	minGeneratedSide = 5
	maxGeneratedSide = loops.MaxSide
	maxReach         = 2 * maxGeneratedSide
	minCircleShare   = 0.1
	maxCircleShare   = 0.6
)

var recipeDefaults = map[Difficulty]struct {
	side, reach  int
	densityShare float64
}{
	Easy:   {8, 0, 0.40},
	Medium: {10, 0, 0.33},
	Hard:   {12, 3, 0.27},
	Expert: {12, 4, 0},
}

// Complete returns the recipe with every default filled in, so that two recipes
// that mean the same are equal. Its error is a [*RecipeError].
func (r Recipe) Complete() (Recipe, error) {
	defaults := recipeDefaults[r.Difficulty]
	r.Size = cmp.Or(r.Size, Size{defaults.side, defaults.side})
	r.Symmetry = cmp.Or(r.Symmetry, NoSymmetry)
	r.Basis = cmp.Or(r.Basis, Deduction)
	if r.Basis == Density {
		r.Loop = cmp.Or(r.Loop, Hamiltonian)
		r.CircleShare = cmp.Or(r.CircleShare, defaults.densityShare)
	} else {
		r.Loop = cmp.Or(r.Loop, Winding)
		r.Reach = cmp.Or(r.Reach, defaults.reach)
	}
	if err := cmp.Or(r.checkNames(), r.checkSize(), r.checkReach(), r.checkShare()); err != nil {
		return Recipe{}, err
	}
	return r, nil
}

var recipeChoices = map[string][]string{
	"difficulty":   words(Easy, Medium, Hard, Expert),
	"symmetry":     words(NoSymmetry, Rotate, Mirror),
	"loop":         words(Winding, Hamiltonian),
	"rating_basis": words(Deduction, Density),
}

// RecipeChoices returns the words that a recipe key such as "symmetry" takes, or nil if it takes other values.
func RecipeChoices(key string) []string { return slices.Clone(recipeChoices[key]) }

func words[T ~string](values ...T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}

func (r Recipe) checkNames() *RecipeError {
	return cmp.Or(oneOf("difficulty", r.Difficulty), oneOf("symmetry", r.Symmetry), oneOf("loop", r.Loop), oneOf("rating_basis", r.Basis))
}

func oneOf[T ~string](key string, value T) *RecipeError {
	choices := recipeChoices[key]
	if slices.Contains(choices, string(value)) {
		return nil
	}
	return &RecipeError{key, fmt.Sprintf("unknown %s %q", key, value), phrase.Choices(string(value), choices)}
}

func (r Recipe) checkSize() *RecipeError {
	cols, rows := r.Size.Cols, r.Size.Rows
	switch {
	case min(cols, rows) < minGeneratedSide || max(cols, rows) > maxGeneratedSide:
		return &RecipeError{"size", fmt.Sprintf("a %s board cannot be generated", r.Size),
			fmt.Sprintf("Each side must be from %d to %d.", minGeneratedSide, maxGeneratedSide)}
	case r.Loop == Hamiltonian && (cols%2 != 0 || rows%2 != 0):
		return &RecipeError{"size", fmt.Sprintf("a hamiltonian loop needs even sides, and the board is %s", r.Size),
			fmt.Sprintf("Use %s, or the winding loop, which fits any size.", Size{cols + cols%2, rows + rows%2})}
	}
	return nil
}

func (r Recipe) checkReach() *RecipeError {
	switch {
	case r.Reach < 0 || r.Reach > maxReach:
		return &RecipeError{"reach", fmt.Sprintf("reach %d is out of range", r.Reach),
			fmt.Sprintf("Use a whole number from 1 to %d; 3 or 4 makes a fair puzzle.", maxReach)}
	case r.Reach > 0 && r.Basis == Density:
		return &RecipeError{"reach", "reach has no meaning when puzzles are rated by density",
			"Remove reach, or rate by deduction."}
	case r.Reach > 0 && (r.Difficulty == Easy || r.Difficulty == Medium):
		return &RecipeError{"reach", fmt.Sprintf("reach limits look-aheads, and %s puzzles have none", r.Difficulty),
			"Remove reach, or ask for hard or expert."}
	}
	return nil
}

func (r Recipe) checkShare() *RecipeError {
	if r.CircleShare == 0 || r.CircleShare >= minCircleShare && r.CircleShare <= maxCircleShare {
		return nil
	}
	return &RecipeError{"circle_share", fmt.Sprintf("a circle share of %g is out of range", r.CircleShare),
		fmt.Sprintf("Give the share of dots that hold a pearl, from %g to %g, such as 0.3.", minCircleShare, maxCircleShare)}
}
