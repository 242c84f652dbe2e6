package engine

import (
	"cmp"
	"slices"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
	"pearlbook/engine/slice"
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
	Swap       Symmetry = "swap"   // a half turn that takes each black to a white, and each white to a black
)

// Theme is a pattern that the pearls follow.
type Theme string

// The themes.
const (
	NoTheme    Theme = "none"
	WhiteTheme Theme = "white"     // white pearls only
	BlackTheme Theme = "black"     // black pearls only
	Rosette    Theme = "rosette"   // the blacks are unchanged by a quarter turn or, on an oblong, by both mirrors
	Motif      Theme = "motif"     // one small cluster of pearls comes three times or more
	Diagonals  Theme = "diagonals" // long diagonal runs of pearls
	Mixed      Theme = "mixed"     // each puzzle draws a symmetry, a theme or neither
)

// LoopKind is the way that an answer's loop is built.
type LoopKind string

// The kinds of loop.
const (
	Winding     LoopKind = "winding"     // leaves some dots out, and fits any size
	Hamiltonian LoopKind = "hamiltonian" // visits every dot, and needs even sides
)

// Recipe says what kind of puzzle to generate. It needs a Difficulty, unless a Technique
// implies one, or a Picture or Text makes it Medium.
type Recipe struct {
	Difficulty  Difficulty
	Size        Size     // by default 8x8 for Easy, 10x10 for Medium, and else 12x12; or a picture with its margin
	Reach       int      // how many dots far a look-ahead may see; by default 3 for Hard and 4 for Expert
	Symmetry    Symmetry // by default NoSymmetry
	Loop        LoopKind // by default Winding, or Hamiltonian under Density if the theme allows
	CircleShare float64  // thinning stops when this share of the dots holds a pearl
	Basis       Basis    // by default Deduction
	Theme       Theme    // a complete recipe holds NoTheme as ""

	// Picture is the name of one of the [Pictures], or rows with "/" between them, or several of these
	// with "," between them, to take in turn. In rows, b and w are pearls, ? is a pearl of either
	// colour, x stays empty, and a full stop may get a white pearl but never a black one.
	// A * may hold anything, and a picture that has one gets no margin.
	Picture string
	// Text is digits and the letters A to Z, to spell in black pearls. It wraps, and may hold line breaks.
	Text string
	// Technique is one of the [Techniques]. The explained solve needs that rule, and no harder one.
	Technique string
	// Effort keeps only the puzzles whose [Rating] has an effort in the range.
	Effort EffortRange
}

// EffortRange holds both of its ends. An end that is 0 is open.
type EffortRange struct{ Least, Most float64 }

// refuse returns why a recipe cannot be used, with the spec key at fault.
func refuse(key, message, hint string) *diag.Problem {
	return &diag.Problem{Key: key, Message: message, Hint: hint}
}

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

// Complete returns the recipe with every default filled in, so that two recipes that mean
// the same are equal. Only a list of pictures may be left with no size: see [Recipe.Turn].
// Its error is a [*diag.Problem].
func (r Recipe) Complete() (Recipe, error) {
	r = r.withDefaults()
	if fault := cmp.Or(r.checkNames(), r.checkContradictions(), r.checkDrawing(), r.checkNumbers()); fault != nil {
		return Recipe{}, fault
	}
	var fault *diag.Problem
	switch side := recipeDefaults[r.Difficulty].side; r.Turns() {
	case 0:
		r.Size = cmp.Or(r.Size, Size{side, side})
		fault = r.checkSize()
	case 1:
		r.Size = cmp.Or(r.Size, r.drawingSize())
	}
	for n := 0; n < r.Turns() && fault == nil; n++ {
		fault = r.checkTurn(n)
	}
	if fault != nil {
		return Recipe{}, fault
	}
	return r, nil
}

// withDefaults fills in all but the size.
func (r Recipe) withDefaults() Recipe {
	r.Text = tidyText(r.Text)
	r.Difficulty = cmp.Or(r.Difficulty, rungOf(r.Technique))
	if r.Turns() > 0 {
		r.Difficulty = cmp.Or(r.Difficulty, Medium)
	}
	if r.Theme == NoTheme {
		r.Theme = ""
	}
	r.Symmetry = cmp.Or(r.Symmetry, NoSymmetry)
	r.Basis = cmp.Or(r.Basis, Deduction)
	if defaults := recipeDefaults[r.Difficulty]; r.Basis == Density {
		if r.needsWinding() == "" {
			r.Loop = cmp.Or(r.Loop, Hamiltonian)
		}
		r.CircleShare = cmp.Or(r.CircleShare, defaults.densityShare)
	} else {
		r.Reach = cmp.Or(r.Reach, defaults.reach)
	}
	r.Loop = cmp.Or(r.Loop, Winding)
	return r
}

// needsWinding names the theme or drawing, if it needs more room for black pearls than a loop through every dot leaves.
func (r Recipe) needsWinding() string {
	if slices.Contains([]Theme{BlackTheme, Rosette, Motif, Diagonals}, r.Theme) {
		return "theme " + string(r.Theme)
	}
	return r.drawingKey()
}

// rungOf returns the rung of a technique, or "" if there is no such technique.
func rungOf(technique string) Difficulty {
	if rule, ok := ladder.Rules[technique]; ok {
		return rungNames[rule.Rung()]
	}
	return ""
}

// techniqueNames returns the rules that a recipe can ask for.
func techniqueNames() (names []string) {
	for _, t := range ladder.Techniques {
		if t.Rung != ladder.Beyond {
			names = append(names, t.Name)
		}
	}
	return names
}

var recipeChoices = map[string][]string{
	"difficulty":   words(Easy, Medium, Hard, Expert),
	"symmetry":     words(NoSymmetry, Rotate, Mirror, Swap),
	"loop":         words(Winding, Hamiltonian),
	"rating_basis": words(Deduction, Density),
	"theme":        words(NoTheme, WhiteTheme, BlackTheme, Rosette, Motif, Diagonals, Mixed),
	"technique":    techniqueNames(),
}

// RecipeChoices returns the words that a recipe key such as "symmetry" takes, or nil if it takes other values.
func RecipeChoices(key string) []string { return slices.Clone(recipeChoices[key]) }

func words[T ~string](values ...T) []string {
	return slice.Map(values, func(value T) string { return string(value) })
}
