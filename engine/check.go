package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pearlbook/engine/diag"
)

func (r Recipe) checkNames() *diag.Problem {
	if fault := oneOf("technique", r.Technique); fault != nil && r.Technique != "" {
		return fault
	}
	return cmp.Or(oneOf("difficulty", r.Difficulty), oneOf("symmetry", r.Symmetry), oneOf("loop", r.Loop),
		oneOf("rating_basis", r.Basis), oneOf("theme", cmp.Or(r.Theme, NoTheme)))
}

func oneOf[T ~string](key string, value T) *diag.Problem {
	choices := recipeChoices[key]
	if slices.Contains(choices, string(value)) {
		return nil
	}
	return refuse(key, fmt.Sprintf("unknown %s %q", key, value), diag.Choices(string(value), choices))
}

func (r Recipe) checkContradictions() *diag.Problem {
	clash := func(key, value, other, why string) *diag.Problem {
		return refuse(key, fmt.Sprintf("%s cannot go with %s", strings.TrimSpace(key+" "+value), other), why+" Remove one of the two.")
	}
	drawing, theme, symmetry := r.drawingKey(), string(r.Theme), string(r.Symmetry)
	switch {
	case r.Picture != "" && r.Text != "":
		return clash("text", "", "picture", "Each of them draws the whole board.")
	case drawing != "" && theme != "":
		return clash("theme", theme, drawing, "Each of them decides where the pearls go.")
	case drawing != "" && r.Symmetry != NoSymmetry:
		return clash("symmetry", symmetry, drawing, "Each of them decides where the pearls go.")
	case r.Symmetry != NoSymmetry && r.whyNoSymmetry() != "":
		return clash("symmetry", symmetry, "theme "+theme, r.whyNoSymmetry())
	case r.Loop == Hamiltonian && r.needsWinding() != "":
		return clash("loop", string(r.Loop), r.needsWinding(), "A loop through every cell leaves too little room for its black pearls.")
	case r.Technique != "" && r.Basis == Density:
		return clash("technique", r.Technique, "rating_basis density", "A technique is a matter of deduction.")
	case r.Technique != "" && r.Difficulty != rungOf(r.Technique):
		return clash("technique", r.Technique, "difficulty "+string(r.Difficulty),
			fmt.Sprintf("A puzzle that needs it and nothing harder is %s.", rungOf(r.Technique)))
	}
	return nil
}

// whyNoSymmetry says why the theme cannot have the recipe's symmetry, if it cannot.
func (r Recipe) whyNoSymmetry() string {
	switch {
	case r.Theme == "" || r.Theme == Diagonals:
		return ""
	case r.Theme == Mixed:
		return "That theme gives each puzzle a symmetry of its own, or none."
	case r.Theme == Motif || r.Theme == Rosette:
		return "Each of them decides where the black pearls go."
	case r.Symmetry == Swap:
		return "A swap needs pearls of both colours."
	}
	return "With one colour the loop would be symmetric too, and half of it would give the rest away."
}

func (r Recipe) checkSize() *diag.Problem {
	cols, rows := r.Size.Cols, r.Size.Rows
	switch {
	case min(cols, rows) < minGeneratedSide || max(cols, rows) > maxGeneratedSide:
		return refuse("size", fmt.Sprintf("a %s board cannot be generated", r.Size),
			fmt.Sprintf("Each side must be from %d to %d.", minGeneratedSide, maxGeneratedSide))
	case r.Loop == Hamiltonian && (cols%2 != 0 || rows%2 != 0):
		return refuse("size", fmt.Sprintf("a hamiltonian loop needs even sides, and the board is %s", r.Size),
			fmt.Sprintf("Use %s, or the winding loop, which fits any size.", Size{cols + cols%2, rows + rows%2}))
	}
	return nil
}

func (r Recipe) checkNumbers() *diag.Problem {
	switch share, least, most := r.CircleShare, r.Effort.Least, r.Effort.Most; {
	case r.Reach < 0 || r.Reach > maxReach:
		return refuse("reach", fmt.Sprintf("reach %d is out of range", r.Reach),
			fmt.Sprintf("Use a whole number from 1 to %d; 3 or 4 makes a fair puzzle.", maxReach))
	case r.Reach > 0 && r.Basis == Density:
		return refuse("reach", "reach has no meaning when puzzles are rated by density",
			"Remove reach, or rate by deduction.")
	case r.Reach > 0 && (r.Difficulty == Easy || r.Difficulty == Medium):
		return refuse("reach", fmt.Sprintf("reach limits look-aheads, and %s puzzles have none", r.Difficulty),
			"Remove reach, or ask for hard or expert.")
	case share != 0 && !within(share, minCircleShare, maxCircleShare):
		return refuse("circle_share", fmt.Sprintf("a circle share of %g is out of range", share),
			fmt.Sprintf("Give the share of dots that hold a pearl, from %g to %g, such as 0.3.", minCircleShare, maxCircleShare))
	case least < 0 || !within(math.Ceil(10*least)/10, 0, cmp.Or(most, math.Inf(1))):
		return refuse("effort", fmt.Sprintf("no effort lies from %g to %g", least, most), "Give the lower end first, as in 20-30. An effort has one decimal.")
	}
	return nil
}

// within is false of NaN.
func within(value, least, most float64) bool { return value >= least && value <= most }
