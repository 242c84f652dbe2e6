package compose

import (
	"strings"

	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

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
