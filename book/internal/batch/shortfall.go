package batch

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// ShortError says that an order could not be filled.
type ShortError struct {
	Order       int // an index into the orders
	Recipe      engine.Recipe
	Slot        int           // the one that could not be filled
	Got, Wanted int           // of that recipe, which may take turns with others
	Repeats     bool          // whether puzzles were found, but none that was new
	Fault       *diag.Problem // set if the recipe is known to give no puzzle, so that none was tried
}

// shortError counts the slots of the task's recipe, with those that were filled before this run.
func (t task) shortError(repeats bool) *ShortError {
	e := &ShortError{Order: t.order, Recipe: t.recipe, Slot: t.slot, Repeats: repeats}
	for slot := range slices.Max(t.Slots) + 1 {
		if slot == t.slot {
			e.Got = e.Wanted
		}
		if t.Recipe(slot) == t.recipe {
			e.Wanted++
		}
	}
	return e
}

// Error says how far the order got, and why it stopped.
func (e *ShortError) Error() string {
	cause := "such puzzles are too rare to be found"
	if e.Repeats {
		cause = "this size has run out: new tries keep repeating earlier puzzles"
	}
	return fmt.Sprintf("got %d of %d %s %s puzzles, and %s", e.Got, e.Wanted, e.Recipe.Difficulty, e.Recipe.Size, cause)
}

// Remedy says what to change. Where no puzzle was found, it tries the changes first.
func (e *ShortError) Remedy() string {
	remedy := "Choose a larger size"
	if !e.Repeats {
		remedy = strings.TrimSuffix(e.Recipe.Advice(context.Background()), ".")
	}
	if e.Slot > 0 {
		remedy += fmt.Sprintf(", or lower the count to %d", e.Slot)
	}
	return remedy + "."
}
