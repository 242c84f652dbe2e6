package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pearlbook/book"
)

// specThen checks that the arguments start with a spec, and then applies the rule.
func specThen(rule cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New(`name the book's spec, such as almanac.yaml; "pearlbook init" writes one`)
		}
		return rule(cmd, args)
	}
}

func completeSpec(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return []string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt
}

// loadSpec reads a spec and prints its warnings.
func loadSpec(cmd *cobra.Command, path string) (*book.Spec, error) {
	spec, err := book.Load(path)
	if err != nil {
		return nil, err
	}
	warn(cmd, spec.Warnings())
	return spec, nil
}

func warn(cmd *cobra.Command, warnings []book.Problem) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
}
