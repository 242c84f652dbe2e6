package load

import (
	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/internal/recipekey"
)

var recipeKeys = recipekey.Names()

// readRecipe returns the complete recipe of a section, or of an entry of its mix, which stands at owner.
// Each key is taken from the first of the layers that gives it.
func readRecipe(owner yamldoc.Value, layers ...yamldoc.Fields) engine.Recipe {
	values, settings := yamldoc.Fields{}, map[string]recipekey.Setting{}
	for _, key := range recipekey.All {
		v, depth := nearest(key.Name, layers)
		if !v.Given() {
			continue
		}
		text, ok := v.Word(key.Hint)
		if !ok {
			v = yamldoc.Value{} // it has been reported, and an absent value takes no second fault
		}
		values[key.Name], settings[key.Name] = v, recipekey.Setting{Text: text, Depth: depth}
	}
	if _, given := settings["difficulty"]; !given {
		owner.Fail("this section has no difficulty", "Add difficulty: easy, medium, hard or expert. Or name a file of puzzles with import.")
	}
	reading := recipekey.Read(settings, engine.Hard) // hard allows every key, so that the rest can still be checked
	for _, fault := range reading.Faults {
		v, given := values[fault.Key]
		if !given {
			v = owner
		}
		v.Fail(fault.Message, fault.Hint)
	}
	for _, warning := range reading.Warnings {
		values[warning.Key].Warn(warning.Message, warning.Hint)
	}
	return reading.Recipe
}

// nearest returns a key's value with its [recipekey.Setting.Depth].
// What a merge key brings into a layer lies between that layer and the next.
func nearest(key string, layers []yamldoc.Fields) (v yamldoc.Value, depth int) {
	for i, fields := range layers {
		if v = fields[key]; v.Inherited() {
			return v, 2*i + 1
		} else if v.Given() {
			return v, 2 * i
		}
	}
	return v, 0
}
