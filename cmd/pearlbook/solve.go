package main

import (
	"github.com/spf13/cobra"

	"pearlbook/engine"
)

func newSolveCommand() *cobra.Command {
	var exam examination
	cmd := &cobra.Command{
		Use:   "solve [INPUT...]",
		Short: "Count a puzzle's solutions and print its loop",
		Long: `Solve counts each puzzle's solutions (none, one, or two or more) and prints its loop.
Where there are two, it shows both and where they differ.

` + inputHelp + "\n\n" + verdictHelp,
		Example: `  pearlbook solve guests.txt
  pearlbook solve "https://puzz.link/p?mashu/6/6/00ik00a00b00"
  pearlbook solve guests.txt --format puzzlink        turn typed grids into links
  pearlbook solve guests.txt --format svg --out art   draw the answers`,
		RunE: func(cmd *cobra.Command, args []string) error { return exam.run(cmd, args, "Solving", engine.Solve) },
	}
	exam.addFlagsTo(cmd)
	return cmd
}
