package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
)

func newReplaceCommand() *cobra.Command {
	var options book.Options
	cmd := &cobra.Command{
		Use:   "replace SPEC NUMBER...",
		Short: "Give some of a book's numbers new puzzles",
		Long: `Replace gives each number a new puzzle of the same recipe, with an effort near its
neighbours'. Nothing else moves, and the old puzzle never comes back.

It changes only the lock. Build the book again to see the new puzzles.`,
		Example: `  pearlbook replace almanac.yaml 87
  pearlbook replace almanac.yaml 3 14-16 && pearlbook build almanac.yaml`,
		Args:              specThen(cobra.ArbitraryArgs),
		ValidArgsFunction: completeSpec,
		RunE:              func(cmd *cobra.Command, args []string) error { return runReplace(cmd, args[0], args[1:], options) },
	}
	addJobsFlag(cmd, &options.Jobs)
	return cmd
}

// numberRun is a puzzle's number, such as 87 or #87, or a range, such as 3-5.
var numberRun = regexp.MustCompile(`^#?(\d{1,5})(?:[-–](\d{1,5}))?$`)

func parseNumbers(args []string) ([]int, error) {
	var numbers []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(args, " "), ",", " ")) {
		before := len(numbers)
		if ends := numberRun.FindStringSubmatch(word); ends != nil {
			first, _ := strconv.Atoi(ends[1]) // a few digits
			last, _ := strconv.Atoi(cmp.Or(ends[2], ends[1]))
			for number := first; number <= last; number++ {
				numbers = append(numbers, number)
			}
		}
		if len(numbers) == before {
			return nil, usagef("%q is not a puzzle's number\n  Give each number as the book prints it, such as 87, or a range, such as 3-5.", word)
		}
	}
	if len(numbers) == 0 {
		return nil, usagef("after the spec, give the numbers of the puzzles to replace")
	}
	return numbers, nil
}

func runReplace(cmd *cobra.Command, path string, args []string, options book.Options) error {
	numbers, err := parseNumbers(args)
	if err != nil {
		return err
	}
	spec, err := loadSpec(cmd, path)
	if err != nil {
		return err
	}
	bar := newProgress("Puzzles")
	options.Progress = bar.report
	lock, entries, err := book.Replace(cmd.Context(), spec, numbers, options)
	bar.clear()
	if err != nil {
		return err
	}
	if err := save(cmd, lock); err != nil {
		return err
	}
	for _, e := range entries {
		fmt.Fprintf(cmd.OutOrStdout(), "Puzzle %d is new: %s %s, effort %.1f\n", e.Number, e.Rating.Difficulty, e.Puzzle.Size(), e.Rating.Effort)
	}
	noteProxy(cmd.OutOrStdout(), entries)
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Build the book again to see the change.\n", lock.Path)
	return nil
}
