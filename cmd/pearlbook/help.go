package main

import "github.com/spf13/cobra"

// addHelpCommand adds cobra's own, with examples, and makes an unknown topic an error.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, err := root.Find([]string{"help"})
	cobra.CheckErr(err)
	help.Use, help.Short, help.Long = "help [COMMAND]", "Explain a command and its flags", ""
	help.Example = "  pearlbook help build\n  pearlbook build --help    the same"
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}
