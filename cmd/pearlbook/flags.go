package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
)

// addJobsFlag adds --jobs, which leaves jobs at 0, for every core, unless it is given.
func addJobsFlag(cmd *cobra.Command, jobs *int) {
	cmd.Flags().Func("jobs", "work on `N` puzzles at once (default: one for each core); the result is the same",
		func(text string) (err error) {
			if *jobs, err = strconv.Atoi(text); err != nil || *jobs < 1 {
				return errors.New("give a whole number from 1")
			}
			return nil
		})
	completeFlag(cmd, "jobs")
}

// addOutFlag adds --out, the folder that a command's files go to.
func addOutFlag(cmd *cobra.Command, out *string) {
	cmd.Flags().StringVar(out, "out", ".", "write the files to the folder `DIR`, making it if need be")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
}

// completeFlag has the shell offer these choices for a flag, and no file names.
func completeFlag(cmd *cobra.Command, name string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}
