package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
)

func newCompletionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a script with which your shell completes commands and choices",
		Long: `Completion prints a script for bash, zsh, fish or powershell. Once the shell has read it,
the Tab key completes commands, flags and their choices.

Each example lasts for one session. To keep it, add the line to your shell's start-up file.
Bash needs its bash-completion package.`,
		Example: `  source <(pearlbook completion bash)
  source <(pearlbook completion zsh)
  pearlbook completion fish | source
  pearlbook completion powershell | Out-String | Invoke-Expression`,
		Args:      atMost(1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch strings.ToLower(strings.Join(args, "")) {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return usageError{errors.New("name your shell: bash, zsh, fish or powershell")}
		},
	}
}
