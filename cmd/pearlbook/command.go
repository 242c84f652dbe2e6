package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
)

// command is one of the program's commands, with its help.
type command struct {
	// use is the name and then the arguments, which are checked and completed by it.
	// One in brackets may be left out, and one with dots may be repeated.
	use                  string
	short, long, example string
	lacking              string   // the error if an argument other than the spec is missing
	choices              []string // what the shell offers for an argument
	flags                []string // by name, in the order of the help
	run                  func(ctx context.Context, args []string) error
}

func (c command) toCobra(group string) *cobra.Command {
	cmd := &cobra.Command{
		Use: c.use, Short: c.short, Long: c.long, Example: c.example, GroupID: group,
		Args:              c.checkArguments,
		ValidArgsFunction: c.completeArgument,
		RunE:              func(cmd *cobra.Command, args []string) error { return c.run(cmd.Context(), args) },
	}
	cmd.Flags().SortFlags = false
	for _, name := range c.flags {
		cmd.Flags().AddFlag(flags.Lookup(name))
		_ = cmd.RegisterFlagCompletionFunc(name, completeFlag(name)) // it fails only if another command has done so
	}
	return cmd
}

func (c command) checkArguments(cmd *cobra.Command, args []string) error {
	switch words, n := strings.Fields(c.use)[1:], len(args); {
	case n < len(words) && words[n] == "SPEC":
		return errors.New(`name the book's spec, such as almanac.yaml; "pearlbook init" writes one`)
	case n < len(words) && !strings.HasPrefix(words[n], "["):
		return errors.New(c.lacking)
	case n <= len(words) || strings.Contains(c.use, "..."):
		return nil
	case len(words) == 0:
		return fmt.Errorf("%s takes only flags, and %q is not one", cmd.Name(), args[0])
	default:
		return fmt.Errorf("%q is one argument too many; put a name with spaces in quotes", args[len(words)])
	}
}

func (c command) completeArgument(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	words := strings.Fields(c.use)
	if len(args)+1 >= len(words) && !strings.Contains(c.use, "...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return complete(strings.Trim(words[min(len(args)+1, len(words)-1)], "[.]"), c.choices, args)
}

func completeFlag(name string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		placeholder, _ := pflag.UnquoteUsage(flags.Lookup(name))
		return complete(placeholder, flagChoices[name], args)
	}
}

// complete returns what the shell offers for a value. The help's word for the value says whether it can be a path.
func complete(placeholder string, choices, args []string) ([]string, cobra.ShellCompDirective) {
	switch placeholder {
	case "SPEC":
		return []string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt
	case "DIR":
		return nil, cobra.ShellCompDirectiveFilterDirs
	case "FILE", "INPUT", "PRESET", "PICTURE":
		return choices, cobra.ShellCompDirectiveDefault
	case "EDITION":
		if s, err := spec.Load(strings.Join(args, "")); err == nil {
			choices = project.EditionNames(s)
		}
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}
