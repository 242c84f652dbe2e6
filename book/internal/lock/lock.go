// Package lock reads and writes the file that pins a book's puzzles, and matches a spec's
// sections to it. docs/series.md describes the format.
//
// A lock must open in every later release. So it spells out each value and relies on no
// default, and a change to any line of it needs a new version, read beside the old ones.
package lock

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pearlbook/engine"
	"pearlbook/internal/recipekey"
)

// Lock is a book's puzzles, numbered from 1 through its sections.
type Lock struct {
	Seed     string
	Sections []Section
	Rejected []engine.Record // never to be generated again; each has a puzzle and its loop only
}

// Section is a run of puzzles. Each has its loop, rating and search nodes.
type Section struct {
	ID      string        // may be empty
	Recipe  engine.Recipe // zero if the puzzles are imported
	Puzzles []engine.Record
}

// Imported reports whether the section's puzzles come from a file.
func (s Section) Imported() bool { return s.Recipe == engine.Recipe{} }

// FirstNumbers returns the number of each section's first puzzle.
func (l Lock) FirstNumbers() []int {
	firsts, number := make([]int, len(l.Sections)), 1
	for i, section := range l.Sections {
		firsts[i] = number
		number += len(section.Puzzles)
	}
	return firsts
}

// Count returns the number of puzzles in the book.
func (l Lock) Count() int {
	count := 0
	for _, section := range l.Sections {
		count += len(section.Puzzles)
	}
	return count
}

const version = 1

// The lines of a lock, for printing and scanning alike.
const (
	versionLine  = "pearlbook lock %d"
	seedWord     = "seed"
	sectionWord  = "section"
	importedWord = "imported"
	puzzleWord   = "puzzle"
	rejectedWord = "rejected"
	endWord      = "end"
	recipeWord   = "recipe"
	puzzleLine   = puzzleWord + " %d difficulty=%s rating_basis=%s reach=%d effort=%g search_nodes=%d"
	endLine      = endWord + " sha256=%x"
)

// Bytes returns the lock as text.
func (l Lock) Bytes() []byte {
	w := writer{sum: sha256.New()}
	w.line(versionLine, version)
	w.text.WriteString("# The puzzles of one book. Keep this file with the spec, and let only pearlbook change it.\n")
	w.line("%s %s", seedWord, quote(l.Seed))
	number := 0
	for _, section := range l.Sections {
		w.heading(section)
		for _, p := range section.Puzzles {
			number++
			w.gap()
			w.line(puzzleLine, number, p.Rating.Difficulty, p.Rating.Basis, p.Rating.Reach, p.Rating.Effort, p.SearchNodes)
			w.picture(p)
		}
	}
	for _, p := range l.Rejected {
		w.gap()
		w.line(rejectedWord)
		w.picture(p)
	}
	w.gap()
	w.line(endLine, w.sum.Sum(nil))
	return w.text.Bytes()
}

type writer struct {
	text bytes.Buffer
	sum  hash.Hash
}

func (w *writer) gap() { w.text.WriteByte('\n') }

func (w *writer) line(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	w.text.WriteString(line + "\n")
	addLine(w.sum, strings.TrimSpace(line))
}

func addLine(sum hash.Hash, line string) { sum.Write([]byte(line + "\n")) }

func (w *writer) heading(s Section) {
	w.gap()
	if s.ID == "" {
		w.line(sectionWord)
	} else {
		w.line("%s %s", sectionWord, quote(s.ID))
	}
	if s.Imported() {
		w.line(importedWord)
	} else {
		w.line("%s %s", recipeWord, recipekey.Format(s.Recipe))
	}
}

// picture writes the board with its answer beside it.
func (w *writer) picture(p engine.Record) {
	answer := p.Loops[0].Rows()
	for r, row := range p.Puzzle.Rows() {
		w.line("  %s  %s", row, answer[r])
	}
}

// quote keeps text readable, unless reading it back would compose its accents.
func quote(text string) string {
	if quoted := strconv.Quote(text); norm.NFC.IsNormalString(quoted) {
		return quoted
	}
	return strconv.QuoteToASCII(text)
}
