package main

import (
	"github.com/spf13/cobra"

	"pearlbook/book"
)

func newLabelsCommand() *cobra.Command {
	style := book.Cells
	cmd := &cobra.Command{
		Use:   "labels",
		Short: "Print every fixed word of a book, to translate",
		Long: `Labels prints the headings, captions, introduction and every other fixed text, as YAML.
Save it, change the words, and name the file in the spec with "labels: FILE".`,
		Example: `  pearlbook labels > german.yaml
  pearlbook labels --board dots > words.yaml`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(book.StarterLabels(style))
			return err
		},
	}
	addChoiceFlag(cmd, &style, "board", "use the words of the board `STYLE`:", book.Cells, book.Dots)
	return cmd
}
