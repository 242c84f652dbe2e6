package outline

import (
	"cmp"
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// SectionTitle returns the title of a section, or else one made from its recipe.
func (w Words) SectionTitle(index int) string {
	s := w.Spec.Sections[index]
	switch r := s.Recipe; {
	case s.Title != "":
		return w.Typeset(s.Title)
	case s.Imported() || len(s.Mix) > 0:
		return w.Get("puzzles")
	case r.Picture != "":
		return w.Get("section_pictures")
	case r.Text != "":
		return w.Get("section_text")
	case r.Technique != "":
		return w.Typeset(engine.Step{Rule: r.Technique}.Title(w.Spec.Labels))
	default:
		return w.recipeTitle(r)
	}
}

// recipeTitle names a difficulty and a size, such as "Hard 12 × 12".
func (w Words) recipeTitle(r engine.Recipe) string {
	return w.Get("section_title", "difficulty", w.Difficulty(r.Difficulty), "size", w.Size(r.Size))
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
	sizes := slice.Map(entries, func(e book.Entry) engine.Size { return e.Puzzle.Size() })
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
