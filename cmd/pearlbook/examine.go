package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book/pool"
	"pearlbook/engine"
)

const verdictHelp = `Every puzzle is reported, in order. The exit code is 1 if any is not proved to have just
one solution, and 2 if an input cannot be read.`

var solveCommand = command{
	use:   "solve [INPUT...]",
	short: "Count a puzzle's solutions and print its loop",
	long: `Solve counts each puzzle's solutions (none, one, or two or more) and prints its loop.
Where there are two, it shows both and where they differ.

` + inputHelp + "\n\n" + verdictHelp,
	example: `  pearlbook solve guests.txt
  pearlbook solve "https://puzz.link/p?mashu/6/6/00ik00a00b00"
  pearlbook solve guests.txt --format puzzlink        turn typed grids into links
  pearlbook solve guests.txt --format svg --out art   draw the answers`,
	flags: outputFlags,
	run: func(ctx context.Context, args []string) error {
		if *formatFlag == pdf { // a printed puzzle shows its difficulty
			return examine(ctx, args, "Solving", engine.Grade)
		}
		return examine(ctx, args, "Solving", engine.Solve)
	},
}

var explainFlag = flags.Bool("explain", false, "add the solve, step by step, in plain words")

var gradeCommand = command{
	use:   "grade [INPUT...]",
	short: "Solve a puzzle and say how hard it is",
	long: `Grade solves each puzzle and adds its difficulty (easy, medium, hard, expert or beyond),
its reach, which is how far a solver must look ahead, and its effort, one number that
orders puzzles of any size.

` + inputHelp + "\n\n" + verdictHelp,
	example: `  pearlbook grade guests.txt
  pearlbook grade guests.txt --format jsonl
  pearlbook grade --explain "https://puzz.link/p?mashu/6/6/00ik00a00b00"`,
	flags: slices.Concat([]string{"explain"}, outputFlags),
	run: func(ctx context.Context, args []string) error {
		if !*explainFlag {
			return examine(ctx, args, "Grading", engine.Grade)
		}
		if format := *formatFlag; format != engine.Text && format != engine.JSONL {
			return usagef("the %s format has no room for the steps of --explain\n  Use --format text or jsonl.", format)
		}
		return examine(ctx, args, "Explaining", engine.Explain)
	},
}

// examine reads puzzles, works on each, and reports them all.
func examine(ctx context.Context, args []string, label string, work func(context.Context, engine.Puzzle) (engine.Record, error)) error {
	if err := checkOutput(); err != nil {
		return err
	}
	inputs, err := readPuzzles(args)
	if err != nil {
		return err
	}
	var failures []string
	err = writePuzzles(ctx, label, len(inputs), func(out *output) error {
		out.progress(0, len(inputs))
		return pool.Ordered(ctx, *jobsFlag, len(inputs),
			func(ctx context.Context, i int) (engine.Record, error) { return work(ctx, inputs[i].Puzzle) },
			func(i int, record engine.Record) error {
				out.progress(i+1, len(inputs))
				record.Source = inputs[i].Source
				if failure := record.Verdict.Fault(); failure != "" {
					failures = append(failures, fmt.Sprintf("%s: puzzle %d %s", inputs[i].place, i+1, failure))
				}
				return out.write(ctx, i, record, fmt.Sprintf("Puzzle %d (%s)", i+1, inputs[i].place))
			})
	})
	switch {
	case err != nil || failures == nil:
		return err
	case len(failures) == 1:
		return errors.New(failures[0])
	}
	return fmt.Errorf("%d of %d puzzles are not proved unique\n  %s", len(failures), len(inputs), strings.Join(failures, "\n  "))
}
