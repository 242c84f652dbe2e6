// Package spec is the model of a book's description. Package book exports its types under the same names,
// so their exported fields and methods are released API, while its functions are not.
package spec

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pearlbook/engine"
	"pearlbook/internal/diag"
)

// Spec is a book's description, with defaults filled in and the files that it names read.
// Its fields are the keys of docs/spec.md, and may be changed.
type Spec struct {
	Title     string
	Subtitle  string
	Author    string
	Copyright string
	ISBN      string    // with the publisher's own hyphens
	Language  string    // a BCP 47 tag, such as "en" or "de-CH"
	Date      time.Time // in UTC, and never the clock's
	Board     BoardStyle
	Intro     Intro
	Hints     bool // whether the book has a chapter of hints
	Fonts     Fonts
	Labels    map[string]string // every fixed word that is printed, the built-in ones included
	PlayURL   string            // the web edition's address with a slash at its end, "puzz.link", or empty
	Seed      string            // empty for the lock's, or else the title and subtitle
	Series    []string          // other volumes' locks: paths and globs, from the spec's folder

	Sections       []Section
	AnswersPerPage int       // 0 for as many as fit
	Editions       []Edition // at least one

	origin Origin
}

// Origin is where a spec was read from. It is zero for one that was made in code.
type Origin struct {
	Path     string // as the user gave it
	Place    func(key string) (diag.Place, bool)
	Warnings []diag.Problem
}

// OriginOf returns a spec's origin, for the loader to fill in and others to read.
func OriginOf(s *Spec) *Origin { return &s.origin }

// LockPath returns the path of the lock beside a spec's file, or "" if it has no file.
func LockPath(s *Spec) string {
	if s.origin.Path == "" {
		return ""
	}
	return filepath.Join(filepath.Dir(s.origin.Path), s.Stem()+".lock")
}

// PuzzlePage returns the name of a puzzle's page in the web edition. Printed QR codes point at it, so it must never change.
func PuzzlePage(number int) string { return strconv.Itoa(number) + ".html" }

// BoardStyle is the way that boards are drawn.
type BoardStyle string

// The board styles.
const (
	Cells BoardStyle = "cells" // white and black pearls in a grid of cells
	Dots  BoardStyle = "dots"  // hollow and solid pearls on a field of dots
)

// Intro is the text before the puzzles. The zero Intro means none.
type Intro struct {
	BuiltIn  bool       // the rules and a worked example
	Markdown Attachment // or else the publisher's own text
}

// Attachment is a file that a spec names. Text is held as UTF-8.
type Attachment struct {
	Path string // from the working folder
	Data []byte
}

// Fonts are a publisher's own TrueType fonts. A zero one means the built-in font.
type Fonts struct{ Regular, Bold, Italic, BoldItalic, Heading Attachment }

// Section is a run of puzzles, either generated from a recipe or imported.
type Section struct {
	Title   string        // may be empty
	ID      string        // ties it to its puzzles in the lock; may be empty
	Intro   string        // Markdown
	PerPage int           // 0 for as many as fit at a comfortable size
	Count   int           // of its puzzles, imported ones too
	Recipe  engine.Recipe // complete, or zero if the section is imported

	imports []Import
}

// Import is a puzzle that was read, but is not yet proved.
type Import struct {
	engine.Record
	Place diag.Place // of its first line
}

// Imports returns the puzzles that a section imports.
func Imports(s Section) []Import { return s.imports }

// SetImports makes a section one of imported puzzles.
func SetImports(s *Section, imports []Import) { s.imports, s.Count = imports, len(imports) }

// Imported reports whether the section's puzzles come from a file, so that it has no recipe.
func (s Section) Imported() bool { return s.Recipe == engine.Recipe{} }

// Stem returns the spec's file name without folder or extension. The names of the lock
// and of every output start with it. With no file, it is "book".
func (s *Spec) Stem() string {
	name := filepath.Base(cmp.Or(s.origin.Path, "book"))
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}

// Place returns where a key such as "sections[0].per_page" or "editions.paperback.cover"
// stands in the spec or, if it is not written there, where its nearest parent does.
func (s *Spec) Place(key string) diag.Place {
	if s.origin.Place != nil {
		if place, ok := s.origin.Place(key); ok {
			return place
		}
	}
	return diag.Place{File: s.origin.Path}
}

// Warnings returns what is doubtful in the spec, but does not stop a build.
func (s *Spec) Warnings() []diag.Problem { return slices.Clone(s.origin.Warnings) }
