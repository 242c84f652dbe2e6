package book

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// Editor makes the changes to a lock that a user asks for by name. Each method reads the lock as it is then, and
// writes nothing. The lock must be the spec's own and must match it, so that nothing else moves.
type Editor struct {
	Spec    *Spec
	Options Options
}

// Edit returns the editor of a spec's lock.
func Edit(spec *Spec, options Options) (Editor, error) {
	spec, err := completed(spec)
	return Editor{spec, options}, err
}

// Change is an edit that is ready to be saved. If its lock has no Data, it changes nothing.
type Change struct {
	Lock       Lock
	What       string  // as in "the move of puzzle 7 to 12"
	Entries    []Entry // the puzzles that it put in, moved or named
	Renumbered int
	Forgotten  int             // how many retired puzzles leave the lock
	Guests     []engine.Record // those of them that someone brought in or named
	Notices    []diag.Problem
}

// Fixed says why the book's puzzles cannot be rearranged, or returns nil if they can.
// A frozen book still takes replacements and titles, since errata need them.
func (e Editor) Fixed() error { return cmp.Or(e.checkWritable(), e.checkThawed()) }

func (e Editor) checkWritable() error {
	switch path := e.Spec.LockPath(); {
	case e.Spec.BorrowedLock != "":
		return withRemedy(fmt.Errorf("this spec borrows %s, and never changes it", e.Spec.BorrowedLock), "Name the spec that the lock belongs to.")
	case readOnly(path):
		return withRemedy(fmt.Errorf("%s is read-only", path), "To change it, make it writable.")
	}
	return nil
}

func (e Editor) checkThawed() error {
	if e.Spec.Frozen {
		return withRemedy(errors.New("this book is frozen, so its puzzles keep their numbers"), `If it is not in print, remove "frozen: yes" from the spec.`)
	}
	return nil
}

// open returns the draft to edit, with the items that have some numbers.
func (e Editor) open(numbers ...int) (d *draft, items []item, err error) {
	d, err = newDraft(e.Spec, e.Options)
	if err := cmp.Or(e.checkWritable(), err); err != nil {
		return nil, nil, err
	}
	if d.changed {
		return nil, nil, d.stale("Build the book first.")
	}
	for _, number := range numbers {
		if number < 1 || number > len(d.items) {
			return nil, nil, Problems{{Place: diag.Place{File: e.Spec.Path},
				Message: fmt.Sprintf("there is no puzzle %d", number), Hint: fmt.Sprintf("The book's numbers run from 1 to %d.", len(d.items))}}
		}
		items = append(items, d.items[number-1])
	}
	return d, items, nil
}

// checkGenerated refuses puzzles that follow a file.
func checkGenerated(remedy string, items ...item) error {
	for _, it := range items {
		if it.part.Imported() {
			return Problems{{Place: it.place(), Message: fmt.Sprintf("puzzle %d is imported, so it follows this file", it.number()), Hint: remedy}}
		}
	}
	return nil
}

// change returns the edited draft, with the puzzles that some numbers now have.
func (d *draft) change(what string, items ...item) Change {
	c := Change{Lock: d.file, What: what, Entries: slice.Map(items, item.entry)}
	if !d.next.SamePuzzles(d.old) {
		c.Lock.Data = d.next.Bytes()
	}
	for _, s := range d.shifts() {
		c.Renumbered += s.length
	}
	return c
}

// Move puts a puzzle under another number of its section, and those between close up. Tidy leaves it there.
func (e Editor) Move(from, to int) (Change, error) {
	d, ends, err := e.open(from, to)
	if err := cmp.Or(err, e.checkThawed()); err != nil {
		return Change{}, err
	}
	if err := checkGenerated("Move it there, and build again.", ends[0]); err != nil {
		return Change{}, err
	}
	p := ends[0].part
	if ends[1].part != p {
		return Change{}, Problems{{Place: d.placeOf(p), Message: fmt.Sprintf("puzzle %d is in %s, and number %d is not", from, p, to),
			Hint: fmt.Sprintf("A puzzle moves within its section, which has the numbers %s.", numberRange(p.first, p.Count))}}
	}
	p.locked.Move(p.Section, ends[0].position, ends[1].position)
	return d.change(fmt.Sprintf("the move of puzzle %d to %d", from, to), ends[1]), nil
}

// maxTitle is in characters. It is about what the caption of a page-wide board has room for.
const maxTitle = 60

// Title names a puzzle. An empty title takes its name away or, if it is imported, gives it back its file's.
func (e Editor) Title(number int, title string) (Change, error) {
	title = norm.NFC.String(strings.Join(strings.Fields(title), " "))
	if !utf8.ValidString(title) || strings.ContainsFunc(title, unicode.IsControl) {
		return Change{}, Problems{{Message: "the title " + diag.Quote(title) + " has a character that cannot be printed", Hint: "Type it again."}}
	}
	if length := utf8.RuneCountInString(title); length > maxTitle {
		return Change{}, Problems{{Message: fmt.Sprintf("the title has %d characters, and the limit is %d", length, maxTitle), Hint: "Shorten it."}}
	}
	d, named, err := e.open(number)
	if err != nil {
		return Change{}, err
	}
	named[0].locked.Source.Title = title
	return d.change(fmt.Sprint("the title of puzzle ", number), named...), nil
}

// Tidy forgets the retired puzzles, and sorts each generated section by effort. Guests and moved puzzles stay where they are.
func (e Editor) Tidy() (Change, error) {
	d, _, err := e.open()
	if err := cmp.Or(err, e.checkThawed()); err != nil {
		return Change{}, err
	}
	d.next = d.next.Tidied(e.Spec.Sections)
	c := d.change("the tidying")
	if len(d.old.Earlier) > 0 {
		c.Lock.Data = d.next.Bytes()
	}
	for _, section := range d.old.Sections {
		for _, p := range section.Retired {
			if c.Forgotten++; p.Guest || section.Imported() || p.Source.Title != "" {
				c.Guests = append(c.Guests, p.Record)
			}
		}
	}
	return c, nil
}

// Undo takes back the edit that changed the lock's file from before to after.
// It keeps the puzzles that builds have made since, or else refuses.
func (e Editor) Undo(what string, before, after []byte) (Change, error) {
	d, err := newDraft(e.Spec, e.Options)
	if err := cmp.Or(e.checkWritable(), err); err != nil {
		return Change{}, err
	}
	was, problemBefore := lock.Parse(d.file.Path, before)
	became, problemAfter := lock.Parse(d.file.Path, after)
	if problem := cmp.Or(problemBefore, problemAfter); problem != nil {
		return Change{}, fmt.Errorf("cannot take back %s: in the copy that was kept, %s", what, problem.Message)
	}
	if e.Spec.Frozen && was.Renumbers(became) {
		return Change{}, e.checkThawed()
	}
	// The lock is as it was before if, say, version control has taken the edit back already.
	d.file.Data = before
	if now := d.old.Bytes(); !bytes.Equal(now, became.Bytes()) && !bytes.Equal(now, was.Bytes()) {
		if d.changed {
			return Change{}, d.stale("Build the book first.")
		}
		reverted, sound := d.next.Reverted(was, became)
		if sound {
			reverted = reverted.Follow(d.seed, e.Spec.Sections)
		}
		if !sound || slices.ContainsFunc(reverted.Puzzles(), lock.Puzzle.IsNew) {
			return Change{}, withRemedy(fmt.Errorf("cannot take back %s: %s has changed since, and later work would be lost", what, d.file.Path),
				"The lock stays as it is. For the earlier one, look in version control or a backup.")
		}
		d.file.Data = reverted.Bytes()
	}
	return Change{Lock: d.file, What: what}, nil
}
