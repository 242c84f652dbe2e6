package recipekey

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// reader holds the values of a recipe's keys.
type reader struct {
	fields yamldoc.Fields
	depth  map[string]int // 0 for a recipe's own key, and more for a default that it takes from further away
}

// Read returns the complete recipe that stands at owner, and records all that is wrong with it. The walker must have the [Kinds].
// Each key comes from the first of the layers that gives it. With no usual difficulty, they must give or imply one.
func Read(w *yamldoc.Walker, owner yamldoc.Value, usual engine.Difficulty, layers ...yamldoc.Fields) engine.Recipe {
	r := reader{yamldoc.Fields{}, map[string]int{}}
	for i, layer := range slices.Backward(layers) {
		for name, v := range layer {
			r.fields[name], r.depth[name] = v, 2*i
			if v.Inherited {
				r.depth[name]++ // what a merge key brings into a layer lies between that layer and the next
			}
		}
	}
	if r.givesDifficulty() {
		usual = ""
	} else if usual == "" {
		owner.Fail("this section has no difficulty", "Add difficulty: easy, medium, hard or expert. Or name a file of puzzles with import.")
	}
	var given keys
	w.Decode(r.fields, &given)
	given.Size = r.withSides(w, given.Size)

	// A key at fault is dropped and the rest is tried again, so that every fault is found.
	for {
		recipe, err := r.complete(engine.Recipe(given), cmp.Or(usual, engine.Hard)) // hard allows every other key
		fault, failed := errors.AsType[*diag.Problem](err)
		if !failed {
			return recipe
		}
		blamed := r.fields[fault.Key]
		if fault.Key == "size" {
			blamed = cmp.Or(blamed, r.fields["cols"])
		}
		cmp.Or(blamed, owner).Report(fault)
		if !given.drop(fault.Key) {
			return engine.Recipe{}
		}
	}
}

// givesDifficulty reports whether a key is written that gives or implies one.
func (r reader) givesDifficulty() bool {
	picture := r.fields["picture"]
	return cmp.Or(r.fields["difficulty"], r.fields["technique"], r.fields["text"]).Given() || picture.Given() && !isNoPicture(picture)
}

// withSides lays rows and cols over a size. Where both give a side, the nearer key wins, and two that are as near must agree.
func (r reader) withSides(w *yamldoc.Walker, size engine.Size) engine.Size {
	var given sides
	w.Decode(r.fields, &given)
	settle := func(name string, side, sized int) int {
		nearer := r.depth["size"] - r.depth[name]
		if nearer == 0 && side != 0 && sized != 0 && side != sized {
			r.fields[name].Fail(fmt.Sprintf("%s is %d, but size makes it %d", name, side, sized), "Keep either size, which is columns x rows, or rows and cols.")
		}
		if nearer > 0 {
			return cmp.Or(side, sized)
		}
		return cmp.Or(sized, side)
	}
	size = engine.Size{Cols: settle("cols", given.Cols, size.Cols), Rows: settle("rows", given.Rows, size.Rows)}
	if rows, cols := r.fields["rows"], r.fields["cols"]; rows.Given() != cols.Given() && !r.fields["size"].Given() {
		cmp.Or(rows, cols).Fail("rows and cols go together, and only one is given", "Add the other, or use size, as in size: 12x8")
	}
	if size.Cols == 0 || size.Rows == 0 {
		return engine.Size{}
	}
	return size
}

// complete fills in a recipe's defaults. It passes over the reach of puzzles that need no look-ahead, since they keep within any.
func (r reader) complete(recipe engine.Recipe, usual engine.Difficulty) (engine.Recipe, error) {
	if recipe.Technique == "" && recipe.Turns() == 0 {
		recipe.Difficulty = cmp.Or(recipe.Difficulty, usual)
	}
	if recipe.Reach == 0 {
		return recipe.Complete()
	}
	plain, err := engine.Recipe{Difficulty: recipe.Difficulty, Technique: recipe.Technique, Picture: recipe.Picture, Text: recipe.Text}.Complete()
	if err == nil && plain.Reach == 0 {
		recipe.Reach = 0
		if r.depth["reach"] == 0 {
			r.fields["reach"].Warn(fmt.Sprintf("reach has no effect, because %s puzzles need no look-ahead", plain.Difficulty), "Remove reach, or ask for hard or expert.")
		}
	}
	return recipe.Complete()
}

// drop forgets a key, and reports whether it had a value.
func (k *keys) drop(name string) bool {
	before := *k
	for _, key := range stored {
		if key.Name == name {
			reflect.ValueOf(k).Elem().FieldByIndex(key.Index).SetZero()
		}
	}
	return *k != before
}
