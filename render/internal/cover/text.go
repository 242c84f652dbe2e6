package cover

import (
	"cmp"
	"fmt"
	"strings"

	"pearlbook/book"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// titles sets the title at a size, with the subtitle under it.
func (c *composer) titles(size, width float64) (box typeset.Box, whole bool) {
	title, titleWhole := c.lines(c.Spec.Title, c.titleFace(), size, c.text, width)
	if c.Spec.Subtitle == "" {
		return title, titleWhole
	}
	subtitleSize := max(min(0.62*size, 21*c.scale()), c.smallest())
	subtitle, whole := c.lines(c.Spec.Subtitle, c.Faces.Italic, subtitleSize, c.accent, width)
	subtitle.Space = 0.45 * subtitleSize
	return typeset.Stack(title, subtitle), titleWhole && whole
}

// titleFace is the publisher's heading font, or else the bold of the text, which suits a large title better than Lato.
func (c *composer) titleFace() *face.Face {
	if c.Spec.Fonts.Heading.Data != nil {
		return c.Faces.Heading
	}
	return c.Faces.Bold
}

// lines sets centred text, and reports whether it did so without dividing a word.
func (c *composer) lines(text string, f *face.Face, size float64, color rgb, width float64) (box typeset.Box, whole bool) {
	style := typeset.Style{Face: f, Size: size, Leading: 1.08, Color: c.color(color), Align: typeset.Center}
	text, whole = c.words.Typeset(text), true
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' || r >= firstIdeographic }) {
		whole = whole && style.Width(word) <= width
	}
	return typeset.Stack(style.Text(text, width)...), whole
}

// firstIdeographic starts the scripts whose lines may end between any two characters.
const firstIdeographic = '\u2e80'

// fit returns what set makes at the largest size at which it is whole and within a height.
// The key is where the text stands in the spec.
func (c *composer) fit(key string, height, size float64, set func(size float64) (box typeset.Box, whole bool)) (typeset.Box, error) {
	const step = 0.96
	for ; ; size *= step {
		last := size <= c.smallest()
		box, whole := set(max(size, c.smallest()))
		if box.Height <= height && (whole || last) {
			return box, c.checkCharacters(box.Items, key)
		}
		if last {
			return box, book.Problems{{Place: c.Spec.Place(key),
				Message: fmt.Sprintf("the %s does not fit on the cover, even at %s pt", key[strings.LastIndex(key, ".")+1:], page.Number(c.smallest())),
				Hint:    fmt.Sprintf("Cut it to about %.0f%% of its length.", max(1, 90*height/box.Height))}}
		}
	}
}

func (c *composer) checkCharacters(items []page.Item, key string) (err error) {
	for item := range page.Leaves(items) {
		if text, isText := item.(page.Text); isText {
			err = cmp.Or(err, text.Face.Check(text.Text, c.Spec.Place(key)))
		}
	}
	return err
}

func (c *composer) put(box typeset.Box, x, y float64) {
	c.sheet.Add(typeset.Placed(box, x, y).Items...)
}
