// Package lock is the file that pins a book's puzzles: its format, and how it follows an edited spec.
// docs/series.md describes both.
//
// A lock must open in every later release. So it spells out each value and relies on no
// default, and a change to its lines needs a new version, read beside the old ones.
package lock

import (
	"slices"
	"strconv"

	"pearlbook/book/spec"
	"pearlbook/engine"
)

// Lock is every puzzle that a book has or once had.
type Lock struct {
	// Untitled is set if it was read from version 1 or 2, which do not hold the sections' titles.
	Untitled bool
	Seed     string // for a spec that gives none
	// Sections are the book's, in order, and then those that hold only retired puzzles.
	Sections []Section
	Earlier  []Lineup        // the latest first
	Rejected []engine.Record // never to be generated again; each has a puzzle, its loop, its title and its author
}

// Section is the puzzles that were made from one seed and one list of recipes, or were imported.
type Section struct {
	ID      string          // may be empty
	Title   string          // tells it from others of its recipes; empty if the puzzles are imported
	Seed    string          // empty if the puzzles are imported
	Recipes []engine.Recipe // they take turns; nil if the puzzles are imported
	Puzzles []Puzzle        // in the book's order
	Retired []Puzzle        // by slot
}

// Imported reports whether the section's puzzles come from a file.
func (s Section) Imported() bool { return s.Recipes == nil }

// All returns the puzzles in the book, and then the retired ones.
func (s Section) All() []Puzzle { return slices.Concat(s.Puzzles, s.Retired) }

// Puzzle is a record with its loop, rating, search nodes, title and author. Source.Line is its line in the lock.
//
// A generated section has three orders: by slot, rising and shuffled. Each only ever grows at its end, and
// the book holds the start of one of them. That is why a change of count or order can be undone.
type Puzzle struct {
	engine.Record
	Slot     int  // its place, from 0, when recipes take turns
	Shift    int  // how far its recipe's slot lies from its own, after a move in a mix
	Rank     int  // its place, from 1, in rising order; 0 if it has not had one
	Shuffled int  // the same in shuffled order
	Guest    bool // whether it was put in place of a generated one
	Moved    bool // whether the editor chose its place
	Former   int  // the number that it has in the file; 0 if it is retired there, or new
}

// IsNew reports whether the file lacks the puzzle, which is then yet to be made or graded.
func (p Puzzle) IsNew() bool { return p.Source.Line == 0 }

// Turn returns the slot whose recipe the puzzle has.
func (p Puzzle) Turn() int { return p.Slot + p.Shift }

// rank returns the field for its place in an order, which must be a ranked one.
func (p *Puzzle) rank(order spec.Order) *int {
	if order == spec.Shuffled {
		return &p.Shuffled
	}
	return &p.Rank
}

// Placed reports whether the puzzle stays where it was put when its section is sorted.
func (p Puzzle) Placed() bool { return p.Guest || p.Moved }

// Lineup is the generated sections that a book has or once had, in order.
type Lineup []Member

// renumbered returns the lineup in a lock whose sections have moved from the keys to the values.
func (l Lineup) renumbered(movedTo map[int]int) Lineup {
	l = slices.Clone(l)
	for i := range l {
		l[i].Section = movedTo[l[i].Section]
	}
	return l
}

// Member is a section under the ID and title that it had in a lineup. Those and its kind are all that it is recognised by.
type Member struct {
	ID, Title string
	Section   int // an index into the lock's sections
	kind      string
}

// kind is the same for two generated sections if they have one seed and one list of recipes.
func (s Section) kind() string { return strconv.Quote(s.Seed) + s.recipeLines() }

// Puzzles returns the book's, in order of their numbers.
func (l Lock) Puzzles() (puzzles []Puzzle) {
	for _, section := range l.Sections {
		puzzles = append(puzzles, section.Puzzles...)
	}
	return puzzles
}

// CurrentSeed returns the seed of the book as it stands.
func (l Lock) CurrentSeed() string {
	if lineup := lineupOf(l.inBook()); len(lineup) > 0 {
		return l.Sections[lineup[0].Section].Seed
	}
	return l.Seed
}

// inBook returns the sections that are not wholly retired.
func (l Lock) inBook() []Section {
	if end := slices.IndexFunc(l.Sections, func(s Section) bool { return len(s.Puzzles) == 0 }); end >= 0 {
		return l.Sections[:end]
	}
	return l.Sections
}

func lineupOf(sections []Section) (lineup Lineup) {
	for i, s := range sections {
		if !s.Imported() {
			lineup = append(lineup, Member{s.ID, s.Title, i, s.kind()})
		}
	}
	return lineup
}

// lineups returns that of the book as it stands, and then the earlier ones.
func (l Lock) lineups() []Lineup { return append([]Lineup{lineupOf(l.inBook())}, l.Earlier...) }
