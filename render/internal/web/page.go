package web

import (
	"context"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
	"pearlbook/render/internal/outline"
)

// separator stands between the facts of a line.
const separator = " · "

// page is one of those that Previous and Next lead through: a puzzle, or the text that opens a section.
type page struct {
	outline.Tile   // with no Entry for a section's text
	File, Home     string
	Day            string // from when links lead to it, or "" for always
	Section        *chapter
	Previous, Next *page
}

// addPage puts a page after those so far.
func (w *writer) addPage(p *page) {
	if len(w.pages) > 0 {
		p.Previous = w.pages[len(w.pages)-1]
		p.Previous.Next = p
	}
	w.pages = append(w.pages, p)
}

// player is one playable board.
type player struct {
	engine.Record        // with its steps
	Page           *page // nil on the daily page, whose script finds where a board leads on to
	Heading, Title string
	Facts          []string
	Tab            string // on the daily page, the name in its address
	Width, Height  int    // in cells, with the margin
	Drawing        drawing
}

func (w *writer) player(ctx context.Context, e *book.Entry) (_ player, err error) {
	const margin = 0.5 // of a cell, on each side
	r, size := e.Record, e.Puzzle.Size()
	if r.Steps = e.Explained; r.Steps == nil { // the book was built for no site
		r, err = r.Explained(ctx)
	}
	return player{Record: r, Width: size.Cols + 2*margin, Height: size.Rows + 2*margin, Drawing: w.draw(teach.Diagram{Puzzle: e.Puzzle}, margin)}, err
}

func (w *writer) write(ctx context.Context, at *page) ([]byte, error) {
	if at.Entry == nil {
		return w.execute("lesson", at), nil
	}
	p, err := w.player(ctx, at.Entry)
	if err != nil {
		return nil, err
	}
	p.Page, p.Heading, p.Title = at, w.name(at.Entry), w.Field(at.Tile, "title")
	p.Facts = w.fields(at.Tile, "difficulty", "size", "date", "author")
	if c := at.Section; c != nil {
		p.Facts = slices.Insert(p.Facts, 0, w.technique(p.Record, w.Spec.Sections[at.Entry.Section]))
		p.Facts = slices.DeleteFunc(p.Facts, func(fact string) bool { return strings.Contains(c.Title, fact) })
	}
	return w.execute("puzzle", p), nil
}

func (w *writer) name(e *book.Entry) string { return w.Numbers(e.Number, e.Number) }

// technique names the hardest technique that a section asks for and a puzzle uses, or returns "" for none.
func (w *writer) technique(r engine.Record, section book.Section) string {
	asked := slice.Map(section.Recipes(), func(r engine.Recipe) string { return r.Technique })
	for _, t := range slices.Backward(engine.Techniques()) {
		if slices.Contains(asked, t.Name) && slices.ContainsFunc(r.Steps, func(s engine.Step) bool { return s.Rule == t.Name }) {
			return w.Typeset(engine.Step{Rule: t.Name}.Title(w.Spec.Labels))
		}
	}
	return ""
}

// fields returns the texts of those of some fields that a tile has.
func (w *writer) fields(t outline.Tile, names ...string) []string {
	return slice.NonEmpty(slice.Map(names, func(name string) string { return w.Field(t, name) })...)
}
