package cover

import (
	"cmp"
	"fmt"
	"strings"

	"pearlbook/book"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

// front sets the title above the necklace, and the author below it.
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
	c.necklace(art)
	c.put(titles, area.Left, area.Top+0.42*(room-titles.Height))
	c.put(author, area.Left, area.Bottom-author.Height)
	return nil
}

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

// titleFace is the publisher's heading font, or else the bold of the text, which has more warmth than Lato.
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

func (c *composer) checkCharacters(items []page.Item, key string) error {
	var err error
	for item := range page.Leaves(items) {
		if text, isText := item.(page.Text); isText {
			err = cmp.Or(err, text.Face.Check(text.Text, c.Spec.Place(key)))
		}
	}
	return err
}

func (c *composer) put(box typeset.Box, x, y float64) {
	var placed typeset.Box
	placed.Put(box, x, y)
	c.sheet.Add(placed.Items...)
}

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
	if side < 100*scale {
		side, gap = 0, 0
	}
	y := area.Top + 0.5*(spare-gap-side)
	c.put(titles, area.Left, y)
	y += titles.Height
	c.divider(page.Point{X: area.Center().X, Y: y + dividerHeight/2}, 4.6*scale)
	y += dividerHeight
	c.put(blurb, area.Center().X-width/2, y)
	if side > 0 {
		c.teaser(page.Box(area.Left, y+blurb.Height+gap, area.Width(), side))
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
