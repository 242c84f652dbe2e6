package load

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/internal/diag"
)

var (
	recipeKeys = []string{"difficulty", "size", "rows", "cols", "reach", "symmetry", "loop", "circle_share", "rating_basis"}

	difficulties = names(engine.Easy, engine.Medium, engine.Hard, engine.Expert)
	symmetries   = names(engine.NoSymmetry, engine.Rotate, engine.Mirror)
	loopKinds    = names(engine.Winding, engine.Hamiltonian)
	ratingBases  = names(engine.Deduction, engine.Density)
)

func names[T ~string](values ...T) []string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	return words
}

// The second x is Cyrillic, as a Russian keyboard types it.
var sizePattern = regexp.MustCompile(`^(?i)(\d{1,9})(?:[\s\p{Zs}]*(?:[xх×✕*]|by)[\s\p{Zs}]*(\d{1,9}))?$`)

const sizeHint = "Write columns x rows, as in 12x8, or one number for a square."

// ParseSize reads columns x rows, such as "12x8", "12 X 8" or "12×8", or the side of a square.
// Its error is [diag.Problems].
func ParseSize(text string) (engine.Size, error) {
	parts := sizePattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts != nil {
		cols, _ := strconv.Atoi(parts[1]) // a few digits
		rows, err := strconv.Atoi(parts[2])
		if err != nil {
			rows = cols
		}
		if cols > 0 && rows > 0 {
			return engine.Size{Cols: cols, Rows: rows}, nil
		}
	}
	return engine.Size{}, diag.Problems{{Message: diag.Quote(text) + " is not a size", Hint: sizeHint}}
}

// readRecipe returns a section's complete recipe.
func readRecipe(section yamldoc.Value, fields yamldoc.Fields) engine.Recipe {
	if !fields["difficulty"].Given() {
		section.Fail("this section has no difficulty", "Add difficulty: easy, medium, hard or expert. Or name a file of puzzles with import.")
	}
	recipe := engine.Recipe{
		Difficulty: engine.Difficulty(fields["difficulty"].Choice(difficulties...)),
		Size:       readSize(fields),
		Loop:       engine.LoopKind(fields["loop"].Choice(loopKinds...)),
		Basis:      engine.Basis(fields["rating_basis"].Choice(ratingBases...)),
	}
	if yes, ok := fields["symmetry"].AsBool(); yes || !ok {
		recipe.Symmetry = engine.Symmetry(fields["symmetry"].Choice(symmetries...))
	}
	recipe.Reach = readReach(fields["reach"], recipe.Difficulty)
	if share, ok := fields["circle_share"].Fraction(); ok && share == 0 {
		fields["circle_share"].Fail("a circle share of 0 would leave no pearls", "Remove circle_share to thin the pearls as far as they go.")
	} else {
		recipe.CircleShare = share
	}
	if recipe.Difficulty == "" {
		recipe.Difficulty = engine.Hard // it allows every key, so that the rest can still be checked
	}
	return completeRecipe(recipe, section, fields)
}

// readReach passes over the reach of puzzles that need no look-ahead, since they keep within any.
func readReach(v yamldoc.Value, difficulty engine.Difficulty) int {
	reach, ok := v.Int(1, yamldoc.NoLimit)
	if difficulty != engine.Easy && difficulty != engine.Medium {
		return reach
	}
	if ok && !v.Inherited() {
		v.Warn(fmt.Sprintf("reach has no effect, because %s puzzles need no look-ahead", difficulty), "Remove reach, or ask for hard or expert.")
	}
	return 0
}

// completeRecipe drops each key that the engine refuses and asks again, to hear of them all.
func completeRecipe(recipe engine.Recipe, section yamldoc.Value, fields yamldoc.Fields) engine.Recipe {
	for {
		complete, err := recipe.Complete()
		fault, ok := errors.AsType[*engine.RecipeError](err)
		if !ok {
			return complete
		}
		at, before := fields[fault.Key], recipe
		switch fault.Key {
		case "size":
			at, recipe.Size = firstGiven(at, fields["cols"]), engine.Size{}
		case "reach":
			recipe.Reach = 0
		case "circle_share":
			recipe.CircleShare = 0
		}
		firstGiven(at, section).Fail(fault.Message, fault.Hint)
		if recipe == before {
			return recipe
		}
	}
}

// readSize returns the size that size, or rows and cols, give, or else the zero Size.
func readSize(fields yamldoc.Fields) engine.Size {
	size, rows, cols := fields["size"], fields["rows"], fields["cols"]
	var whole engine.Size
	if text, ok := size.Word(sizeHint); ok {
		var err error
		if whole, err = ParseSize(text); err != nil {
			size.Fail(diag.Quote(text)+" is not a size", sizeHint)
		}
	}
	if size.Given() {
		return engine.Size{Cols: overrideSide(size, whole.Cols, cols), Rows: overrideSide(size, whole.Rows, rows)}
	}
	if rows.Given() != cols.Given() {
		firstGiven(rows, cols).FailKey("rows and cols go together, and only one is given", "Add the other, or use size, as in size: 12x8")
	}
	whole.Cols, _ = cols.Int(1, yamldoc.NoLimit)
	whole.Rows, _ = rows.Int(1, yamldoc.NoLimit)
	if whole.Cols == 0 || whole.Rows == 0 {
		return engine.Size{}
	}
	return whole
}

// overrideSide settles a side that both size and another key give. A section's
// own key wins over one from a merge. Otherwise the two must agree.
func overrideSide(size yamldoc.Value, fromSize int, side yamldoc.Value) int {
	number, ok := side.Int(1, yamldoc.NoLimit)
	switch {
	case !ok || fromSize == 0 || number == fromSize || side.Inherited() && !size.Inherited():
	case size.Inherited() && !side.Inherited():
		return number
	default:
		side.Fail(fmt.Sprintf("%s is %d, but size makes it %d", side.Name(), number, fromSize),
			"Keep either size, which is columns x rows, or rows and cols.")
	}
	return fromSize
}
