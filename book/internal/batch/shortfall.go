package batch

import (
	"fmt"
	"strings"

	"pearlbook/engine"
)

// ShortError says that an order could not be filled.
type ShortError struct {
	Order       int // an index into the orders
	Recipe      engine.Recipe
	Got, Wanted int
	Repeats     bool // whether puzzles were found, but none that was new
}

// Error says how far the order got, and why it stopped.
func (e *ShortError) Error() string {
	cause := "such puzzles are too rare to be found"
	if e.Repeats {
		cause = "this size has run out of new ones"
	}
	return fmt.Sprintf("got %d of %d %s %s puzzles, and %s", e.Got, e.Wanted, e.Recipe.Difficulty, e.Recipe.Size, cause)
}

// Remedy lists the changes that would help, and only those that apply to the recipe.
func (e *ShortError) Remedy() string {
	recipe, remedies := e.Recipe, []string{"Choose a larger size"}
	if e.Got > 0 {
		remedies = append(remedies, fmt.Sprintf("lower the count to %d", e.Got))
	}
	if recipe.Symmetry != engine.NoSymmetry {
		remedies = append(remedies, "drop the symmetry")
	}
	if recipe.CircleShare > 0 {
		remedies = append(remedies, "try another circle_share")
	}
	if recipe.Loop == engine.Hamiltonian {
		remedies = append(remedies, "use the winding loop")
	}
	if usual, _ := (engine.Recipe{Difficulty: recipe.Difficulty}).Complete(); recipe.Reach > 0 && recipe.Reach < usual.Reach {
		remedies = append(remedies, "allow more reach")
	}
	return strings.Join(remedies, ", or ") + "."
}
