package cover

import (
	"pearlbook/render/internal/typeset"
)

// front sets the title above the solved puzzle, and the author below it.
func (c *composer) front() error {
	area, scale := c.safe(c.Wrap.Front), c.scale()
	author, err := c.fit("author", 40*scale, 15*scale, func(size float64) (typeset.Box, bool) {
		return c.lines(c.Spec.Author, c.Faces.Heading, size, c.text, area.Width())
	})
	if err != nil {
		return err
	}
	art := area
	if author.Height > 0 {
		art.Bottom -= author.Height + 14*scale
	}
	side := min(art.Width(), 0.62*area.Height())
	art.Top = art.Bottom - side
	room := art.Top - area.Top - 20*scale
	titles, err := c.fit("title", room, 84*scale, func(size float64) (typeset.Box, bool) { return c.titles(size, area.Width()) })
	if err != nil {
		return err
	}
	if c.Puzzle.Loops != nil {
		c.solved(art)
	}
	c.put(titles, area.Left, area.Top+0.42*(room-titles.Height))
	c.put(author, area.Left, area.Bottom-author.Height)
	return nil
}
