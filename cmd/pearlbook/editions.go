package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
)

func chooseEditions(all []book.Edition, names []string) ([]book.Edition, error) {
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		if !slices.ContainsFunc(all, func(e book.Edition) bool { return strings.EqualFold(editionName(e), name) }) {
			return nil, usagef("the spec has no edition %q\n  Its editions are: %s.", name, strings.Join(editionNames(all), ", "))
		}
	}
	return slices.DeleteFunc(all, func(e book.Edition) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(editionName(e), name) })
	}), nil
}

func editionName(e book.Edition) string { return cmp.Or(e.Name, string(book.Home)) }

func editionNames(editions []book.Edition) []string {
	names := make([]string, len(editions))
	for i, edition := range editions {
		names[i] = editionName(edition)
	}
	return names
}

func completeEdition(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		if spec, err := book.Load(args[0]); err == nil {
			return editionNames(spec.Editions), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}
