package compose

import (
	"slices"

	"pearlbook/render/internal/typeset"
)

// planTitle sets the title and subtitle above the ornament, with the author below.
func (c *composer) planTitle() error {
	if c.ornament.Loops == nil {
		if err := c.makeOrnament(); err != nil {
			return err
		}
	}
	width := max(0.86*c.width, min(c.width, 26*c.em))
	set := func(style typeset.Style, text string, space float64) []typeset.Box {
		text = c.words.Typeset(text)
		return typeset.Spaced(space, style.Aligned(typeset.Center).Shrunk(text, width, 4, c.em).Text(text, width)...)
	}
	subtitle := typeset.Style{Face: c.Faces.Italic, Size: c.size(0.05 * c.width / c.em), Leading: 1.25}
	top := slices.Concat(
		set(typeset.Display(c.Faces, c.size(0.098*c.width/c.em)), c.book.Title, 0),
		set(subtitle, c.book.Subtitle, 0.8*c.em))
	foot := set(typeset.Label(c.Faces, c.size(0.036*c.width/c.em)), c.book.Author, 0.1*c.height)
	spare := 0.8*c.height - typeset.Stack(slices.Concat(top, foot)...).Height
	c.display(slices.Concat(top, c.necklace(width, 0.62*c.width, spare, 0.1*c.height), foot), (c.width-width)/2, 0.36)
	c.sheets[0].bookmark = c.words.Typeset(c.book.Title)
	return nil
}
