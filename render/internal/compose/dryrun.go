package compose

import (
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
)

// DryRun composes a spec's book before its puzzles are made, with blank boards for the first
// and last of each section. It fails as [Book] would on the spec's sizes and texts.
// What depends on the puzzles themselves, such as an imported board's size, is left to Book.
func DryRun(spec *book.Spec, o Options) ([]page.Page, error) {
	loop, err := engine.NewLoop("6c", "39") // any will do, and this is the smallest
	if err != nil {
		return nil, err
	}
	own := *spec
	own.Sections = slices.Clone(spec.Sections)
	b, last := &book.Book{Spec: &own}, 0
	for i, s := range spec.Sections {
		size := s.Recipe.Size
		if s.Imported() {
			size, own.Sections[i].PerPage, own.AnswersPerPage = engine.Size{Cols: 2, Rows: 2}, 0, 0
		}
		blank, err := engine.NewPuzzle(slices.Repeat([]string{strings.Repeat(".", size.Cols)}, size.Rows)...)
		if err != nil {
			return nil, err
		}
		r := engine.Record{Puzzle: blank, Loops: []engine.Loop{loop}, Rating: engine.Rating{Difficulty: s.Recipe.Difficulty, Basis: s.Recipe.Basis}}
		for _, number := range slices.Compact([]int{last + 1, last + s.Count}) {
			b.Entries = append(b.Entries, book.Entry{Record: r, Number: number, Section: i})
		}
		last += s.Count
	}
	return newComposer(b, o).compose(slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.needsSolves }))
}
