package main

import (
	"cmp"
	"context"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// version is set for a release by -ldflags "-X main.version=...".
var version string

func init() { cobra.EnableCommandSorting = false } // they are listed in the order that a user needs them

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "pearlbook",
		Short: "Make print-ready books of Masyu puzzles",
		Long: `Pearlbook turns a YAML spec into a print-ready book of Masyu puzzles, each one graded
and proved to have a single solution.

It exits with 0 when done, 1 when the work failed, and 2 when the command line, the spec
or an input cannot be read.`,
		Example: `  pearlbook init                  write a starter spec, almanac.yaml
  pearlbook build almanac.yaml    make almanac.pdf from it
  pearlbook daily                 deal today's three boards`,
		Version:       cmp.Or(version, moduleVersion()),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("pearlbook {{.Version}}\n")
	root.SetGlobalNormalizationFunc(dashedName)
	root.SetFlagErrorFunc(suggestFlag)
	addGroup(root, "Books", newInitCommand(), newBuildCommand(), newReplaceCommand())
	addGroup(root, "Puzzles", newDailyCommand(), newGenerateCommand(), newSolveCommand(), newGradeCommand())
	root.AddCommand(newLabelsCommand(), newSchemaCommand(), newCompletionCommand())
	addHelpCommand(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "(development build)"
}

// execute runs the command that the arguments name.
func execute(ctx context.Context) error {
	root, stdout := newRootCommand(), &standardOutput{file: os.Stdout}
	root.SetOut(stdout)
	understood := false
	root.PersistentPreRun = func(*cobra.Command, []string) { understood = true }
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !understood && stdout.err == nil {
		return usagef("%s\n  See \"%s --help\".", strings.TrimSpace(err.Error()), cmd.CommandPath())
	}
	return cmp.Or(stdout.err, err)
}
