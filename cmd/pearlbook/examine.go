package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/engine"
)

const verdictHelp = `Every puzzle is reported, in order. The exit code is 1 if any is not proved to have just
one solution, and 2 if an input cannot be read.`

var failedVerdicts = map[engine.Verdict]string{
	engine.NoSolution:  "has no solution",
	engine.Ambiguous:   "has two or more solutions",
	engine.OutOfBudget: "is undecided, as the search ran out of budget",
}

// examination is what solve and grade share: read puzzles, work on each, report them all.
type examination struct {
	output outputFlags
	jobs   int
}

func (e *examination) addFlagsTo(cmd *cobra.Command) {
	e.output.addTo(cmd)
	addJobsFlag(cmd, &e.jobs)
}

func (e *examination) run(cmd *cobra.Command, args []string, label string,
	work func(context.Context, engine.Puzzle) (engine.Record, error),
) error {
	if err := e.output.check(cmd); err != nil {
		return err
	}
	input, err := readPuzzles(args)
	if err != nil {
		return err
	}
	out := e.output.open(cmd, label, len(input.records))
	var failures []string
	err = book.Examine(cmd.Context(), input.records, book.Options{Jobs: e.jobs, Progress: out.progress.report}, work,
		func(i int, record engine.Record) error {
			if failure, failed := failedVerdicts[record.Verdict]; failed {
				failures = append(failures, fmt.Sprintf("%s: puzzle %d %s", input.places[i], i+1, failure))
			}
			return out.write(i, record, fmt.Sprintf(" (%s)", input.places[i]))
		})
	if err := out.close(cmd.Context(), err); err != nil {
		return err
	}
	switch len(failures) {
	case 0:
		return nil
	case 1:
		return errors.New(failures[0])
	}
	return fmt.Errorf("%d of %d puzzles are not proved unique\n  %s", len(failures), len(input.records), strings.Join(failures, "\n  "))
}
