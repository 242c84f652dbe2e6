package outline

import (
	"fmt"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

func sameSection(a, b book.Entry) bool { return a.Section == b.Section }

// addSections adds a part for each section that has puzzles, as in a sample some have not.
func (o *Outline) addSections() {
	all := slice.Runs(o.book.Entries, sameSection)
	for _, entries := range all {
		i := entries[0].Section
		part := o.puzzles(Section, entries)
		part.Anchor, part.Title, part.Ornament = fmt.Sprint("section-", i+1), o.SectionTitle(i), o.ornament(i+1)
		if d := entries[0].Rating.Difficulty; !slices.ContainsFunc(entries, func(e book.Entry) bool { return e.Rating.Difficulty != d }) {
			part.Difficulty = d
		}
		part.Facts = o.facts(part, entries)
		taught := map[string]bool{}
		for _, r := range o.Spec.Sections[i].Recipes() {
			if !taught[r.Technique] {
				part.Text, taught[r.Technique] = append(part.Text, o.openingLesson(r.Technique, part.Title)...), true
			}
		}
		if len(all) > 1 {
			part.Number = i + 1
		}
		o.Parts = append(o.Parts, part)
	}
}

// puzzles returns a section's intro and puzzles, which a book and a worksheet both have.
func (o *Outline) puzzles(kind Kind, entries []book.Entry) Part {
	s, key := o.Spec.Sections[entries[0].Section], fmt.Sprintf("sections[%d]", entries[0].Section)
	return Part{
		Kind: kind, Text: o.read(o.Spec.Markdown(key+".intro", s.Intro, false)), Tiles: o.tiles(Puzzle, entries),
		PerPage: s.PerPage, Mixed: len(s.Mix) > 0, SizeKey: key + sizeKey(s), PerPageKey: key + ".per_page",
	}
}

// sizeKey returns the key of a section that decides the size of its boards.
func sizeKey(s book.Section) string {
	switch {
	case s.Imported():
		return ".import"
	case len(s.Mix) > 0:
		return ".mix"
	case s.Recipe.Picture != "":
		return ".picture"
	case s.Recipe.Text != "":
		return ".text"
	}
	return ".size"
}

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
		return w.title(engine.Step{Rule: r.Technique})
	}
	return w.recipeTitle(s.Recipe)
}

// recipeTitle names a difficulty and a size, such as "Hard 12 × 12".
func (w Words) recipeTitle(r engine.Recipe) string {
	return w.Get("section_title", "difficulty", w.Difficulty(r.Difficulty), "size", w.Size(r.Size))
}

// facts returns a section's numbers, difficulty and sizes, less what its title says.
func (o *Outline) facts(part Part, entries []book.Entry) []string {
	numbers, difficulty := o.Numbers(entries[0].Number, entries[len(entries)-1].Number), o.Difficulty(part.Difficulty)
	switch {
	case part.Title == o.recipeTitle(o.Spec.Sections[entries[0].Section].Recipe):
		return slice.NonEmpty(numbers)
	case strings.EqualFold(part.Title, difficulty):
		return slice.NonEmpty(numbers, o.sizes(entries))
	}
	return slice.NonEmpty(numbers, difficulty, o.sizes(entries))
}

// ornament returns the solved puzzle that decorates the title page, for 0, or a section. A book may have none.
func (o *Outline) ornament(index int) *engine.Record {
	if len(o.book.Ornaments) == 0 {
		return nil
	}
	return &o.book.Ornaments[index%len(o.book.Ornaments)]
}
