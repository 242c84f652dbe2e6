package spec

import (
	"time"

	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// Section is a run of puzzles, either generated from a recipe or imported.
type Section struct {
	Title   string `key:"title" doc:"The section's heading."`
	Intro   string `key:"intro" as:"markdown" optional:"" doc:"A few words of Markdown under the heading, or the name of a text file."`
	PerPage int    `key:"per_page" range:"1..100" doc:"Puzzles on a page. By default, as many as fit comfortably."`

	ID        string          `key:"id" fixed:"It ties a section to its puzzles." doc:"Ties the section to its puzzles in the lock, and to an edition's own keys for it."`
	Count     int             `key:"count" range:"1..20000" fixed:"For a sample, an edition takes puzzles: 1-10." doc:"How many puzzles to make."` // imported ones count too
	Dates     time.Time       `key:"dates" as:"day" fixed:"A puzzle has one date." doc:"The first puzzle's date. Each puzzle is printed with its own."`
	EveryDays int             `key:"every" as:"period" fixed:"A puzzle has one date." doc:"The step between dates."` // 0 counts as 1
	Mix       []engine.Recipe `key:"mix" max:"400" fixed:"Other recipes give other puzzles." doc:"Recipes that take turns. The section's own recipe keys are their defaults."`
	Order     Order           `key:"order" choices:"turns,rising,shuffled" fixed:"A puzzle has one number." doc:"Rising sorts a mix from its lightest puzzle to its heaviest, and shuffled follows no pattern."`
	Imports   []Import        `key:"import" as:"imports" fixed:"Another file holds other puzzles." doc:"A file of puzzles, a link, or a list of these, in place of count and a recipe."`
	Recipe    engine.Recipe   // unless the section has a Mix or is imported
}

// Order is the way that a generated section's puzzles are arranged.
// By default its recipes take turns, and effort rises among the puzzles of each.
type Order string

// The orders that take no account of turns.
const (
	Rising   Order = "rising"   // by effort
	Shuffled Order = "shuffled" // by a hash of each answer
)

// Ranked reports whether the order is one of those that take no account of turns.
func (o Order) Ranked() bool { return o == Rising || o == Shuffled }

// Import is a puzzle that was read, but is not yet proved.
type Import struct {
	engine.Record
	Place diag.Place // of its first line
}

// Imported reports whether the section's puzzles come from a file, so that it has no recipe.
func (s Section) Imported() bool { return s.Recipe == engine.Recipe{} && len(s.Mix) == 0 }

// Recipes returns those that take turns, or the only one. That of an imported section is zero.
func (s Section) Recipes() []engine.Recipe {
	if len(s.Mix) > 0 {
		return s.Mix
	}
	return []engine.Recipe{s.Recipe}
}

// RecipeAt returns the recipe whose turn it is at a slot, counted from 0.
func (s Section) RecipeAt(slot int) engine.Recipe {
	recipes := s.Recipes()
	return recipes[slot%len(recipes)].Turn(slot / len(recipes))
}

// DateAt returns the date of the puzzle at a slot, or zero if the section has no dates.
func (s Section) DateAt(slot int) time.Time {
	if s.Dates.IsZero() {
		return time.Time{}
	}
	return s.Dates.AddDate(0, 0, slot*max(s.EveryDays, 1))
}
