package outline

import (
	"cmp"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

func newOutline(b *book.Book, medium Medium) *Outline {
	return &Outline{Words: Words{b.Spec}, book: b, Medium: medium}
}

// Sheets returns the outline of puzzles with no book around them: the rules in brief, the puzzles and the answers.
func Sheets(b *book.Book) *Outline {
	o := newOutline(b, Paper)
	rules := caption(o.Get("hints_key_lead", "title", o.Get("masyu")), strings.ReplaceAll(o.Get("sheet_rules"), "\n", " "))
	o.Parts = []Part{{Kind: LoosePuzzles, Text: []text.Block{{Text: rules}}, Tiles: o.tiles(Puzzle, b.Entries)}, o.key()}
	return o
}

// Daily returns the outline of a day's puzzles with the rules, and of their answers.
func Daily(b *book.Book) *Outline {
	o := newOutline(b, Paper)
	date := []string{cmp.Or(o.BookField("subtitle"), o.Date(b.Date))}
	o.Parts = []Part{
		{Kind: DailyPuzzles, Title: o.BookField("title"), Facts: date, Text: pearlRules(o.Words), Tiles: o.tiles(Puzzle, b.Entries)},
		o.key(date...),
	}
	return o
}

// Worksheets returns the outline of pages that each stand alone, and so refer to no other. Their [Outline.Key] refers to sheets.
func Worksheets(b *book.Book) (*Outline, error) {
	o := newOutline(b, Handout)
	title, name := o.BookField("title"), o.Get("masyu")
	if strings.Contains(strings.ToLower(title), strings.ToLower(name)) {
		name = ""
	}
	for _, entries := range slice.Runs(b.Entries, sameSection) {
		part := o.puzzles(Worksheet, entries)
		part.Title, part.Rules = title, RuleStrip(o.Words)
		part.Facts = slice.NonEmpty(name, o.Typeset(b.Sections[entries[0].Section].Title))
		o.Parts = append(o.Parts, part)
	}
	if !b.Omit.Answers {
		o.Key = []Part{o.key(title)}
	}
	return o, o.err
}

// Artwork returns the outline of single boards, which refer to no other.
func Artwork(b *book.Book) *Outline {
	o := newOutline(b, Clipping)
	o.Parts = []Part{{Kind: LoosePuzzles, Tiles: o.tiles(Puzzle, b.Entries)}}
	return o
}

// key returns the answers to pages that have no intro or copyright page, so it is here that a rating by density is called a proxy.
func (o *Outline) key(facts ...string) Part {
	part := o.answers()
	part.Anchor, part.Facts = "", slice.NonEmpty(facts...)
	if slices.ContainsFunc(o.book.Entries, func(e book.Entry) bool { return e.Rating.Basis == engine.Density }) {
		part.Text = []text.Block{paragraph(colophon(o.book))}
	}
	return part
}
