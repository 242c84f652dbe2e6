package book

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/layouts"
)

// Spec is a book's description, with defaults filled in and the files that it names read.
// It must come from [Load], though its fields may be changed. They are the keys of docs/spec.md.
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

	Sections       []Section
	AnswersPerPage int       // 0 for as many as fit
	Editions       []Edition // at least one

	path   string         // as the user gave it
	seed   string         // empty if the spec gives none
	series []string       // paths and globs, relative to the spec
	reader yamldoc.Reader // knows where each key stands
}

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
	Intro   string        // Markdown
	PerPage int           // 0 for as many as fit at a comfortable size
	Count   int           // of its puzzles, imported ones too
	Recipe  engine.Recipe // complete, or zero if the section is imported

	id         string
	importPath string          // from the working folder
	imports    []engine.Record // read, but not yet proved
}

// Imported reports whether the section's puzzles come from a file, so that it has no recipe.
func (s Section) Imported() bool { return s.Recipe == engine.Recipe{} }

// Edition is one form in which the book is published.
type Edition struct {
	Name   string // empty for the home edition of a spec that lists none
	Target Target
	Layout layouts.Layout // for a booklet, half of its sheet
	Paper  string         // "white" or "cream"
	Cover  *Cover         // nil for none
	Duplex string         // a booklet's flip: "short-edge" or "long-edge"
}

// Target is the printer or medium that an edition is made for.
type Target string

// The targets.
const (
	Home    Target = "home"    // a home or office printer
	Screen  Target = "screen"  // a PDF with bookmarks and links
	Booklet Target = "booklet" // sheets to fold and staple
	KDP     Target = "kdp"     // Amazon's Kindle Direct Publishing
	Lulu    Target = "lulu"    // Lulu
	Ingram  Target = "ingram"  // IngramSpark
	Web     Target = "web"     // a site to play on
)

// Cover describes a wrap-around cover.
type Cover struct {
	Blurb string         // Markdown
	Color [3]uint8       // red, green and blue
	Image Attachment     // a JPEG or PNG for the front, or zero
	Spine layouts.Length // 0 to compute it from the page count
}

// Stem returns the spec's file name without folder or extension. The names of the lock
// and of every output start with it.
func (s *Spec) Stem() string {
	name := filepath.Base(s.path)
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}

// Place returns where a key such as "sections[0].per_page" or "editions.paperback.cover"
// stands in the spec or, if it is not written there, where its nearest parent does.
func (s *Spec) Place(key string) Place {
	if place, ok := s.reader.Place(key); ok {
		return placeOf(place)
	}
	return Place{File: s.path}
}

// Warnings returns what is doubtful in the spec, but does not stop a build.
func (s *Spec) Warnings() []Problem { return problemsOf(s.reader.Faults()...) }

// check refuses a spec that was put together or changed by hand, in a way that no lock could hold.
func (s *Spec) check() error {
	if s.path == "" || len(s.Sections) == 0 {
		return errors.New("a spec must come from Load, and keep at least one section")
	}
	if i := slices.IndexFunc(s.Sections, func(section Section) bool { return !section.isWhole() }); i >= 0 {
		return fmt.Errorf("section %d needs a count with a complete recipe, or else its import as Load left it", i+1)
	}
	return nil
}

func (s Section) isWhole() bool {
	if s.imports != nil {
		return s.Imported() && s.Count == len(s.imports)
	}
	complete, err := s.Recipe.Complete()
	return err == nil && complete == s.Recipe && s.Count > 0
}
