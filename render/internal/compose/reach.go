package compose

import (
	"strings"

	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
)

// fingerWidth is the least side of a link on a screen.
const fingerWidth = float64(9 * layouts.Millimetre)

// widenedLinks returns a page's items with each link reaching as far past its words as a finger needs. It stops halfway to any
// other link and, unless there is no other room, short of a puzzle, where a pen would set it off. A link to an anchor gets its page.
func (c *composer) widenedLinks(p frame.Page) []frame.Item {
	var puzzles []frame.Rect
	for _, mark := range p.Marks() {
		if mark.Kind == board.PuzzleMark {
			puzzles = append(puzzles, mark.Box)
		}
	}
	links, next := p.Links(), 0
	sideways := slice.Map(links, func(l frame.PlacedLink) frame.Rect { return turned(l.Box) })
	widened := slice.Map(sideways, func(box frame.Rect) frame.Rect { return turned(lengthened(box, sideways, nil, p.Width)) })
	// The items are copied, since they may be on other pages too, as a table's head is.
	return frame.Map(frame.Frame{Items: p.Items}, func(item frame.Item) frame.Item {
		f, _ := item.(frame.Frame)
		if f.Link == nil {
			return item
		}
		box, area := links[next].Box, lengthened(widened[next], widened, puzzles, p.Height)
		f.Link, next = new(*f.Link), next+1
		if anchor, isAnchor := strings.CutPrefix(f.Link.URL, "#"); isAnchor {
			f.Link = c.linkTo(c.anchors[anchor])
		}
		f.Link.Reach = frame.Rect{Left: box.Left - area.Left, Top: box.Top - area.Top, Right: area.Right - box.Right, Bottom: area.Bottom - box.Bottom}
		return f
	}).(frame.Frame).Items
}

// lengthened returns a link's box as tall as a finger is wide, within a page of a height.
func lengthened(box frame.Rect, links, puzzles []frame.Rect, height float64) frame.Rect {
	const halfway = 0.5
	if box.Height() >= fingerWidth {
		return box
	}
	top, bottom := freeSpan(box, links, halfway, 0, height)
	if clearTop, clearBottom := freeSpan(box, puzzles, 1, top, bottom); clearBottom-clearTop >= fingerWidth {
		top, bottom = clearTop, clearBottom
	}
	box.Top = max(min(box.Center().Y-fingerWidth/2, bottom-fingerWidth), top)
	box.Bottom = min(box.Top+fingerWidth, bottom)
	return box
}

// freeSpan narrows a span round a box, so that it takes only a share of the way to any of some others above or below.
func freeSpan(box frame.Rect, others []frame.Rect, share, top, bottom float64) (float64, float64) {
	for _, other := range others {
		switch {
		case other.Right <= box.Left+rounding || other.Left >= box.Right-rounding:
		case other.Bottom <= box.Top+rounding:
			top = max(top, box.Top-share*(box.Top-other.Bottom))
		case other.Top >= box.Bottom-rounding:
			bottom = min(bottom, box.Bottom+share*(other.Top-box.Bottom))
		}
	}
	return top, bottom
}

// turned swaps across and down.
func turned(r frame.Rect) frame.Rect {
	return frame.Rect{Left: r.Top, Top: r.Left, Right: r.Bottom, Bottom: r.Right}
}
