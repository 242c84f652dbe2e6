package compose

import (
	"slices"
	"strings"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// titlePage sets the title and subtitle above the ornament, with the author below.
func (c *composer) titlePage() ([]*chapter, error) {
	const (
		titleSize, subtitleSize, authorSize = 0.098, 0.05, 0.036 // shares of the page's width
		lineWidth, ornamentWidth            = 0.86, 0.62
		gap, filled, above                  = 0.1, 0.8, 0.36 // shares of its height
		shortestLine, mostLines             = 26, 4
	)
	width := max(lineWidth*c.width, min(c.width, shortestLine*c.em))
	set := func(style typeset.Style, text string, space float64) []typeset.Box {
		return typeset.Spaced(space, style.Aligned(typeset.Center).Shrunk(text, width, mostLines, c.em).Text(text, width)...)
	}
	title := c.text("title", c.book.Title)
	subtitle := typeset.Style{Face: c.Faces.Italic, Size: c.sizeAcross(subtitleSize), Leading: 1.25}
	top := slices.Concat(
		set(typeset.Display(c.Faces, c.sizeAcross(titleSize)), title, 0),
		set(subtitle, c.text("subtitle", c.book.Subtitle), 0.8*c.em))
	foot := set(typeset.Label(c.Faces, c.sizeAcross(authorSize)), c.text("author", c.book.Author), gap*c.height)
	spare := filled*c.height - typeset.Stack(slices.Concat(top, foot)...).Height
	boxes := slices.Concat(top, c.ornament(0, width, extent{ornamentWidth * c.width, spare}, gap*c.height), foot)
	return []*chapter{{title: title, unlisted: true, plan: func() { c.display(boxes, (c.width-width)/2, above) }}}, nil
}

// ornament returns one of the book's ornaments in the middle of a line, as large as some room
// allows. It is left out if the book has none, or if it would be too small to make out.
func (c *composer) ornament(index int, line float64, room extent, space float64) []typeset.Box {
	const smallestCell = 7
	if len(c.book.Ornaments) == 0 {
		return nil
	}
	r := c.book.Ornaments[index%len(c.book.Ornaments)]
	size := r.Puzzle.Size()
	cell := min(room.width/float64(size.Cols), (room.height-space)/float64(size.Rows))
	if cell < smallestCell {
		return nil
	}
	items := c.pen.Ornament(r, cell)
	box := typeset.Box{Height: cell * float64(size.Rows), Space: space, Items: items}
	return []typeset.Box{typeset.Placed(box, line/2-page.Bounds(items).Center().X, 0)}
}

// copyrightPage sets the small print at the foot of the title page's back.
func (c *composer) copyrightPage() ([]*chapter, error) {
	const smallPrintEms = 0.84
	style := typeset.Body(c.Faces, c.size(smallPrintEms))
	width := min(c.width, typeset.Measure(style.Face, style.Size))
	var boxes []typeset.Box
	add := func(spans ...prose.Span) {
		boxes = append(boxes, typeset.Spaced(0.7*style.LineHeight(), style.Lines(spans, width)...)...)
	}
	name := []prose.Span{{Text: c.words.Typeset(c.book.Title), Bold: true}}
	for _, text := range []string{c.book.Subtitle, c.book.Author} {
		if text != "" {
			name = append(name, prose.Span{Text: "\n" + c.words.Typeset(text)})
		}
	}
	add(name...)
	for paragraph := range strings.SplitSeq(c.book.Copyright, "\n\n") {
		add(prose.Span{Text: c.text("copyright", strings.TrimSpace(paragraph))})
	}
	if c.book.ISBN != "" {
		add(prose.Span{Text: c.words.Get("isbn", "isbn", c.book.ISBN)})
	}
	add(prose.Span{Text: prose.Colophon(c.book)})
	const atFoot = 0.999 // just short of all the spare height, so that rounding never overfills the page
	return []*chapter{{unlisted: true, anySide: true, plan: func() { c.display(boxes, 0, atFoot) }}}, nil
}
