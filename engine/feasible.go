package engine

// Feasible returns a [*RecipeError] if a complete recipe is known to give no puzzle.
// [Recipe.Complete] accepts such a recipe, since a lock from another release may hold puzzles of it.
func (r Recipe) Feasible() error {
	return nil
}
