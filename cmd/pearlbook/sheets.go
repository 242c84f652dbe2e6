package main

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
)

// maxSheetPuzzles is the limit for a book, whose pages take as much memory.
const maxSheetPuzzles = 20000

// pageFlags choose the look of pages that have no spec.
type pageFlags struct{ layout, language string }

func (f *pageFlags) addLayoutTo(cmd *cobra.Command, when string) {
	cmd.Flags().StringVar(&f.layout, "layout", "", when+"the page: a `PRESET` such as letter or 6x9, or a layout file (default a4)")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("layout", cobra.FixedCompletions(layouts.Presets(), cobra.ShellCompDirectiveDefault)))
}

// spec returns a spec with no sections. The flags are read as the same keys of a spec's file are.
func (f *pageFlags) spec(cmd *cobra.Command, title string) (*book.Spec, error) {
	const name = "flags"
	keys, _ := json.Marshal(map[string]any{ // JSON is YAML too
		"title": title, "layout": cmp.Or(f.layout, "a4"), "language": cmp.Or(f.language, "en"),
		"sections": map[string]any{"difficulty": engine.Easy, "count": 1},
	})
	unplaced := func(problems book.Problems) book.Problems {
		for i := range problems {
			if problems[i].Place.File == name {
				problems[i].Place = book.Place{}
			}
		}
		return problems
	}
	read, err := book.Parse(name, keys)
	if problems, ok := errors.AsType[book.Problems](err); ok {
		return nil, unplaced(problems)
	}
	warn(cmd, unplaced(read.Warnings()))
	s := book.NewSpec(title)
	s.Language, s.Labels, s.Editions, s.Date = read.Language, read.Labels, read.Editions, read.Date
	return s, nil
}

// sheetsBook returns an empty book for --format pdf.
func (f *pageFlags) sheetsBook(cmd *cobra.Command) (*book.Book, error) {
	s, err := f.spec(cmd, "Masyu")
	if err != nil {
		return nil, err
	}
	s.Sections = []book.Section{{}}
	return &book.Book{Spec: s}, nil
}

// makeRoom lowers a layout's smallest cells as far as a board needs to fit its page.
func makeRoom(l *layouts.Layout, size engine.Size) {
	const forBoard = 0.85 // of the room within the margins; captions take the rest
	width, height := l.Width-l.Margins.Inside-l.Margins.Outside, l.Height-l.Margins.Top-l.Margins.Bottom
	cell := forBoard * min(width/layouts.Length(size.Cols), height/layouts.Length(size.Rows))
	l.MinCell, l.MinAnswerCell = min(l.MinCell, cell), min(l.MinAnswerCell, cell)
}
