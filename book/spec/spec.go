// Package spec is a book's description: its model, its keys and its loader.
//
// Each key of docs/spec.md is a field with tags, from which it is read, checked and put in the [Schema].
// Beside the tags of the YAML walker, "fixed" gives the reason why no edition may have a key for itself,
// and "for" names the only targets that have it.
//
// Keys lie in layers: the defaults, and over them the design, the target, the book, and an edition or the flags.
// An [Edition] holds its own keys with all layers applied, and [Spec.Resolve] applies them to the rest.
package spec

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/isbn"
	"pearlbook/book/source"
	"pearlbook/book/text"
	"pearlbook/engine/diag"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
)

// Spec is a book's description, with defaults filled in and the files that it names read.
// It comes from [Load], [Parse] or [New]. Its fields may be changed.
type Spec struct {
	Title      string            `key:"title" as:"title" doc:"The book's title."`
	Subtitle   string            `key:"subtitle" optional:"" doc:"Printed under the title."`
	Author     string            `key:"author" optional:"" doc:"Printed on the title page and the cover."`
	Publisher  string            `key:"publisher" optional:"" doc:"Printed on the title page, the copyright page and the cover."`
	Logo       Attachment        `key:"logo" as:"image" optional:"" doc:"A JPEG or PNG for the title page and the cover."`
	Copyright  string            `key:"copyright" as:"notice" optional:"" doc:"Markdown for the copyright page, or the name of a text file."`
	Dedication string            `key:"dedication" as:"notice" for:"books" optional:"" doc:"Markdown for a page of its own, or the name of a text file."`
	ISBN       isbn.Number       `key:"isbn" as:"isbn" for:"books" optional:"" doc:"13 or 10 digits, with your own hyphens or none, and then five for a price if you wish."`
	Language   string            `key:"language" as:"language" doc:"A BCP 47 tag, such as en or de-CH."`
	Date       time.Time         `key:"date" as:"date" doc:"The date in the PDF's properties, as in 2027-01-31."`
	Design     layouts.Design    `key:"design" doc:"The look: a built-in design, a design file, or a design's keys."`
	Board      BoardStyle        `key:"board" choices:"cells,dots" doc:"How boards are drawn."`
	Intro      Intro             `key:"intro" doc:"The text before the puzzles: almanac for the built-in one, none, or a Markdown file."`
	Front      []Attachment      `key:"front" as:"page" max:"100" for:"books" optional:"" doc:"Markdown files, each starting a page, before the intro."`
	Back       []Attachment      `key:"back" as:"page" max:"100" for:"books" optional:"" doc:"Markdown files, each starting a page, after the answers."`
	Omit       Omissions         `key:"omit" choices:"title,copyright,contents,dividers,answers" optional:"" doc:"The parts to leave out."`
	Hints      Hints             `key:"hints" for:"books" doc:"Adds a chapter of hints before the answers. A number is the most for each puzzle."`
	Answers    Answers           `key:"answers" merged:"" doc:"The answer key."`
	Fonts      Fonts             `key:"fonts" merged:"" optional:"" doc:"Your own fonts, in place of the design's: .ttf, .otf or .ttc."`
	Labels     map[string]string `key:"labels" as:"labels" doc:"Your own words for the fixed ones, or a YAML file of them."` // with the built-in ones
	PlayURL    string            `key:"play_url" as:"play_url" optional:"" doc:"The web edition's address, or puzz.link. Puts a QR code by each puzzle."`

	Seed         string    `key:"seed" fixed:"Another seed gives other puzzles." doc:"Any text. Another seed gives other puzzles."`
	Series       []string  `key:"series" as:"path" max:"1000" fixed:"It decides which puzzles are passed over." doc:"The locks of other volumes, whose puzzles must not appear again."`
	Frozen       bool      `key:"frozen" fixed:"It guards the lock, and a book has one." doc:"For a book in print: a build fails rather than change a puzzle."`
	BorrowedLock string    `key:"lock" as:"lock" fixed:"Another lock holds other puzzles." doc:"Another spec's lock, whose puzzles this book borrows."`
	Sections     []Section `key:"sections" as:"sections" max:"20000" fixed:"They are the puzzles." doc:"The puzzles, in order."`
	Editions     []Edition // at least one

	// Until is the last day whose puzzles a web edition holds, or zero for all. It is no key, since it changes from day to day.
	Until time.Time

	Path   string // of the spec's file as the user gave it, or empty if it was made in code
	origin origin
}

// origin is what a spec remembers of how it was read.
type origin struct {
	values   map[string]yamldoc.Value // by where they stand in the file
	warnings []diag.Problem
	files    []string
	texts    map[textKey][]text.Block
	images   map[imageKey]Attachment
	builtIn  map[string]string // the labels that the user's own were laid over
	moved    map[string]string // where each key that an edition gives stands in the file
	bookURL  string            // the play_url of the book, which an edition may have replaced
}

// Attachment is a file that a spec names.
type Attachment = layouts.Attachment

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

// Omissions are the parts that a book goes without.
type Omissions struct{ Title, Copyright, Contents, Dividers, Answers bool }

// Hints is the most hints for a puzzle. With 0, the book has no chapter of hints.
type Hints int

// UsualHints gives a puzzle its first stall and, from hard up, its hardest.
const UsualHints Hints = -1

// Quota returns the hints that a puzzle gets.
func (h Hints) Quota() teach.Quota { return teach.Quota{Usual: h == UsualHints, Most: max(int(h), 0)} }

// Answers describes the answer key.
type Answers struct {
	PerPage int `key:"per_page" range:"1..100" doc:"Answers on a page. By default, as many as fit."`
}

// Fonts are a publisher's own fonts. A zero one means the design's.
type Fonts struct {
	Regular    Attachment `key:"regular" as:"font" optional:"" doc:"A font for running text."`
	Bold       Attachment `key:"bold" as:"font" optional:"" doc:"A font for bold text."`
	Italic     Attachment `key:"italic" as:"font" optional:"" doc:"A font for italic text."`
	BoldItalic Attachment `key:"bold_italic" as:"font" optional:"" doc:"A font for bold italic text."`
	Heading    Attachment `key:"heading" as:"font" optional:"" doc:"A font for headings."`
}

// New returns a spec with every default and a home edition, to which the caller adds Sections. Its book has no lock.
func New(title string) *Spec {
	s := &Spec{Title: title, Language: "en", Date: fixedDate, Design: designs.builtIn(designs.usual), Board: Cells, Intro: Intro{BuiltIn: true}}
	s.Editions = []Edition{usualEdition()}
	s.deriveLabels()
	return s
}

// Stem returns the spec's file name without folder or extension. The names of the lock
// and of every output start with it. With no file, it is "book".
func (s *Spec) Stem() string {
	name := filepath.Base(cmp.Or(s.Path, "book"))
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}

// LockPath returns the path of the lock beside the spec's file, or "" if it has no file.
func (s *Spec) LockPath() string {
	if s.Path == "" {
		return ""
	}
	return filepath.Join(filepath.Dir(s.Path), s.Stem()+".lock")
}

// Volumes returns the locks that the spec's series names, in order, with what is wrong or doubtful in its patterns.
func (s *Spec) Volumes() (locks []string, problems diag.Problems) {
	for i, pattern := range s.Series {
		if pattern == "" {
			continue
		}
		found, problem := source.FindVolumes(pattern, filepath.Dir(s.Path), cmp.Or(s.BorrowedLock, s.LockPath()))
		locks = append(locks, found...)
		if problem != nil {
			problem.Place = s.Place(fmt.Sprintf("series[%d]", i))
			problems = append(problems, *problem)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(locks))), problems
}

// Files returns the paths of the spec, of every file that it or a file of its own names, and of its series' locks.
func (s *Spec) Files() []string {
	locks, _ := s.Volumes() // a build reports the problems
	return slices.Compact(slices.Sorted(slices.Values(append(locks, s.origin.files...))))
}

// Place returns where a key such as "sections[0].per_page", "design.summary" or "editions.paperback.cover" stands
// or, if it is not written, where its nearest parent does. A resolved spec looks in its edition first.
func (s *Spec) Place(key string) diag.Place {
	for path := range yamldoc.Parents(s.pathOf(key)) {
		if v := s.origin.values[path]; v.Given() {
			return v.Place()
		}
	}
	return diag.Place{File: s.Path}
}

// Warnings returns what is doubtful in the spec, but does not stop a build.
func (s *Spec) Warnings() []diag.Problem { return slices.Clone(s.origin.warnings) }
