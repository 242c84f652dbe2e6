package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
)

func newLabelsCommand() *cobra.Command {
	styles := []string{string(book.Cells), string(book.Dots)}
	var style string
	cmd := &cobra.Command{
		Use:   "labels",
		Short: "Print every fixed word of a book, to translate",
		Long: `Labels prints the headings, captions, introduction and every other fixed text, as YAML.
Save it, change the words, and name the file in the spec with "labels: FILE".`,
		Example: `  pearlbook labels > german.yaml
  pearlbook labels --board dots > words.yaml`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if style = strings.ToLower(style); !slices.Contains(styles, style) {
				return usagef("unknown board %q; the choices are %s", style, strings.Join(styles, " and "))
			}
			_, err := cmd.OutOrStdout().Write(book.StarterLabels(book.BoardStyle(style)))
			return err
		},
	}
	cmd.Flags().StringVar(&style, "board", styles[0], "use the words of the board `STYLE`: cells or dots")
	completeFlag(cmd, "board", styles...)
	return cmd
}
