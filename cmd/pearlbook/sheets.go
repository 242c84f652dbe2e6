package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
)

// maxSheetPuzzles is the limit for a book, whose pages take as much memory.
const maxSheetPuzzles = 20000

// pageFlags choose the look of pages that have no spec.
type pageFlags struct{ layout, font, language string }

// addTo adds --layout and --font, whose help starts with when they apply.
func (f *pageFlags) addTo(cmd *cobra.Command, when string) {
	cmd.Flags().StringVar(&f.layout, "layout", "", when+"the page: a `PRESET` such as letter or 6x9, or a layout file (default a4)")
	cmd.Flags().StringVar(&f.font, "font", "", when+"set the text in the font `FILE`, as Japanese needs")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("layout", cobra.FixedCompletions(layouts.Presets(), cobra.ShellCompDirectiveDefault)))
}

// flagsFile is the name of the spec that the flags are read as.
const flagsFile = "flags"

// emptyBook returns a book of one section with no puzzles. The flags are read as the same keys of a spec are.
func (f *pageFlags) emptyBook(cmd *cobra.Command) (*book.Book, error) {
	s := book.NewSpec("Masyu")
	keys := map[string]any{
		"title": s.Title, "layout": cmp.Or(f.layout, "a4"), "language": cmp.Or(f.language, "en"),
		"sections": map[string]any{"difficulty": engine.Easy, "count": 1},
	}
	if f.font != "" {
		keys["fonts"] = map[string]any{"regular": f.font}
	}
	text, _ := json.Marshal(keys) // JSON is YAML too
	read, err := book.Parse(flagsFile, text)
	if err != nil {
		return nil, errorForFlags(err)
	}
	warn(cmd, forFlags(read.Warnings()))
	s.Language, s.Labels, s.Fonts, s.Editions, s.Date = read.Language, read.Labels, read.Fonts, read.Editions, read.Date
	s.Sections = []book.Section{{}}
	return &book.Book{Spec: s}, nil
}

// flagAdvice rewords the parts of a remedy that only a spec could follow.
var flagAdvice = strings.NewReplacer(
	"fonts: {regular: NotoSerifCJK-Regular.ttc}", "--font NotoSerifCJK-Regular.ttc",
	"under fonts", "with --font",
	` For another, translate what "pearlbook labels" prints, and name that file under labels.`, " Any other needs a spec with labels of its own.",
	" Paths start from the spec's folder.", "",
)

// forFlags makes problems suit a command that has no spec.
func forFlags(problems book.Problems) book.Problems {
	for i, problem := range problems {
		if problems[i].Hint = flagAdvice.Replace(problem.Hint); problem.Place.File == flagsFile {
			problems[i].Place = book.Place{}
		}
	}
	return problems
}

func errorForFlags(err error) error {
	if problems, ok := errors.AsType[book.Problems](err); ok {
		return forFlags(problems)
	}
	return err
}

// makeRoom lowers a layout's smallest cells as far as a board needs to fit its page.
func makeRoom(l *layouts.Layout, size engine.Size) {
	const forBoard = 0.85 // of the room within the margins; captions take the rest
	width, height := l.Width-l.Margins.Inside-l.Margins.Outside, l.Height-l.Margins.Top-l.Margins.Bottom
	cell := forBoard * min(width/layouts.Length(size.Cols), height/layouts.Length(size.Rows))
	l.MinCell, l.MinAnswerCell = min(l.MinCell, cell), min(l.MinAnswerCell, cell)
}
