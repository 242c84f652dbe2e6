// Package book turns a spec into numbered, proved puzzles, and keeps them in a lock.
//
// [Load], [Parse] or [NewSpec] gives a spec, and [Build] fills it. None writes a file, and the result is the
// same however many jobs do the work. The caller saves the [Lock], and package render turns
// the [Book] into files. [Edit] changes a lock, and [Daily] makes a day's boards.
//
// [Generate] and [ReadPuzzles] work on puzzles that are in no book.
//
// An error of type [Problems] means that the input cannot be used as it is written. Any
// other means that the work failed, as when a section cannot be filled.
package book

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// Book is a spec with its puzzles.
type Book struct {
	*Spec
	Entries []Entry // in order of their numbers

	// Ornaments are solved puzzles for decoration: the title page's, and then one for each section. Past a hundred, they take turns.
	Ornaments []engine.Record
	// CoverPuzzles holds the solved puzzle that a cover shows, by the cover's picture, or by "" if it names none.
	CoverPuzzles map[string]engine.Record

	Lock    Lock           // zero for the daily boards; with no path for a spec from NewSpec
	Notices []diag.Problem // warnings about the lock and the series, such as of puzzles retired or renumbered
}

// Entry is one puzzle of a book. It has one solution and a rating, but no steps.
type Entry struct {
	engine.Record
	Number  int         // from 1
	Section int         // an index into Sections
	Date    time.Time   // the day that it is for, or zero unless its section has dates
	Hint    engine.Step // its hardest step; zero unless it is rated by density, or an edition has hints or is a site
	Hints   []Hint      // the stalls that any edition shows, in solving order

	// Explained is the solve, step by step. It is kept only if an edition is a site, whose player needs it.
	Explained []engine.Step
}

// entryKeys are what an entry's JSON has besides its record.
type entryKeys struct {
	Number  int    `json:"number"`
	Section int    `json:"section"`
	Date    any    `json:"date,omitempty"` // an imported record's may be any value
	Hints   []Hint `json:"hints,omitempty"`
}

// MarshalJSON returns the entry's record, led by its number and its section's position, both from 1, and by
// its date and hints, if it has any. They take the place of any such keys that an imported record came with.
func (e Entry) MarshalJSON() ([]byte, error) {
	own := entryKeys{Number: e.Number, Section: e.Section + 1, Hints: e.Hints}
	if !e.Date.IsZero() {
		own.Date = e.Date.Format(time.DateOnly)
	}
	out, errOwn := json.Marshal(own)
	record, errRecord := e.Record.MarshalJSON()
	members := json.NewDecoder(bytes.NewReader(record))
	_, errBrace := members.Token()
	if err := cmp.Or(errOwn, errRecord, errBrace); err != nil {
		return nil, err
	}
	out = bytes.TrimSuffix(out, []byte("}"))
	for members.More() {
		start := members.InputOffset()
		key, err := members.Token()
		if err = errors.Join(err, members.Decode(new(json.RawMessage))); err != nil {
			return nil, err
		}
		if key != "number" && key != "section" && key != "hints" && (key != "date" || own.Date == nil) {
			out = append(append(out, ','), bytes.TrimLeft(record[start:members.InputOffset()], ", ")...)
		}
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads the entry's own keys, and the rest as [engine.Record.UnmarshalJSON] does.
func (e *Entry) UnmarshalJSON(data []byte) error {
	var own entryKeys
	if err := cmp.Or(json.Unmarshal(data, &own), e.Record.UnmarshalJSON(data)); err != nil {
		return err
	}
	*e = Entry{Record: e.Record, Number: own.Number, Section: max(own.Section-1, 0), Hints: own.Hints}
	e.Date, _ = time.Parse(time.DateOnly, fmt.Sprint(own.Date)) // any other date stays with the record's foreign keys
	return nil
}
