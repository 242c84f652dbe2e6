package outline

import (
	"fmt"
	"slices"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/book/text"
	"pearlbook/engine/slice"
)

// Kind is the kind of a part.
type Kind uint8

// The kinds of part.
const (
	TitlePage Kind = iota
	Copyright
	Dedication
	Contents
	Index   // of the puzzles' numbers
	OwnText // one of the publisher's Markdown files
	Intro   // the built-in one
	Section
	Hints
	Answers
	Notes // pages that fill a book up to its length

	LoosePuzzles // below the rules in brief
	DailyPuzzles
	Worksheet
)

// IsChapter reports whether the contents list the part.
func (p Part) IsChapter() bool {
	switch p.Kind {
	case Index, OwnText, Intro, Section, Hints, Answers:
		return p.Title != "" && p.Anchor != ""
	}
	return false
}

// Book returns the outline of a whole book. Its error is [book.Problems] if a text cannot be read.
func Book(b *book.Book, medium Medium) (*Outline, error) {
	o := newOutline(b, medium)
	intro := OwnText
	if b.Intro.BuiltIn {
		intro = Intro
	}
	o.addIf(!b.Omit.Title, o.titlePage)
	o.addIf(!b.Omit.Copyright, o.copyright)
	o.addText(Dedication, "dedication", o.read(b.Markdown("dedication", b.Dedication, true)))
	o.addIf(!b.Omit.Contents, o.titled(Contents, "contents"))
	o.addIf(medium == Tablet, o.titled(Index, "index"))
	o.addFiles("front", b.Front)
	o.addText(intro, "intro", o.intro())
	o.addSections()
	o.addIf(b.Hints != 0 && medium != Web, o.hints)
	o.addIf(!b.Omit.Answers && medium != Web, o.answers)
	o.addFiles("back", b.Back)
	o.addIf(medium != Web, o.titled(Notes, "notes"))
	if medium != Paper {
		o.linkHeadings()
	}
	return o, o.err
}

func (o *Outline) addIf(isWanted bool, write func() Part) {
	if isWanted {
		o.Parts = append(o.Parts, write())
	}
}

// addText adds a text under its first heading, unless it is empty.
func (o *Outline) addText(kind Kind, anchor string, blocks []text.Block) {
	if title, rest := text.Title(blocks); len(blocks) > 0 {
		o.Parts = append(o.Parts, Part{Kind: kind, Anchor: anchor, Title: title, titleID: blocks[0].ID,
			Text: rest, TitleInText: title != "" && len(rest) == len(blocks)})
	}
}

func (o *Outline) addFiles(key string, files []spec.Attachment) {
	for i, file := range files {
		o.addText(OwnText, fmt.Sprintf("%s-%d", key, i+1), o.read(o.Spec.Page(file)))
	}
}

// titled returns a part that has a label for its title, and whose content depends on the pages.
func (o *Outline) titled(kind Kind, label string) func() Part {
	return func() Part { return Part{Kind: kind, Anchor: label, Title: o.Get(label)} }
}

func (o *Outline) titlePage() Part {
	part := Part{Kind: TitlePage, Anchor: "title", Title: o.BookField("title"), Ornament: o.ornament(0)}
	if logo := o.Spec.Logo; len(logo.Data) > 0 {
		part.Logo = &text.Image{File: logo, Alt: o.BookField("publisher")}
		o.read([]text.Block{{Kind: text.Picture, Image: part.Logo, Place: o.Spec.Place("logo")}}, nil)
	}
	return part
}

// copyright has the publisher's notice between the book's name and how it was made. A site has that name in view already.
func (o *Outline) copyright() Part {
	blocks := o.read(o.Spec.Markdown("copyright", o.Spec.Copyright, true))
	if o.Medium != Web {
		name := []text.Span{{Text: o.BookField("title"), Bold: true}}
		for _, line := range slice.NonEmpty(o.BookField("subtitle"), o.BookField("author")) {
			name = append(name, text.Span{Text: "\n" + line})
		}
		blocks = slices.Insert(blocks, 0, text.Block{Text: name})
	}
	if o.Spec.Publisher != "" {
		blocks = append(blocks, paragraph(o.Get("published_by", "publisher", o.Spec.Publisher)))
	}
	if o.Spec.ISBN != "" {
		blocks = append(blocks, paragraph(o.Get("isbn", "isbn", o.Spec.ISBN.String())))
	}
	return Part{Kind: Copyright, Anchor: "copyright", Text: append(blocks, paragraph(colophon(o.book)))}
}

func (o *Outline) answers() Part {
	return Part{
		Kind: Answers, Anchor: "answers", Title: o.Get("answers"), Tiles: o.tiles(Answer, o.book.Entries),
		PerPage: o.Spec.Answers.PerPage, SizeKey: "layout", PerPageKey: "answers.per_page",
	}
}
