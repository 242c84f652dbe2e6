package outline

import (
	"slices"
	"strconv"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

// Tile is a board that is printed with a caption: a puzzle, one of its hints, or its answer.
type Tile struct {
	Use        Use
	Entry      *book.Entry
	Address    string // of a puzzle's QR code, if it has one
	Guest      bool   // it was put among generated puzzles, and has a size or a credit that they have not
	OpensMonth bool   // it is the first of a month in its part

	Hint      *teach.Hint
	Nth, Of   int    // the hint's place among its puzzle's, from 1, and their number
	Step      string // which of its puzzle's hints it starts, and its place in a run
	Technique string // the name of its step
}

// Use is what a board is printed for.
type Use string

// The uses.
const (
	Puzzle Use = "puzzle"
	Hint   Use = "hint"
	Answer Use = "answer"
)

func (o *Outline) tiles(use Use, entries []book.Entry) []Tile {
	tiles := make([]Tile, len(entries))
	for i := range entries {
		e, before := &entries[i], entries[max(i-1, 0)].Date
		tiles[i] = Tile{Use: use, Entry: e, Guest: isGuest(e, o.Spec.Sections[e.Section])}
		tiles[i].OpensMonth = !e.Date.IsZero() && (i == 0 || e.Date.Month() != before.Month())
		if use == Puzzle && o.Medium != Clipping {
			tiles[i].Address = o.Address(e)
		}
	}
	return tiles
}

func isGuest(e *book.Entry, s book.Section) bool {
	if s.Imported() {
		return false
	}
	return e.Source.Title+e.Source.Author != "" || !slices.ContainsFunc(s.Recipes(), func(r engine.Recipe) bool {
		return r.Size == e.Puzzle.Size() || r.Size == engine.Size{} // a list of pictures has many sizes
	})
}

// Diagram returns what is drawn on the tile's board.
func (t Tile) Diagram() teach.Diagram {
	switch t.Use {
	case Hint:
		return t.Hint.Diagram(t.Entry.Puzzle)
	case Answer:
		return teach.Answer(t.Entry.Record)
	}
	return teach.Diagram{Puzzle: t.Entry.Puzzle}
}

// Size returns the size of the part of the board that is drawn.
func (t Tile) Size() engine.Size {
	if t.Use == Hint {
		return t.Hint.Window.Size
	}
	return t.Entry.Puzzle.Size()
}

// Reference returns the key of the words that lead from a tile to another of the same puzzle, which take a {page}.
// It is "" if there is no such way. Only on a screen do a hint and an answer lead to each other.
func (o *Outline) Reference(from, to Use) string {
	switch {
	case o.Medium == Handout && from == Answer && to == Puzzle:
		return "sheet_number"
	case from == to, to == Hint && o.Spec.Hints == 0, to == Answer && o.Spec.Omit.Answers:
		return ""
	case o.Medium == Handout, o.Medium == Paper && from != Puzzle && to != Puzzle:
		return ""
	case from == Hint && to == Puzzle: // a window is too narrow for more
		return "hints_page"
	}
	return string(to) + "_page"
}

// Field returns the text of one of a caption's fields, or "" if the tile has none.
func (o *Outline) Field(t Tile, name string) string {
	switch e := t.Entry; {
	case name == "number":
		return strconv.Itoa(e.Number)
	case name == "difficulty":
		return o.Difficulty(e.Rating.Difficulty)
	case name == "grade":
		return o.Get("grade", "grade", grade(e.Rating))
	case name == "size":
		return o.Size(e.Puzzle.Size())
	case name == "date" && !e.Date.IsZero():
		return o.Date(e.Date)
	case name == "title":
		return o.Typeset(e.Source.Title)
	case name == "author" && e.Source.Author != "":
		return o.Get("by_author", "author", e.Source.Author)
	case name == "time" || name == "tick":
		return o.Get(name)
	case name == "picture":
		return o.pictureName(e.Record)
	case name == "technique":
		return t.Technique
	case name == "hint_number":
		return t.Step
	}
	return ""
}

// Address returns where a puzzle can be played, or "" if nowhere: the book has
// no play_url, or the site there is a sample that lacks the puzzle.
func (o *Outline) Address(e *book.Entry) string {
	switch url := o.Spec.PlayURL; {
	case url == "puzz.link":
		return e.Puzzle.Link()
	case url != "" && o.Spec.SiteHolds(e.Number):
		return url + spec.PuzzlePage(e.Number)
	}
	return ""
}
