package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine/diag"
)

var (
	showFlag = parsedFlag("show", 0, parseCount, "print `N` candidates, and change nothing")
	pickFlag = parsedFlag("pick", 0, parseCount, "take the candidate `N` of those that --show prints")
	withFlag = flags.String("with", "", "use the puzzle of `INPUT`: a file, a link in quotes, or - for standard input")
)

const giveTheNumbers = "after the spec, give the numbers of the puzzles to replace"

var replaceCommand = command{
	use:   "replace SPEC NUMBER...",
	short: "Give some of a book's numbers new puzzles",
	long: `Replace gives each number a new puzzle of the same recipe, with an effort near its
neighbours'. Nothing else moves, and the old puzzle is never made again.

To choose for yourself, --show prints candidates for one number, and --pick takes one of them.
With --with, it gets a guest's puzzle instead, proved and graded, with its title and author.

It changes only the lock, even a frozen book's, and "pearlbook undo" takes it back.
Build the book again to see the new puzzles.`,
	example: `  pearlbook replace almanac.yaml 87
  pearlbook replace almanac.yaml 3 14-16 && pearlbook build almanac.yaml
  pearlbook replace almanac.yaml 7 --show 6 --format pdf
  pearlbook replace almanac.yaml 7 --pick 3
  pearlbook replace almanac.yaml 97 --with guest.txt`,
	lacking: giveTheNumbers,
	flags:   slices.Concat([]string{"show", "pick", "with"}, outputFlags),
	run:     replace,
}

func replace(ctx context.Context, args []string) error {
	numbers, err := parseNumbers(strings.Join(args[1:], " "))
	switch ways, looks := givenFlags("show", "pick", "with"), givenFlags("format", "out", "layout", "font"); {
	case err != nil:
		return err
	case numbers == nil:
		return usagef(giveTheNumbers)
	case len(ways) > 1:
		return usagef("%s do not go together\n  Give one of them.", diag.List(ways))
	case len(ways) == 1 && len(numbers) > 1:
		return usagef("%s takes one number, and there are %d\n  Run replace once for each.", ways[0], len(numbers))
	case *showFlag > 0:
		return showCandidates(ctx, args[0], numbers[0])
	case looks != nil:
		return usagef("%s is for the candidates of --show\n  Add --show 6, or leave it out.", looks[0])
	}
	return edit(ctx, args[0], func(editor book.Editor) (book.Change, error) {
		switch {
		case *pickFlag > 0:
			return editor.Pick(ctx, numbers[0], *pickFlag)
		case flags.Changed("with"):
			return putGuest(ctx, editor, numbers[0])
		}
		return editor.Replace(ctx, numbers...)
	}, printNew)
}

// parseNumbers reads puzzles' numbers, such as 87 or #87, and ranges, such as 3-5.
func parseNumbers(text string) (numbers []int, _ error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		var run spec.Range
		if run.UnmarshalText([]byte(strings.TrimPrefix(word, "#"))) != nil {
			return nil, usagef("%q is not a puzzle's number\n  Give each number as the book prints it, such as 87, or a range, such as 3-5.", word)
		}
		for number := run.First; number <= run.Last; number++ {
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

func printNew(change book.Change) {
	for _, e := range change.Entries {
		say("Puzzle %d is new: %s %s, effort %.1f%s", e.Number, e.Rating.Difficulty, e.Puzzle.Size(), e.Rating.Effort, credit(", by ", e.Record))
	}
	printProxy(change.Entries)
}

func putGuest(ctx context.Context, editor book.Editor, number int) (book.Change, error) {
	guests, err := readPuzzles([]string{*withFlag})
	if err != nil {
		return book.Change{}, err
	}
	if len(guests) != 1 {
		return book.Change{}, usagef("--with takes one puzzle, and this input holds %d\n  Give a file of just the one, or import them all in a section.", len(guests))
	}
	return editor.Put(ctx, number, guests[0].Record, guests[0].place)
}

func showCandidates(ctx context.Context, path string, number int) error {
	if err := checkOutput(); err != nil {
		return err
	}
	return writePuzzles(ctx, "Candidates", *showFlag, func(out *output) error {
		editor, err := loadEditor(newProject(path), out.progress)
		if err != nil {
			return err
		}
		candidates, err := editor.Candidates(ctx, number, *showFlag)
		if err == nil && len(candidates) < *showFlag {
			note("This recipe has run out after %s.", diag.Count(len(candidates), "candidate"))
		}
		for i := 0; i < len(candidates) && err == nil; i++ {
			err = out.write(ctx, i, unsolved(candidates[i]), fmt.Sprintf("Candidate %d for puzzle %d", i+1, number))
		}
		return err
	})
}
