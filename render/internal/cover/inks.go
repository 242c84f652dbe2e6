package cover

import (
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/bitmap"
	"pearlbook/render/internal/frame"
)

// Sheet returns the marks of the whole cover, in the colours that its printer wants.
func (c Cover) Sheet() []frame.Item {
	items := slices.Concat(c.Front, c.Back)
	if !c.press.PDFX {
		return items
	}
	to := bitmap.Converter{Space: frame.CMYKSpace, MaxInk: c.press.Cover.MaxInk}
	separate := func(ink frame.Color) frame.Color {
		if ink.Space != frame.RGBSpace {
			return ink
		}
		return to.Color(colorOf(ink))
	}
	return frame.Map(frame.Of(0, 0, items...), func(item frame.Item) frame.Item {
		switch item := item.(type) {
		case frame.Path:
			item.Fill, item.Stroke.Color = separate(item.Fill), separate(item.Stroke.Color)
			return item
		case frame.Text:
			// Several inks that are slightly out of register would blur small dark text.
			if item.Size <= float64(c.press.Cover.BlackTextUpTo) && colorOf(item.Fill()).Contrast(bitmap.Paper) >= layouts.TextContrast {
				item.Color = frame.Black
			}
			item.Color = separate(item.Color)
			return item
		case frame.Image:
			if picture, fillsSide := c.pictures[item.Box]; fillsSide {
				return picture(to)
			}
			return to.Image(item)
		}
		return item
	}).(frame.Frame).Items
}
