package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/internal/spec"
)

// draft is a book on its way: the spec's sections, matched to the lock and partly filled.
type draft struct {
	spec   *spec.Spec
	state  lock.File
	isNew  bool      // whether there is no lock yet
	locked lock.Lock // as it was found
	seed   string
	parts  []part // one for each section
}

// part is a section of a draft.
type part struct {
	spec.Section
	index   int
	first   int             // the number of its first puzzle
	name    string          // what sets it apart from sections of the same recipe
	puzzles []engine.Record // those that it has so far
	former  []int           // for each slot, the puzzle's number in the lock, or 0 if it is new
	remade  bool            // whether the lock knows its ID, but with another recipe
}

// String names the section for a message.
func (p part) String() string {
	if name := cmp.Or(p.Title, p.ID); name != "" {
		return fmt.Sprintf("section %d (%q)", p.index+1, name)
	}
	return fmt.Sprintf("section %d", p.index+1)
}

// newDraft reads the lock and takes from it every puzzle that the spec still wants.
func newDraft(s *spec.Spec) (*draft, error) {
	state, locked, err := lock.Open(s)
	if err != nil {
		return nil, err
	}
	d := &draft{spec: s, state: state, isNew: locked == nil, locked: *cmp.Or(locked, &lock.Lock{}), parts: partsOf(s)}
	d.seed = cmp.Or(s.Seed, d.locked.Seed, strings.TrimSpace(s.Title+" "+s.Subtitle))
	d.state.Reseeded = !d.isNew && d.seed != d.locked.Seed
	if !d.state.Reseeded {
		d.keepGenerated()
	}
	d.keepImported()
	d.tally()
	return d, nil
}

func partsOf(s *spec.Spec) []part {
	parts := make([]part, len(s.Sections))
	first, namesakes := 1, map[engine.Recipe]int{}
	for i, section := range s.Sections {
		p := part{Section: section, index: i, first: first, name: "id " + section.ID}
		for _, imported := range spec.Imports(section) {
			p.puzzles = append(p.puzzles, imported.Record)
		}
		if section.ID == "" {
			namesakes[section.Recipe]++
			p.name = fmt.Sprint("order ", namesakes[section.Recipe])
		}
		p.former = make([]int, section.Count)
		parts[i], first = p, first+len(p.former)
	}
	return parts
}

func (d *draft) keepGenerated() {
	firsts := d.locked.FirstNumbers()
	for i, match := range d.locked.Match(d.nextLock().Sections) {
		if match == lock.Unmatched {
			continue
		}
		p, old := &d.parts[i], d.locked.Sections[match]
		if old.Recipe != p.Recipe {
			p.remade = true
			continue
		}
		p.puzzles = slices.Clone(old.Puzzles[:min(len(old.Puzzles), p.Count)])
		for slot := range p.puzzles {
			p.former[slot] = firsts[match] + slot
		}
	}
}

// keepImported gives imported boards that are in the lock the grade that they have there.
func (d *draft) keepImported() {
	type numbered struct {
		engine.Record
		number int
	}
	board := func(r engine.Record) string { return strings.Join(r.Puzzle.Rows(), "/") }
	known := map[string]numbered{}
	for i, first := range d.locked.FirstNumbers() {
		if section := d.locked.Sections[i]; section.Imported() {
			for slot, r := range section.Puzzles {
				known[board(r)] = numbered{r, first + slot}
			}
		}
	}
	for _, p := range d.parts {
		for slot, r := range spec.Imports(p.Section) {
			r := r.Record
			if old, ok := known[board(r)]; ok {
				delete(known, board(r))
				old.Source = r.Source
				p.puzzles[slot], p.former[slot] = old.Record, old.number
			}
		}
	}
}

func (d *draft) tally() {
	for _, p := range d.parts {
		fresh := p.fresh()
		d.state.Kept += len(p.former) - fresh
		if p.Imported() {
			d.state.Imported += fresh
		} else {
			d.state.Made += fresh
		}
	}
	d.state.Dropped = d.locked.Count() - d.state.Kept
}

// fresh returns how many of the part's puzzles are new to the lock.
func (p part) fresh() int {
	count := 0
	for _, number := range p.former {
		if number == 0 {
			count++
		}
	}
	return count
}

// order asks for the puzzles that a part still lacks.
func (d *draft) order(p part) batch.Order {
	return batch.Order{Recipe: p.Recipe, Seed: fmt.Sprintf("%q %s", d.seed, p.name), First: len(p.puzzles), End: len(p.former)}
}

// nextLock returns the lock of the puzzles that the draft has so far.
func (d *draft) nextLock() lock.Lock {
	next := lock.Lock{Seed: d.seed, Rejected: d.locked.Rejected}
	for _, p := range d.parts {
		section := lock.Section{Recipe: p.Recipe, Puzzles: p.puzzles}
		if !p.Imported() {
			section.ID = p.ID
		}
		next.Sections = append(next.Sections, section)
	}
	return next
}

func (p part) entry(slot int) Entry {
	entry := Entry{Record: p.puzzles[slot], Number: p.first + slot, Section: p.index}
	if !p.Imported() {
		entry.Source = engine.Source{} // its line in the lock is no part of the book
	}
	return entry
}

func (d *draft) entries() []Entry {
	entries := make([]Entry, 0, d.state.Kept+d.state.Made+d.state.Imported)
	for _, p := range d.parts {
		for slot := range p.puzzles {
			entries = append(entries, p.entry(slot))
		}
	}
	return entries
}
