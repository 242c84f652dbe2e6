// Package cover composes the wrap-around cover of a paperback.
package cover

import (
	"cmp"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/printshop"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// Params is all that a cover is made from.
type Params struct {
	Spec    *book.Spec
	Edition book.Edition // it has a Cover
	Printer printshop.Printer
	Faces   face.Family
	Wrap    impose.Wrap
	Pages   int           // of the interior
	Puzzle  engine.Record // solved, or zero for a cover with none
}

type composer struct {
	Params
	palette
	converter
	words prose.Words
	sheet page.Page
}

// Compose returns the cover as one page. A fault of the spec's is a [book.Problems].
func Compose(o Params) (page.Page, error) {
	c := composer{Params: o, palette: newPalette(o.Edition.Cover.Color), converter: newConverter(o.Printer), words: prose.Words{Spec: o.Spec}}
	c.sheet = page.Page{Width: o.Wrap.Sheet.Width(), Height: o.Wrap.Sheet.Height()}
	c.sheet.Add(page.Rectangle(o.Wrap.Sheet.Inset(-1), c.color(c.ground), page.Stroke{})) // past the edge, or a raster may show a white line there
	err := cmp.Or(c.back(), c.spine(), c.front())
	return c.sheet, err
}

// key returns the name of one of a cover's keys, for [book.Spec.Place].
func key(e book.Edition, name string) string { return "editions." + e.Name + ".cover." + name }

// scale is 1 at 6 by 9 inches, the trim that the cover's measures are given for.
func (c *composer) scale() float64 {
	return min(c.Wrap.Front.Width()/float64(6*layouts.Inch), c.Wrap.Front.Height()/float64(9*layouts.Inch))
}

// safe returns the part of a panel that holds its design, well clear of the trim and the fold.
func (c *composer) safe(panel page.Rect) page.Rect {
	return panel.Inset(max(44*c.scale(), float64(c.Printer.Cover.TextInset)+2))
}

// smallest returns the least size of type: reversed out of a colour, less than 7 pt fills in.
func (c *composer) smallest() float64 {
	return float64(max(7*layouts.Point, c.Printer.MinTextSize, c.Edition.Layout.MinTextSize))
}

// front sets the title above the solved puzzle, and the author below it.
func (c *composer) front() error {
	if c.Edition.Cover.Image.Path != "" {
		return c.picture()
	}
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
