package engine

import (
	"fmt"

	"pearlbook/engine/internal/format"
)

// ReadError says where and why a text cannot be read as puzzles.
type ReadError struct {
	Line, Column int // from 1; columns count characters
	Message      string
	Hint         string
}

// Error returns the place, the message and the hint on one line.
func (e *ReadError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s. %s", e.Line, e.Column, e.Message, e.Hint)
}

// Read returns the puzzles of a text in order, each with its [Source]. It recognises
// typed grids, puzz.link addresses, game IDs of Simon Tatham's Pearl, pzprv3 and janko.at
// files, JSON records and every [Format], alone or mixed. Solutions and ratings in the
// text are ignored.
//
// A text with no puzzle, or with any part that may be a damaged one, gives a [*ReadError].
func Read(text string) ([]Record, error) {
	entries, err := format.Read(text)
	if err != nil {
		return nil, &ReadError{err.Place.Line, err.Place.Column, err.Message, err.Hint}
	}
	records := make([]Record, len(entries))
	for i, e := range entries {
		records[i] = Record{Puzzle: Puzzle{e.Puzzle}, Source: Source{Line: e.Line, Title: e.Title, Author: e.Author, extra: e.Extra}}
	}
	return records, nil
}
