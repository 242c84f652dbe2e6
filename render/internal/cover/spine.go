package cover

import (
	"slices"
	"sort"
	"strings"

	"pearlbook/render/internal/frame"
)

// spineTextShare is the most of the spine's width that its text takes.
const spineTextShare = 0.6

// spine letters the spine from top to bottom, where the printer allows it and legible type fits.
// It says as much as it can, and on a thin spine it uses capitals, which have no descenders.
func (c *composer) spine() {
	const largest, tenths, logoGap = 72, 10, 1.2 // in points, and ems
	width, ends := c.Wrap.Spine.Width(), c.safe(c.Wrap.Front)
	if width == 0 || c.Pages < c.Printer.Cover.SpineTextFrom {
		return
	}
	middle, across := c.Wrap.Spine.Center().X, min(width-2*c.Printer.Cover.FoldInset(width), spineTextShare*width)
	if c.showsLogo("spine") && across >= smallestType {
		logo := c.spineLogo(min(across, 3*c.look.Em))
		c.out.Back = append(c.out.Back, frame.Placed(logo, middle-logo.Width/2, ends.Bottom-logo.Height))
		ends.Bottom -= logo.Height + logoGap*c.look.Em
	}
	least := int(frame.Rounded(tenths*max(smallestType, float64(c.Edition.Layout.MinTextSize)), 0))
	for _, fields := range [][]string{{"title", "subtitle", "author"}, {"title", "subtitle"}, {"title", "author"}, {"title"}} {
		for _, capitals := range []bool{false, true} {
			lettering := func(step int) frame.Frame {
				return c.lettering(fields, capitals, float64(least+step)/tenths, ends.Height())
			}
			tooLarge := sort.Search(tenths*largest-least, func(step int) bool {
				f := lettering(step)
				return frame.Rounded(f.Width-ends.Height(), 3) > 0 || frame.Bounds(f.Items).Height() > across
			})
			if tooLarge > 0 {
				f := lettering(tooLarge - 1)
				f.At, f.Quarters = frame.Point{X: middle + frame.Bounds(f.Items).Center().Y, Y: ends.Top}, 1
				c.out.Back = append(c.out.Back, f)
				return
			}
		}
	}
}

// spineLogo returns the logo for a spine of some room. A wide one runs along it, as the text does.
func (c *composer) spineLogo(room float64) frame.Frame {
	const longest = 4 // times the room
	if across, down := c.files["logo"].Size(); 2*across <= 3*down {
		return c.logoOn(c.palette["ground"], room, longest*room, false)
	}
	logo := c.logoOn(c.palette["ground"], longest*room, room, false)
	logo.At, logo.Quarters = frame.Point{X: logo.Height}, 1
	return frame.Of(logo.Height, logo.Width, logo)
}

// lettering sets some fields along a length, none larger than a size or than its style. The author stands at the far end.
func (c *composer) lettering(fields []string, capitals bool, size, length float64) frame.Frame {
	const tracking, gap, beforeAuthor = 0.08, 0.8, 3 // in ems
	l := c.lookOn(c.palette["ground"], 1)
	row := []frame.Frame{frame.Fill(1)}
	for _, name := range fields {
		words := strings.Join(strings.Fields(c.words.BookField(name)), " ")
		if words == "" {
			continue
		}
		style := l.Style(name, "spine_"+name)
		style.Size = min(style.Size, size)
		if capitals {
			style.Upper, style.Tracking = true, max(style.Tracking, tracking)
		}
		line := style.Line(words, style.Width(words))
		if len(row) > 1 {
			line.Space = gap * style.Size
		}
		if name == "author" {
			line.Space = beforeAuthor * style.Size
			return frame.Row(length, slices.Concat(row[1:], row[:1], []frame.Frame{line})...)
		}
		row = append(row, line)
	}
	return frame.Row(length, append(row, row[0])...)
}
