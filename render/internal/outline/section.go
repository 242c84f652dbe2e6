package outline

import (
	"fmt"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

func sameSection(a, b book.Entry) bool { return a.Section == b.Section }

// addSections adds a part for each section that has puzzles, as in a sample some have not.
func (o *Outline) addSections() {
	all := slice.Runs(o.book.Entries, sameSection)
	for _, entries := range all {
		i := entries[0].Section
		part := o.puzzles(i, entries)
		part.Kind, part.Title, part.Ornament = Section, o.SectionTitle(i), o.ornament(i+1)
		part.Facts = o.facts(part, o.Spec.Sections[i], entries)
		part.Text = append(part.Text, o.sectionLessons(o.Spec.Sections[i], part.Title)...)
		if len(all) > 1 {
			part.Number = i + 1
		}
		o.Parts = append(o.Parts, part)
	}
}

// puzzles returns a section's intro and puzzles, which a book and a worksheet both have.
func (o *Outline) puzzles(index int, entries []book.Entry) Part {
	s, key := o.Spec.Sections[index], fmt.Sprintf("sections[%d]", index)
	intro := o.read(o.Markdown(key+".intro", s.Intro))
	return Part{
		Anchor: fmt.Sprintf("section-%d", index+1), Text: intro, Tiles: o.tiles(Puzzle, entries),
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

// sectionLessons returns the lesson of each technique that a section asks for.
func (o *Outline) sectionLessons(s book.Section, title string) (blocks []text.Block) {
	taught := map[string]bool{}
	for _, r := range s.Recipes() {
		if !taught[r.Technique] {
			blocks, taught[r.Technique] = append(blocks, untitled(o.openingLesson(r.Technique), title)...), true
		}
	}
	return blocks
}

// untitled returns a lesson without its own title, if that is the section's as well.
func untitled(lesson []text.Block, title string) []text.Block {
	if len(lesson) > 0 && len(lesson[0].Figures) > 0 {
		if caption := &lesson[0].Figures[0].Caption; len(*caption) > 1 && strings.EqualFold(text.Plain((*caption)[:2]), title+"\n") {
			*caption = (*caption)[2:]
		}
	}
	return lesson
}

func (o *Outline) facts(part Part, s book.Section, entries []book.Entry) []string {
	numbers := o.Numbers(entries[0].Number, entries[len(entries)-1].Number)
	if part.Title == o.recipeTitle(s.Recipe) {
		return slice.NonEmpty(numbers)
	}
	difficulty := o.Difficulty(CommonDifficulty(part.Tiles))
	if strings.EqualFold(part.Title, difficulty) {
		difficulty = ""
	}
	return slice.NonEmpty(numbers, difficulty, o.Sizes(entries))
}

// CommonDifficulty returns the difficulty that some tiles share, or "" if they differ.
func CommonDifficulty(tiles []Tile) engine.Difficulty {
	if len(tiles) == 0 || slices.ContainsFunc(tiles, func(t Tile) bool { return t.Entry.Rating.Difficulty != tiles[0].Entry.Rating.Difficulty }) {
		return ""
	}
	return tiles[0].Entry.Rating.Difficulty
}

// ornament returns the solved puzzle that decorates the title page, for 0, or a section. A book may have none.
func (o *Outline) ornament(index int) *engine.Record {
	if len(o.book.Ornaments) == 0 {
		return nil
	}
	return &o.book.Ornaments[index%len(o.book.Ornaments)]
}
