package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/recipekey"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// maxCount bounds the memory that remembering every loop takes.
const maxCount = 1_000_000

var (
	countFlag   = parsedFlag("count", 1, parseCount, "make `N` puzzles (default 1)")
	answersFlag = flags.Bool("answers", false, "draw each loop in text, svg and png too; jsonl, pzprv3 and pdf always have it")
)

var generateCommand = command{
	use:   "generate",
	short: "Make puzzles without a book",
	long: `Generate makes puzzles from a recipe, with a flag for each recipe key of a spec's section.
Each is proved to have one solution, and none comes twice, even turned or mirrored.

The same flags always give the same puzzles, and a higher --count starts with the same
ones. Change --seed for others.`,
	example: `  pearlbook generate --difficulty easy --answers
  pearlbook generate --difficulty hard --size 14x10 --symmetry rotate --format puzzlink
  pearlbook generate --count 500 --seed spring --format jsonl > spring.jsonl
  pearlbook generate --count 12 --format svg --out boards
  pearlbook generate --count 8 --format pdf --layout letter`,
	flags: slices.Concat([]string{"count", "seed"}, slice.Map(recipekey.All, defineRecipeFlag), outputFlags, []string{"answers"}),
	run:   generate,
}

func generate(ctx context.Context, _ []string) error {
	if *countFlag > maxCount {
		return usagef("--count %d is over the limit of %d\n  Make fewer at a time.", *countFlag, maxCount)
	}
	if !flags.Changed("seed") { // the flag's own default is that of daily, which is empty
		*seedFlag = "pearlbook"
	}
	if err := checkOutput(); err != nil {
		return err
	}
	recipe, err := recipeOfFlags()
	if err != nil {
		return err
	}
	return writePuzzles(ctx, "Generating", *countFlag, func(out *output) error {
		options := book.Options{Jobs: *jobsFlag, Progress: out.progress}
		return book.Generate(ctx, recipe, *countFlag, *seedFlag, options, func(i int, record engine.Record) error {
			if !*answersFlag {
				record = unsolved(record)
			}
			return out.write(ctx, i, record, fmt.Sprint("Puzzle ", i+1))
		})
	})
}

// recipeFlag is a pflag.Value that adds what is typed for its key to givenKeys.
type recipeFlag struct{ recipekey.Key }

var givenKeys []spec.Flag

// mostListed is the most choices that a flag's help lists. A key with more has a command that does.
const mostListed = 10

// dashed returns a flag's name for a spec's key. The flag may be spelt either way.
func dashed(key string) string { return strings.ReplaceAll(key, "_", "-") }

// defineRecipeFlag returns the name of the flag that it defines.
func defineRecipeFlag(key recipekey.Key) string {
	name, doc, choices := dashed(key.Name), key.Tag.Get("doc"), engine.RecipeChoices(key.Name)
	usage := strings.ToLower(doc[:1]) + strings.TrimSuffix(doc[1:], ".")
	if len(choices) > mostListed {
		usage += fmt.Sprintf(`; see "pearlbook %ss"`, name)
	} else if choices != nil {
		usage += ": " + diag.Alternatives(choices)
	}
	if name == "difficulty" {
		usage += " (default medium)"
	}
	flags.Var(recipeFlag{key}, name, usage)
	flagChoices[name] = slices.Concat(choices, recipekey.Examples[key.Name])
	return name
}

func (f recipeFlag) Type() string   { return f.Tag.Get("flag") }
func (f recipeFlag) String() string { return "" }

func (f recipeFlag) Set(text string) error {
	values, isList := []string{strings.TrimSpace(text)}, f.Name == "picture"
	switch _, noFile := os.Stat(text); {
	case values[0] == "":
		return errors.New("it is empty")
	case isList && noFile != nil:
		values = strings.Split(text, ",")
	}
	for _, value := range values {
		givenKeys = append(givenKeys, spec.Flag{Name: "--" + dashed(f.Name), Key: f.Name, Value: value, IsItem: isList})
	}
	return nil
}

// recipeOfFlags returns the recipe with its defaults, or what is wrong with the flags.
func recipeOfFlags() (engine.Recipe, error) {
	recipe, warnings, err := spec.RecipeFromFlags(engine.Medium, givenKeys...)
	for n := 0; err == nil && n < max(recipe.Turns(), 1); n++ {
		if fault, ok := errors.AsType[*diag.Problem](recipe.Turn(n).Feasible()); ok {
			fault.Place.File = "--" + dashed(fault.Key)
			err = diag.Problems{*fault}
		}
	}
	warn(warnings)
	return recipe, err
}
