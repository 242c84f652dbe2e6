package book

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"

	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// draft is the lock that a spec calls for, in which new puzzles are still to be made.
type draft struct {
	spec      *Spec
	options   Options
	file      Lock
	old, next lock.Lock
	changed   bool // whether next says anything other than old does, titles apart
	retitled  bool // whether it differs only in its sections' titles
	seed      string
	parts     []*part
	items     []item // by number
	series    series // empty until it is read
}

// part is a section of the spec with its section of the next lock.
type part struct {
	Section
	locked          *lock.Section
	index           int
	first           int    // the number of its first puzzle
	name            string // what sets it apart from sections of the same recipe
	fresh, restored int    // how many of its puzzles are new to the lock, and come back from among the retired
}

// String names the section for a message.
func (p *part) String() string {
	if name := cmp.Or(p.Title, p.ID); name != "" {
		return fmt.Sprintf("section %d (%q)", p.index+1, name)
	}
	return fmt.Sprintf("section %d", p.index+1)
}

// item is one of the book's numbers, with its puzzle in the next lock.
type item struct {
	locked   *lock.Puzzle
	part     *part
	position int // within the section, from 0
}

func (it item) number() int { return it.part.first + it.position }

func (it item) recipe() engine.Recipe { return it.part.RecipeAt(it.locked.Turn()) }

// place returns where an imported puzzle stands in its file.
func (it item) place() diag.Place {
	place := it.part.Imports[it.position].Place
	return diag.Place{File: place.File, Line: place.Line}
}

func (it item) entry() Entry {
	e := Entry{Record: it.locked.Record, Number: it.number(), Section: it.part.index, Date: it.part.DateAt(it.position)}
	e.Source.Line = 0 // its line in the lock is no part of the book
	if it.part.Imported() {
		imported := it.part.Imports[it.position]
		imported.Source.Title = cmp.Or(e.Source.Title, imported.Source.Title)
		e.Source, e.Theme = imported.Source, imported.Theme
	}
	return e
}

// newDraft reads the spec's lock, if it has one yet, or the one that it borrows, and takes from it every puzzle that the spec wants.
func newDraft(s *Spec, options Options) (*draft, error) {
	d := &draft{spec: s, options: options, file: Lock{Path: cmp.Or(s.BorrowedLock, s.LockPath())}}
	if _, err := os.Lstat(d.file.Path); s.BorrowedLock != "" || !errors.Is(err, fs.ErrNotExist) {
		var problem *diag.Problem
		if d.old, d.file.Found, problem = lock.ReadFile(d.file.Path); problem != nil {
			return nil, Problems{*problem}
		}
	}
	d.seed = cmp.Or(s.Seed, d.old.Seed, defaultSeed(s))
	if s.BorrowedLock != "" {
		d.seed = cmp.Or(s.Seed, d.old.CurrentSeed())
	}
	untitled := d.old.Untitled
	// The lock of an old version has no titles, and one that may not be written can have outdated ones.
	if (untitled || d.whyFixed() != "") && options.Past.Lock == d.file.Version() {
		d.old = d.old.Titled(options.Past.Titles)
	}
	d.next = d.old.Follow(d.seed, s.Sections)
	d.changed = !d.next.SamePuzzles(d.old)
	d.retitled = !d.changed && !untitled && !reflect.DeepEqual(d.next.Sections, d.old.Sections)
	if untitled && !d.changed {
		d.next.Earlier = d.old.Earlier // learning the titles does not make it another book
	}

	d.layOut()
	if i, unsure := d.old.Unsure(d.next); unsure {
		return nil, withRemedy(fmt.Errorf("%s: %s holds no titles, so it cannot tell which section of this recipe is %s",
			d.placeOf(d.parts[i]), d.file.Path, d.parts[i]), "Put the deleted section back, build once, and then delete it again.")
	}
	return d, nil
}

// defaultSeed takes in the author and publisher, so that two books of one title do not share their puzzles.
func defaultSeed(s *Spec) string {
	return strings.Join(slice.NonEmpty(s.Title, s.Subtitle, s.Author, s.Publisher), " ")
}

// layOut numbers the puzzles of the next lock, and counts where they come from.
func (d *draft) layOut() {
	twins := map[engine.Recipe]int{}
	for i, section := range d.spec.Sections {
		p := &part{Section: section, locked: &d.next.Sections[i], index: i, first: len(d.items) + 1, name: "id " + section.ID}
		if recipe := section.Recipes()[0]; section.ID == "" {
			twins[recipe]++
			p.name = fmt.Sprint("order ", twins[recipe])
		}
		for position, puzzle := range p.locked.Puzzles {
			d.items = append(d.items, item{&p.locked.Puzzles[position], p, position})
			if puzzle.IsNew() {
				p.fresh++
			} else if puzzle.Former == 0 {
				p.restored++
			}
		}
		d.parts = append(d.parts, p)
		d.file.Kept += p.Count - p.fresh - p.restored
		d.file.Restored += p.restored
		if p.Imported() {
			d.file.Imported += p.fresh
		} else {
			d.file.Made += p.fresh
			d.file.Reseeded = d.file.Found != nil && d.seed != d.old.CurrentSeed()
		}
	}
	d.file.Dropped = len(d.old.Puzzles()) - d.file.Kept
}

func (d *draft) placeOf(p *part) diag.Place {
	return d.spec.Place(fmt.Sprintf("sections[%d]", p.index))
}
