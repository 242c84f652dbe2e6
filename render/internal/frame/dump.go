package frame

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"pearlbook/engine/slice"
)

// Dump describes the page with one item a line, for golden files.
func (p Page) Dump() string {
	var b strings.Builder
	fmt.Fprintf(&b, "page %q %sx%s\n", p.Label, Number(p.Width), Number(p.Height))
	for _, mark := range p.Bookmarks() {
		fmt.Fprintf(&b, "bookmark %q level %d y %s\n", mark.Title, mark.Level, Number(mark.Y))
	}
	dumpItems(&b, p.Items, Point{}, "")
	for _, mark := range p.Marks() {
		fmt.Fprintf(&b, "mark %s %d %s size %s\n", mark.Kind, mark.Number, mark.Box, Number(mark.Size))
	}
	for _, link := range p.Links() {
		if link.URL != "" {
			fmt.Fprintf(&b, "link %s to %s\n", link.Box, link.URL)
		} else {
			fmt.Fprintf(&b, "link %s to page %d y %s\n", link.Box, link.Page+1, Number(link.Y))
		}
	}
	return b.String()
}

// dumpItems gives a line to a frame only if it has a role or is turned. Outside turned frames, coordinates are the page's.
func dumpItems(b *strings.Builder, items []Item, origin Point, indent string) {
	for _, item := range items {
		item = moved(item, origin.X, origin.Y)
		switch f, isFrame := item.(Frame); {
		case !isFrame:
			b.WriteString(indent + item.String() + "\n")
		case f.Quarters != 0:
			b.WriteString(indent + f.String() + "\n")
			dumpItems(b, f.Items, Point{}, indent+"  ")
		case f.Role != NoRole:
			b.WriteString(indent + f.String() + "\n")
			dumpItems(b, f.Items, f.At, indent+"  ")
		default:
			dumpItems(b, f.Items, f.At, indent)
		}
	}
}

func (p Point) String() string { return Number(p.X) + "," + Number(p.Y) }

func (r Rect) String() string {
	return fmt.Sprintf("%s %sx%s", Point{r.Left, r.Top}, Number(r.Width()), Number(r.Height()))
}

func (s Stroke) String() string {
	return Number(s.Width) + " " + s.Color.String() + when(s.Round, " round") + measure("dash", s.Dash)
}

func (p Path) String() string {
	look := paint(p.Fill, p.Stroke)
	if p.Unit != 0 {
		return fmt.Sprintf("path%s %s unit %s crc %08x", look, p.Bounds(), Number(p.Unit), crc32.ChecksumIEEE(fmt.Append(nil, p.Lines)))
	}
	if len(p.Lines) == 1 && p.Origin == (Point{}) && slices.Equal(p.Lines[0], Disc(p.Corner, p.Fill, p.Stroke).Lines[0]) {
		return "disc " + Number(p.Corner) + look
	}
	return fmt.Sprint("path", when(p.Closed, " closed"), measure("corner", p.Corner), look, " ", slice.Map(p.Lines, func(line []Point) []Point { return slice.Map(line, p.point) }))
}

func (s Stamp) String() string { return fmt.Sprint("stamp ", s.At, " ", s.Item) }

func (t Text) String() string {
	return fmt.Sprintf("text %s %s %s%s%s %q", t.At, t.Face.Name, Number(t.Size), when(t.Fill() != Black, " "+t.Color.String()),
		measure("tracking", t.Tracking), t.Text)
}

func (i Image) String() string { return fmt.Sprintf("image %s pixels %dx%d", i.Box, i.Width, i.Height) }

func (f Frame) String() string {
	return string(cmp.Or(f.Role, "frame")) + when(f.Alt != "", fmt.Sprintf(" %q", f.Alt)) +
		when(f.Quarters != 0, fmt.Sprintf(" %s turned %d", f.At, 90*f.Quarters))
}

func paint(fill Color, stroke Stroke) string {
	return when(fill.Space != NoColor, " fill "+fill.String()) + when(stroke.Visible(), " stroke "+stroke.String())
}

func measure(name string, v float64) string { return when(v != 0, " "+name+" "+Number(v)) }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
