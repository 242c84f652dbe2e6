package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"pearlbook/book/text/labels"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
)

// flags holds every flag, and a command takes some of them by name. The others keep their defaults.
var flags = pflag.NewFlagSet("", pflag.ContinueOnError)

// The flags that several commands take.
var (
	outFlag      = flags.StringP("out", "o", ".", "write the files to the folder `DIR`, making it if need be")
	jobsFlag     = parsedFlag("jobs", 0, parseCount, "work on `N` puzzles at once (default: one for each core); the result is the same")
	jsonFlag     = flags.Bool("json", false, "print the puzzles and editions as one JSON object")
	seedFlag     = flags.String("seed", "", "any `TEXT`; each gives its own puzzles")
	layoutFlag   = flags.String("layout", "", "the PDF's page: a `PRESET` such as letter or 6x9, or a layout file (default a4)")
	fontFlag     = flags.String("font", "", "set the PDF's text in the font `FILE`, as Japanese needs")
	languageFlag = flags.String("language", "en", "use the built-in words of the language `CODE`: "+diag.Alternatives(labels.Languages()))
)

// flagChoices holds what the shell offers for each flag.
var flagChoices = map[string][]string{
	"layout":   layouts.Presets(),
	"language": labels.Languages(),
	"date":     {time.Now().Format(time.DateOnly)},
}

// parsedFlag defines a flag with a default value and a function that reads what is typed.
func parsedFlag[T any](name string, value T, parse func(string) (T, error), usage string) *T {
	flags.Func(name, usage, func(text string) (err error) {
		value, err = parse(text)
		return err
	})
	return &value
}

// choiceFlag defines a flag for one of a few words, in any letter case. The first is the default, and the usage lists them at its %s.
func choiceFlag[T ~string](name, usage string, choices ...T) *T {
	flagChoices[name] = slice.Map(choices, func(c T) string { return string(c) })
	list := diag.Alternatives(flagChoices[name])
	parse := func(text string) (T, error) {
		if choice := T(strings.ToLower(text)); slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", errors.New("choose " + list)
	}
	return parsedFlag(name, choices[0], parse, fmt.Sprintf(usage+" (default %s)", list, choices[0]))
}

// parseCount reads a whole number from 1. It is always decimal: 010 is ten.
func parseCount(text string) (int, error) {
	if count, err := strconv.Atoi(text); err == nil && count >= 1 {
		return count, nil
	}
	return 0, errors.New("give a whole number from 1")
}

func parseDay(text string) (time.Time, error) {
	if day, err := time.Parse("2006-1-2", text); err == nil && day.Year() >= 1000 {
		return day, nil
	}
	return time.Time{}, errors.New("give a day of the calendar as year, month and day, such as 2027-01-31")
}

// givenFlags returns those of some flags that the command line has, with their dashes.
func givenFlags(names ...string) (given []string) {
	for _, name := range names {
		if flags.Changed(name) {
			given = append(given, "--"+name)
		}
	}
	return given
}
