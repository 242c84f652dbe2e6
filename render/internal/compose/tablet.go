package compose

import (
	"slices"
	"strconv"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// buttonGap parts two buttons, so that a finger that misses one does not hit the next.
const buttonGap = float64(2 * layouts.Millimetre)

// hasButtons reports whether the pages are a tablet's: each has buttons at its head, and one puzzle, hint or answer at most.
func (c *composer) hasButtons() bool { return c.text.Medium == outline.Tablet }

func (c *composer) buttonHeight() float64 {
	return max(float64(c.Layout.Buttons), c.Style("button").LineHeight())
}

// buttons returns the row at the head of a page, where no writing hand rests. It leads to the contents,
// or to the index of a book without any, and to what else belongs to the page's puzzle.
func (c *composer) buttons(index int) frame.Frame {
	const ofWidth = 0.21
	p, style := c.pages[index], c.Style("button")
	if !c.hasButtons() || !p.numbered {
		return frame.Frame{}
	}
	home, found := c.anchors["contents"]
	if !found {
		home = c.anchors["index"]
	}
	row := []frame.Frame{c.button(c.text.Get("contents"), style, ofWidth*c.Width, home.page)}
	for _, to := range []outline.Use{outline.Puzzle, outline.Hint, outline.Answer} {
		if len(p.tiles) > 0 && c.text.Reference(p.tiles[0].Use, to) != "" {
			row = append(row, c.button(c.text.Get("button_"+string(to)), style, ofWidth*c.Width, c.spots[target{to, p.tiles[0].Entry.Number}].page))
		}
	}
	return frame.Row(0, append(row, frame.Glue(2*buttonGap, 0))...)
}

// button returns words in a border that lead to a page.
func (c *composer) button(words string, style look.Style, width float64, page int) frame.Frame {
	button, edge := c.Border("button", width, c.buttonHeight())
	if style.Background != (frame.Color{}) {
		ground := frame.Rectangle(frame.Box(0, 0, width, button.Height).Inset(edge/2), style.Background, frame.Stroke{})
		ground.Corner = min(c.Across(c.Rules["button"].Corner), button.Height/2)
		button.Items = slices.Insert(button.Items, 0, frame.Item(ground))
	}
	room := width - 2*edge
	text := style.Aligned(typeset.Center).Shrunk(words, room, 1, c.MinText).Line(words, room)
	button.Put(text, edge, (button.Height-text.Height)/2)
	button.Link, button.Space = &frame.Link{Page: page}, buttonGap
	return button
}

// index plans the pages whose numbers lead to each puzzle.
func (c *composer) index(part *outline.Part) {
	c.numbers(c.heading(part, c.Width, ""), outline.Puzzle)
}

// keyHeading returns the heading of the hints or the answers. On a tablet it returns nothing, but plans
// the heading on pages of its own, with a button for each puzzle: the way to one answer then passes no other.
func (c *composer) keyHeading(part *outline.Part, heading []frame.Frame) []frame.Frame {
	if !c.hasButtons() {
		return heading
	}
	c.numbers(heading, part.Tiles[0].Use)
	return nil
}

// numbers plans a heading and, section by section, a button with each puzzle's number that leads to its tile of a use.
func (c *composer) numbers(heading []frame.Frame, use outline.Use) {
	const sectionGapEms, titleGapEms, five = 1.2, 0.4, 5
	style, entries := c.Style("button", "index"), c.text.Entries()
	least := max(c.buttonHeight(), style.Width(widest(entries[len(entries)-1].Number))+c.Em/2)
	cols := max(int((c.Width+buttonGap)/(least+buttonGap)), 1)
	if cols > five { // rows of fives and tens are easy to count along
		cols -= cols % five
	}
	c.flowLater(func() [][]frame.Frame {
		frames := slices.Clone(heading)
		for _, part := range c.text.Parts {
			if part.Kind != outline.Section {
				continue
			}
			gap := sectionGapEms * c.Em
			if part.Number > 0 {
				title := c.Style("heading3").Line(part.Title, c.Width).As(frame.Heading(2))
				frames, gap = append(frames, frame.Spaced(gap, frame.Kept(title)...)...), titleGapEms*c.Em
			}
			for tiles := range slices.Chunk(part.Tiles, cols) {
				var row []frame.Frame
				for _, t := range tiles {
					row = append(row, c.button(strconv.Itoa(t.Entry.Number), style, (c.Width+buttonGap)/float64(cols)-buttonGap, c.spots[target{use, t.Entry.Number}].page))
				}
				frames, gap = append(frames, frame.Spaced(gap, frame.Row(0, row...).As(frame.Paragraph))...), buttonGap
			}
		}
		return frame.Pages(frames, c.Height, c.Height)
	}, 0)
}
