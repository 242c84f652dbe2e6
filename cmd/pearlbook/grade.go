package main

import (
	"github.com/spf13/cobra"

	"pearlbook/engine"
)

func newGradeCommand() *cobra.Command {
	var exam examination
	var explain bool
	cmd := &cobra.Command{
		Use:   "grade [INPUT...]",
		Short: "Solve a puzzle and say how hard it is",
		Long: `Grade solves each puzzle and adds its difficulty (easy, medium, hard, expert or beyond),
its reach, which is how far a solver must look ahead, and its effort, one number that
orders puzzles of any size.

` + inputHelp + "\n\n" + verdictHelp,
		Example: `  pearlbook grade guests.txt
  pearlbook grade guests.txt --format jsonl
  pearlbook grade --explain "https://puzz.link/p?mashu/6/6/00ik00a00b00"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !explain {
				return exam.run(cmd, args, "Grading", engine.Grade)
			}
			if format := exam.output.format; format != engine.Text && format != engine.JSONL {
				return usagef("the %s format has no room for the steps of --explain\n  Use --format text or jsonl.", format)
			}
			return exam.run(cmd, args, "Explaining", engine.Explain)
		},
	}
	exam.addFlagsTo(cmd)
	cmd.Flags().BoolVar(&explain, "explain", false, "add the solve, step by step, in plain words")
	return cmd
}
