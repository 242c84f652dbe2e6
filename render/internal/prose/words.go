package prose

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
)

// Words gives the texts of a spec as they are to be printed.
type Words struct{ Spec *book.Spec }

// Typeset returns plain text, such as a title, with the punctuation of the book's language.
func (w Words) Typeset(text string) string {
	if !strings.ContainsAny(text, `"'`) && !strings.Contains(text, "--") && !strings.Contains(text, "...") {
		return text // as most captions are, of which a book has many
	}
	return newTypist(w.Spec.Language).retype(text)
}

// Get returns a label with its placeholders filled from pairs of a name and a value.
func (w Words) Get(key string, pairs ...any) string { return w.Typeset(w.fill(key, pairs...)) }

// fill reads a label once from the left, so that braces in a value stay as they are.
// So does a placeholder that is given no value.
func (w Words) fill(key string, pairs ...any) string {
	var filled []byte
	for part := range strings.SplitAfterSeq(w.Spec.Labels[key], "}") {
		text, name, _ := strings.Cut(strings.TrimSuffix(part, "}"), "{")
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				part = text + fmt.Sprint(pairs[i+1])
			}
		}
		filled = append(filled, part...)
	}
	return string(filled)
}

// Markdown parses text that stands in the spec at a key such as "sections[0].intro".
func (w Words) Markdown(key, markdown string) ([]Block, error) {
	blocks, err := Parse(markdown, w.Spec.Language)
	return blocks, relocate(err, func(book.Place) book.Place { return w.Spec.Place(key) })
}

func relocate(err error, move func(book.Place) book.Place) error {
	var problems book.Problems
	if errors.As(err, &problems) {
		for i := range problems {
			problems[i].Place = move(problems[i].Place)
		}
	}
	return err
}

// Difficulty returns a difficulty's name.
func (w Words) Difficulty(d engine.Difficulty) string { return w.Get(string(d)) }

// Size returns a board's size, such as "12 × 8", with spaces that no line breaks at.
func (w Words) Size(s engine.Size) string {
	return strings.ReplaceAll(w.Get("size", "cols", s.Cols, "rows", s.Rows), " ", "\u00a0")
}

// SectionTitle returns the title of a section, or else one made from its recipe.
func (w Words) SectionTitle(index int) string {
	switch s := w.Spec.Sections[index]; {
	case s.Title != "":
		return w.Typeset(s.Title)
	case s.Imported():
		return w.Get("puzzles")
	default:
		return w.Get("section_title", "difficulty", w.Difficulty(s.Recipe.Difficulty), "size", w.Size(s.Recipe.Size))
	}
}

// Numbers names a run of puzzles, such as "Puzzles 1–24".
func (w Words) Numbers(first, last int) string {
	if first == last {
		return w.Get("puzzle_single", "number", first)
	}
	return w.Get("puzzle_range", "first", first, "last", last)
}

// Sizes names the sizes of some puzzles: each of a few, or the range of many.
func (w Words) Sizes(entries []book.Entry) string {
	sizes := make([]engine.Size, len(entries))
	for i, e := range entries {
		sizes[i] = e.Puzzle.Size()
	}
	slices.SortFunc(sizes, func(a, b engine.Size) int { return cmp.Or(a.Cols*a.Rows-b.Cols*b.Rows, a.Cols-b.Cols) })
	var names []string
	for _, size := range slices.Compact(sizes) {
		names = append(names, w.Size(size))
	}
	const few = 3
	if len(names) > few {
		return w.Get("size_range", "smallest", names[0], "largest", names[len(names)-1])
	}
	return w.List(names)
}

// List joins names as in "a, b and c".
func (w Words) List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return w.Get("list_end", "items", strings.Join(names[:last], ", "), "last", names[last])
}

// BySection returns the entries of each of a book's sections.
func BySection(b *book.Book) [][]book.Entry {
	sections, start := make([][]book.Entry, len(b.Sections)), 0
	for i, e := range b.Entries {
		if sections[e.Section] == nil {
			start = i
		}
		sections[e.Section] = b.Entries[start : i+1]
	}
	return sections
}
