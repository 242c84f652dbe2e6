package lock

import (
	"cmp"
	"reflect"
	"slices"

	"pearlbook/book/spec"
)

// Follow returns the lock of a book with these sections, which loses no puzzle of this one. A new puzzle
// in it has only its slot or, if imported, its board. Once those are made, the caller [Section.Settle]s their sections.
func (l Lock) Follow(seed string, wanted []spec.Section) Lock {
	next := Lock{Seed: cmp.Or(l.Seed, seed), Sections: make([]Section, len(wanted)), Rejected: l.Rejected}
	for i, w := range wanted {
		if !w.Imported() {
			next.Sections[i] = Section{ID: w.ID, Title: w.Title, Seed: seed, Recipes: w.Recipes()}
		}
	}
	movedTo := map[int]int{}
	for i, j := range l.match(next.Sections) {
		if j != unmatched {
			movedTo[j], next.Sections[i].Recipes = i, l.Sections[j].Recipes
			next.Sections[i].choose(l.Sections[j].All(), wanted[i])
		} else if !wanted[i].Imported() {
			next.Sections[i].choose(nil, wanted[i])
		}
	}
	var imported []Puzzle
	for j, s := range l.Sections {
		if _, continued := movedTo[j]; s.Imported() {
			imported = append(imported, s.All()...)
		} else if !continued {
			s.Puzzles, s.Retired = nil, slices.SortedFunc(slices.Values(s.All()), bySlot)
			movedTo[j], next.Sections = len(next.Sections), append(next.Sections, s)
		}
	}
	next.followImports(imported, wanted)
	current := lineupOf(next.inBook())
	for _, lineup := range l.lineups() {
		if lineup = lineup.renumbered(movedTo); len(lineup) > 0 && !slices.Equal(lineup, current) {
			next.Earlier = append(next.Earlier, lineup)
		}
	}
	return next
}

// followImports fills the imported sections, and retires the held puzzles that none of them has.
// A puzzle is recognised by its board wherever it stands, and keeps the grade that it has in the lock.
func (l *Lock) followImports(held []Puzzle, wanted []spec.Section) {
	unused := map[string]Puzzle{}
	for _, p := range held {
		unused[p.Puzzle.String()] = p
	}
	for i, section := range wanted {
		for slot, w := range section.Imports {
			p := unused[w.Puzzle.String()]
			delete(unused, w.Puzzle.String())
			p.Puzzle, p.Slot = w.Puzzle, slot
			l.Sections[i].Puzzles = append(l.Sections[i].Puzzles, p)
		}
	}
	var left Section
	for _, p := range held {
		if _, found := unused[p.Puzzle.String()]; found {
			p.Slot = len(left.Retired)
			left.Retired = append(left.Retired, p)
		}
	}
	if left.Retired != nil {
		l.Sections = append(l.Sections, left)
	}
}

// SamePuzzles reports whether two locks say the same, apart from their sections' titles.
func (l Lock) SamePuzzles(other Lock) bool {
	return l.Seed == other.Seed && slices.EqualFunc(l.Sections, other.Sections, func(a, b Section) bool {
		a.Title = b.Title
		return reflect.DeepEqual(a, b)
	})
}

// Titled returns the lock with the titles that the book's sections are known to have had.
func (l Lock) Titled(titles []string) Lock {
	if len(titles) != len(l.inBook()) {
		return l
	}
	l.Untitled, l.Sections = false, slices.Clone(l.Sections)
	for _, member := range lineupOf(l.inBook()) {
		l.Sections[member.Section].Title = titles[member.Section]
	}
	return l
}
