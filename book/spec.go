package book

import (
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// Spec is a book's description. It comes from [Load], [Parse] or [NewSpec], and may be changed.
// Its fields are the keys of docs/spec.md:
//
//   - its words: Title, Subtitle, Author, Publisher, Copyright, Dedication, ISBN, Language, Date, Labels
//   - its look: Design, Board, Fonts, Logo
//   - its parts: Intro, Front, Back, Omit, Hints, Answers, PlayURL
//   - its puzzles: Sections, Seed, Series, Frozen, BorrowedLock
//   - its files: Editions, Until, Path
//
// For each field's type and meaning, and for the methods, see [spec.Spec]:
//
//	go doc ./book/spec Spec
type Spec = spec.Spec

// Section is a run of puzzles: Count of them from a Recipe or a Mix, or else Imports. For all its fields: go doc ./book/spec Section
type Section = spec.Section

// Problems is the error for input that cannot be used as it is written. Its fields are described by: go doc -all ./engine/diag
type Problems = diag.Problems

// Load reads a spec and every file that it names. Its error is [Problems], with all of the spec's mistakes.
func Load(path string) (*Spec, error) { return spec.Load(path) }

// Parse reads a spec from memory, as [Load] would from a file called name, which need not exist.
func Parse(name string, data []byte) (*Spec, error) { return spec.Parse(name, data) }

// NewSpec returns a spec with every default, to which the caller adds Sections. Its book has no lock.
func NewSpec(title string) *Spec { return spec.New(title) }

// ReadPuzzles reads a file of puzzles as a section's import does. Its error is [Problems], placed in the file called name.
func ReadPuzzles(name string, data []byte) ([]engine.Record, error) {
	return spec.ReadPuzzles(name, data)
}
