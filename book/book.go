// Package book turns a spec into numbered, proved puzzles, and keeps them in a lock.
package book

import "pearlbook/engine"

// Book is a spec with its puzzles.
type Book struct {
	*Spec
	Entries []Entry // in order of their numbers

	// Example is the built-in intro's worked example, with its steps.
	Example engine.Record
	// Lessons holds a small puzzle, with its steps, for each rung above easy that the
	// book needs. Its key step shows the technique.
	Lessons []engine.Record
}

// Entry is one puzzle of a book. It has one solution and a rating, but no steps.
type Entry struct {
	engine.Record
	Number  int         // from 1
	Section int         // an index into Sections
	Hint    engine.Step // the key deduction, if the spec asks for hints
}
