// Package outline decides what a book says and in what order, apart from how any paper or screen shows it.
// Pages, the web edition and a PDF's tags are all made from one [Outline].
package outline

import (
	"cmp"

	"pearlbook/book"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/render/internal/bitmap"
)

// Outline is the parts of a book, or of some loose sheets, in order.
type Outline struct {
	Words
	Medium Medium
	Parts  []Part
	Key    []Part // the answers to worksheets, which are a file of their own

	book *book.Book
	err  error // of the first text that could not be read
}

// Medium is what a book is read on.
type Medium uint8

// The media.
const (
	Paper    Medium = iota
	Screen          // pages with links
	Tablet          // pages with buttons, and one puzzle, hint or answer on each
	Web             // a site, whose player gives the hints and answers
	Handout         // sheets that each stand alone, with their answers in a file of its own
	Clipping        // single boards, for another publication's pages
)

// Part is a run of a book that starts on a page of its own. It has only the fields that its kind needs.
type Part struct {
	Kind   Kind
	Anchor string   // tells it from every other part, as in "section-2"; empty outside a book
	Title  string   // empty for a text without a heading
	Facts  []string // what a section holds, less what its title says. The first is its puzzles' numbers
	Number int      // a section's place in the book, from 1, or 0 if it is the only one

	Text        []text.Block
	TitleInText bool          // other blocks come before the heading, so it is still among them
	Rules       []text.Figure // the game in three pictures, on a worksheet
	Ornament    *engine.Record
	Logo        *text.Image

	Tiles      []Tile
	Difficulty engine.Difficulty // of a section, if its puzzles share one
	PerPage    int               // 0 for as many as fit
	Mixed      bool              // several recipes take turns in it

	SizeKey, PerPageKey string // the keys of the spec that are at fault if its boards do not fit

	titleID string // of the heading that its title was taken from
}

// Entries returns the puzzles that the outline holds.
func (o *Outline) Entries() []book.Entry { return o.book.Entries }

// MostPages returns a generous bound on the number of pages that the outline takes.
func (o *Outline) MostPages() int {
	const frontMatter, forEachPuzzle, leastTextOnPage = 100, 3, 50
	s, entries := o.Spec, o.Entries()
	pages, letters := frontMatter+forEachPuzzle*(entries[len(entries)-1].Number+len(s.Sections)), 0
	for _, source := range o.sources() {
		letters += len(source.text)
	}
	return pages + 2*(len(s.Front)+len(s.Back)) + letters/leastTextOnPage
}

// BookField returns the text of a field that names the whole book, or "" for any other.
func (w Words) BookField(name string) string {
	s := w.Spec
	return w.Typeset(map[string]string{"title": s.Title, "subtitle": s.Subtitle, "author": s.Author, "publisher": s.Publisher}[name])
}

// read returns a text that was parsed, and keeps the first error for when the outline is whole.
func (o *Outline) read(blocks []text.Block, err error) []text.Block {
	blocks, err = Decodable(blocks, err)
	o.err = cmp.Or(o.err, err)
	return blocks
}

// Decodable passes on a text that was parsed, if all its pictures can be decoded.
func Decodable(blocks []text.Block, err error) ([]text.Block, error) {
	for _, block := range text.All(blocks) {
		if block.Kind == text.Picture && err == nil {
			_, err = bitmap.Decode(block.Image.File, block.Place)
		}
	}
	if err != nil {
		return nil, err
	}
	return blocks, nil
}

// Bitmap returns the pixels of a picture in a parsed text.
func Bitmap(image *text.Image) bitmap.Bitmap {
	decoded, _ := bitmap.Decode(image.File, diag.Place{}) // a failure was reported when the text was parsed
	return decoded
}

func paragraph(plain string) text.Block { return text.Block{Text: []text.Span{{Text: plain}}} }

// caption returns a text after its bold lead.
func caption(lead, rest string) []text.Span {
	return []text.Span{{Text: lead, Bold: true}, {Text: " " + rest}}
}
