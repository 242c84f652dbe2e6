package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pearlbook/engine/diag"
)

// version is set for a release by -ldflags "-X main.version=...".
var version string

var root = &cobra.Command{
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

func init() {
	cobra.EnableCommandSorting = false // they are listed in the order that a user needs them
	root.SetOut(stdout)
	root.SetVersionTemplate("pearlbook {{.Version}}\n")
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName { return pflag.NormalizedName(dashed(name)) })
	root.SetFlagErrorFunc(suggestFlag)
	root.AddGroup(&cobra.Group{ID: "books", Title: "Books:"}, &cobra.Group{ID: "puzzles", Title: "Puzzles:"})
	addCommands("books", initCommand, buildCommand, serveCommand, listCommand, replaceCommand, moveCommand, titleCommand, tidyCommand, undoCommand)
	addCommands("puzzles", dailyCommand, generateCommand, solveCommand, gradeCommand, picturesCommand, techniquesCommand)
	addCommands("", designsCommand, labelsCommand, schemaCommand, completionCommand)
	addHelpCommand()
}

func addCommands(group string, commands ...command) {
	for _, c := range commands {
		root.AddCommand(c.toCobra(group))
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
	understood := false
	root.PersistentPreRun = func(*cobra.Command, []string) { understood = true }
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !understood {
		err = usagef("%s\n  See \"%s --help\".", strings.TrimSpace(err.Error()), cmd.CommandPath())
	}
	return cmp.Or(stdout.err, err)
}

// suggestFlag adds the flag that was likely meant to the error for an unknown one.
func suggestFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if meant := diag.Nearest(unknown.GetSpecifiedName(), names); meant != "" {
			return fmt.Errorf("%w; did you mean --%s?", err, meant)
		}
	}
	return err
}

// addHelpCommand adds cobra's own, with examples, and makes an unknown topic an error.
func addHelpCommand() {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"}) // it has just been added
	help.Use, help.Short, help.Long = "help [COMMAND]", "Explain a command and its flags", ""
	help.Example = "  pearlbook help build\n  pearlbook build --help    the same"
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}

const nameYourShell = "name your shell: bash, zsh, fish or powershell"

var completionCommand = command{
	use:   "completion SHELL",
	short: "Print a script with which your shell completes commands and choices",
	long: `Completion prints a script for bash, zsh, fish or powershell. Once the shell has read it,
the Tab key completes commands, flags and their choices.

Each example lasts for one session. To keep it, add the line to your shell's start-up file.
Bash needs its bash-completion package.`,
	example: `  source <(pearlbook completion bash)
  source <(pearlbook completion zsh)
  pearlbook completion fish | source
  pearlbook completion powershell | Out-String | Invoke-Expression`,
	lacking: nameYourShell,
	choices: []string{"bash", "zsh", "fish", "powershell"},
	run: func(_ context.Context, args []string) error {
		switch strings.ToLower(args[0]) {
		case "bash":
			return root.GenBashCompletionV2(stdout, true)
		case "zsh":
			return root.GenZshCompletion(stdout)
		case "fish":
			return root.GenFishCompletion(stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(stdout)
		}
		return usagef(nameYourShell)
	},
}
