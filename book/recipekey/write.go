package recipekey

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
)

// firstKeys is how many of the stored keys the first release had. Those are always written.
// A later key is left out at its default, so that adding one changes no seed and no lock.
const firstKeys = 7

// written returns the recipe's values under the first keys, and the rest as name=value.
func written(r engine.Recipe, first func(name, value string) string) string {
	var words []string
	for i, key := range stored {
		if field := reflect.ValueOf(r).FieldByIndex(key.Index); i < firstKeys {
			words = append(words, first(key.Name, textOf(field)))
		} else if !field.IsZero() {
			words = append(words, named(key.Name, textOf(field)))
		}
	}
	return strings.Join(words, " ")
}

func textOf(field reflect.Value) string {
	effort, isEffort := field.Interface().(engine.EffortRange)
	if !isEffort {
		return fmt.Sprint(field)
	}
	text := strconv.FormatFloat(effort.Least, 'f', -1, 64) + "-"
	if effort.Most > 0 {
		text += strconv.FormatFloat(effort.Most, 'f', -1, 64)
	}
	return text
}

// named quotes a value only if it could be taken for more than one word.
func named(name, value string) string {
	if quoted := strconv.QuoteToASCII(value); strings.Contains(value, " ") || quoted != `"`+value+`"` {
		value = quoted
	}
	return name + "=" + value
}

// Seed returns a complete recipe's part of a puzzle's seed, such as "{hard 12x12 3 none winding 0 deduction}".
// A change to this text changes every puzzle that is not yet in a lock.
func Seed(r engine.Recipe) string {
	return "{" + written(r, func(_, value string) string { return value }) + "}"
}

// Format returns a complete recipe as one line of a lock, such as "difficulty=hard size=12x12 reach=3 ...".
func Format(r engine.Recipe) string { return written(r, named) }

// Parse reads the keys that [Format] wrote, in any order. It fills in no default and does not
// ask whether the keys go together, so that a lock opens in every later release.
func Parse(line string) (engine.Recipe, error) {
	var flags []yamldoc.Flag
	err := EachPair(line, func(name, value string) error {
		switch i := slices.IndexFunc(stored, func(key yamldoc.Key) bool { return key.Name == name }); {
		case i >= 0 && value == textOf(reflect.Zero(stored[i].Type)): // such as reach=0, which a user may not write
		case i < 0 || value == "":
			return fmt.Errorf("%.40q is no recipe key with a value", name)
		default:
			flags = append(flags, yamldoc.Flag{Key: name, Value: value})
		}
		return nil
	})
	var recipe keys
	reader, walker := yamldoc.NewReader(), yamldoc.Walker{Kinds: Kinds(nil)}
	walker.Decode(reader.Flags(flags).Fields(yamldoc.Form{Keys: stored}), &recipe)
	if err == nil && (reader.Failed() || recipe.Difficulty == "") {
		err = errors.New("the recipe has a faulty value, or no difficulty")
	}
	return engine.Recipe(recipe), err
}

// EachPair passes on each key=value of a lock's line. A value may be in quotes.
func EachPair(text string, use func(key, value string) error) error {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimLeft(text, " ") {
		key, rest, _ := strings.Cut(text, "=")
		var value string
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			value, _ = strconv.Unquote(quoted)
			text = rest[len(quoted):]
		} else {
			value, text, _ = strings.Cut(rest, " ")
		}
		if err := use(key, value); err != nil {
			return err
		}
	}
	return nil
}
