package main

import (
	"github.com/spf13/cobra"

	"pearlbook/book"
)

func newSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the spec's JSON Schema, for editors",
		Long: `Schema prints a JSON Schema, with which an editor completes a spec's keys and marks its
mistakes. Save it beside the spec. Editors that use the YAML language server, such as
VS Code with its YAML extension, then need this as the spec's first line:

  # yaml-language-server: $schema=pearlbook.schema.json`,
		Example:           "  pearlbook schema > pearlbook.schema.json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(book.Schema())
			return err
		},
	}
}
