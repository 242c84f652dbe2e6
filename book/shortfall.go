package book

import (
	"errors"
	"fmt"
	"strings"

	"pearlbook/book/internal/deal"
	"pearlbook/engine"
	"pearlbook/internal/english"
)

// shortfall says how far an order got, and why it stopped.
func shortfall(recipe engine.Recipe, count int, short *deal.ShortError) string {
	cause := "such puzzles are too rare to be found"
	if short.Repeats {
		cause = "this size has run out of new ones"
	}
	return fmt.Sprintf("got %d of %d %s %s puzzles, and %s", short.Slot, count, recipe.Difficulty, recipe.Size, cause)
}

// shortfallRemedy lists the changes that would help, and only those that apply to the recipe.
func shortfallRemedy(recipe engine.Recipe, short *deal.ShortError) string {
	remedies := []string{"Choose a larger size"}
	if short.Slot > 0 {
		remedies = append(remedies, fmt.Sprintf("lower the count to %d", short.Slot))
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

// unfilled is the error for a section that fell short.
func (d *draft) unfilled(p part, short *deal.ShortError, others *shelf) error {
	text := fmt.Sprintf("%s: %s cannot be filled: it %s", d.spec.Place(fmt.Sprintf("sections[%d]", p.index)), p, shortfall(p.Recipe, p.Count, short))
	if count := others.sizes[upright(p.Recipe.Size)]; count > 0 && short.Repeats {
		text += fmt.Sprintf("; the other volumes of the series hold %s of this size", english.Count(count, "puzzle"))
	}
	return withRemedy(errors.New(text), shortfallRemedy(p.Recipe, short))
}
