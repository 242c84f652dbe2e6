package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/internal/recipekey"
)

// recipeFlags are the recipe keys of a spec's section, as flags.
type recipeFlags struct {
	cmd      *cobra.Command
	settings map[string]recipekey.Setting
}

func (f *recipeFlags) addTo(cmd *cobra.Command) {
	f.cmd, f.settings = cmd, map[string]recipekey.Setting{}
	for _, key := range recipekey.All {
		usage := key.Help
		if key.Choices != nil {
			usage += ": " + alternatives(key.Choices)
		}
		cmd.Flags().Var(recipeFlag{key, f.settings}, key.Name, usage)
		completeFlag(cmd, key.Name, append(key.Choices, key.Examples...)...)
	}
	cmd.Flag("difficulty").DefValue = string(engine.Medium)
}

// complete returns the recipe with its defaults, or what is wrong with the flags.
func (f *recipeFlags) complete() (engine.Recipe, error) {
	reading := recipekey.Read(f.settings, engine.Medium)
	if reading.Faults != nil {
		return engine.Recipe{}, usagef("%s", flagProblems(reading.Faults, false).Error())
	}
	warn(f.cmd, flagProblems(reading.Warnings, true))
	return reading.Recipe, nil
}

func flagProblems(faults []*engine.RecipeError, warning bool) (problems book.Problems) {
	for _, fault := range faults {
		flag := "--" + strings.ReplaceAll(fault.Key, "_", "-")
		problems = append(problems, book.Problem{Message: flag + ": " + fault.Message, Hint: fault.Hint, Warning: warning})
	}
	return problems
}

// recipeFlag is a pflag.Value that notes what was typed for one key.
type recipeFlag struct {
	key      recipekey.Key
	settings map[string]recipekey.Setting
}

func (f recipeFlag) Type() string   { return f.key.Placeholder }
func (f recipeFlag) String() string { return f.settings[f.key.Name].Text }

func (f recipeFlag) Set(text string) error {
	text = strings.TrimSpace(text)
	if f.key.Choices != nil && f.key.Check(text) != nil {
		return errors.New("choose " + alternatives(f.key.Choices))
	}
	f.settings[f.key.Name] = recipekey.Setting{Text: text}
	return nil
}
