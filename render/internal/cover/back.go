package cover

import (
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// back sets the title and the blurb and, if they leave room, the front's puzzle for the reader to try.
func (c *composer) back() error {
	area, scale := c.safe(c.Wrap.Back), c.scale()
	area.Bottom = c.Wrap.Barcode.Top - 16*scale
	c.sheet.Add(page.Rectangle(c.Wrap.Barcode, page.White, page.Stroke{}))

	titles, err := c.fit("title", 0.4*area.Height(), 22*scale, func(size float64) (typeset.Box, bool) { return c.titles(size, area.Width()) })
	if err != nil {
		return err
	}
	dividerHeight := 46 * scale
	width := min(area.Width(), max(306*scale, typeset.Measure(c.Faces.Regular, c.smallest())))
	blurb, err := c.blurb(width, area.Height()-titles.Height-dividerHeight)
	if err != nil {
		return err
	}
	spare := area.Height() - titles.Height - dividerHeight - blurb.Height
	gap := min(blurb.Height, 26*scale)
	side := min(0.82*(spare-gap), 200*scale) // the rest keeps it from crowding the barcode
	if side < 100*scale || c.Puzzle.Loops == nil {
		side, gap = 0, 0
	}
	y := area.Top + 0.5*(spare-gap-side)
	c.put(titles, area.Left, y)
	y += titles.Height
	c.divider(page.Point{X: area.Center().X, Y: y + dividerHeight/2}, 4.6*scale)
	y += dividerHeight
	c.put(blurb, area.Center().X-width/2, y)
	if side > 0 {
		c.sample(page.Box(area.Left, y+blurb.Height+gap, area.Width(), side))
	}
	return nil
}

func (c *composer) blurb(width, height float64) (typeset.Box, error) {
	place := key(c.Edition, "blurb")
	blocks, err := c.words.Markdown(place, c.Edition.Cover.Blurb)
	if err != nil {
		return typeset.Box{}, err
	}
	column := typeset.Column{Faces: c.Faces, MinSize: c.smallest(), Width: width, Color: c.color(c.text)}
	column.Pen.MinLine = float64(c.Printer.MinLine)
	if isBrief(blocks) {
		column.Align = typeset.Center
	}
	return c.fit(place, height, 13*c.scale(), func(size float64) (typeset.Box, bool) {
		column.Size = size
		return typeset.Stack(column.Set(blocks)...), true
	})
}

// isBrief reports whether a text is short enough to read well when centred.
func isBrief(blocks []prose.Block) bool {
	const longest = 260 // characters
	length := 0
	for _, block := range blocks {
		if block.Kind == prose.List {
			return false
		}
		length += len([]rune(prose.Plain(block.Text)))
	}
	return length <= longest
}
