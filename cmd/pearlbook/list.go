package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"pearlbook/book"
	"pearlbook/book/pool"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/render"
)

var listCommand = command{
	use:   "list SPEC",
	short: "List a book's puzzles",
	long: `List prints a row for each puzzle: its number, section, size, difficulty, effort, theme,
hardest technique and title. They are the puzzles that a build would print. It writes no file.`,
	example: `  pearlbook list almanac.yaml
  pearlbook list almanac.yaml | grep fork`,
	run: func(ctx context.Context, args []string) error {
		p := newProject(args[0])
		s, err := loadSpec(p)
		if err != nil {
			return err
		}
		made, err := p.Build(ctx, s, progressBar("Puzzles"))
		showStatus("")
		if err != nil {
			return err
		}
		return printList(ctx, made)
	},
}

func printList(ctx context.Context, made *book.Book) error {
	table := newTable()
	fmt.Fprintln(table, "Number\tSection\tSize\tDifficulty\tEffort\tTheme\tTechnique\tTitle")
	// A cell has only single, plain spaces, so that a script can split a row at two or more.
	cell := func(text string) string {
		return cmp.Or(strings.Map(diag.Visible, strings.Join(strings.Fields(text), " ")), "-")
	}
	err := pool.Ordered(ctx, 0, len(made.Entries),
		func(ctx context.Context, i int) (engine.Record, error) { return made.Entries[i].Record.Explained(ctx) },
		func(i int, r engine.Record) error {
			e := made.Entries[i]
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%.1f\t%s\t%s\t%s\n", e.Number, cell(render.SectionTitle(made.Spec, e.Section)), e.Puzzle.Size(),
				e.Rating.Difficulty, e.Rating.Effort, cell(e.Theme), r.Steps[r.KeyStep()].Rule, cell(e.Source.Title))
			return nil
		})
	if err != nil {
		return err
	}
	return table.Flush()
}

func newTable() *tabwriter.Writer { return tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0) }
