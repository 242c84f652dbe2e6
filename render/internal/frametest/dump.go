// Package frametest describes pages in words, for tests and their golden files.
package frametest

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"pearlbook/engine/slice"
	"pearlbook/render/internal/frame"
)

// Dump describes a page with one item a line.
func Dump(p frame.Page) string {
	var b strings.Builder
	fmt.Fprintf(&b, "page %q %sx%s\n", p.Label, frame.Number(p.Width), frame.Number(p.Height))
	for _, mark := range p.Bookmarks() {
		fmt.Fprintf(&b, "bookmark %q level %d y %s\n", mark.Title, mark.Level, frame.Number(mark.Y))
	}
	dumpItems(&b, p.Items, frame.Point{}, "")
	for _, mark := range p.Marks() {
		fmt.Fprintf(&b, "mark %s %d %s size %s\n", mark.Kind, mark.Number, mark.Box, frame.Number(mark.Size))
	}
	for _, link := range p.Links() {
		fmt.Fprintf(&b, "link %s to %s\n", link.Box, cmp.Or(link.URL, fmt.Sprintf("page %d y %s", link.Page+1, frame.Number(link.Y))))
	}
	return b.String()
}

// dumpItems gives a line to a frame only if it has a role or is turned. Outside turned frames, coordinates are the page's.
func dumpItems(b *strings.Builder, items []frame.Item, origin frame.Point, indent string) {
	for _, item := range items {
		item = frame.Moved(item, origin.X, origin.Y)
		f, isFrame := item.(frame.Frame)
		if isFrame && f.Role == frame.NoRole && f.Quarters == 0 {
			dumpItems(b, f.Items, f.At, indent)
			continue
		}
		b.WriteString(indent + describe(item) + "\n")
		if f.Quarters != 0 {
			f.At = frame.Point{}
		}
		dumpItems(b, f.Items, f.At, indent+"  ")
	}
}

func describe(item frame.Item) string {
	switch i := item.(type) {
	case frame.Path:
		return describePath(i)
	case frame.Stamp:
		return fmt.Sprint("stamp ", i.At, " ", describe(i.Item))
	case frame.Text:
		return fmt.Sprintf("text %s %s %s%s%s %q", i.At, i.Face.Name, frame.Number(i.Size), when(i.Fill() != frame.Black, " "+i.Color.String()),
			measure("tracking", i.Tracking), i.Text)
	case frame.Image:
		return i.String()
	}
	f := item.(frame.Frame)
	return string(cmp.Or(f.Role, "frame")) + when(f.Alt != "", fmt.Sprintf(" %q", f.Alt)) +
		when(f.Quarters != 0, fmt.Sprintf(" %s turned %d", f.At, 90*f.Quarters))
}

func describePath(p frame.Path) string {
	look := when(p.Fill.Space != frame.NoColor, " fill "+p.Fill.String())
	if pen := p.Stroke; pen.Visible() {
		look += " stroke " + frame.Number(pen.Width) + " " + pen.Color.String() + when(pen.Round, " round") + measure("dash", pen.Dash)
	}
	if p.Unit != 0 {
		return fmt.Sprintf("path%s %s unit %s crc %08x", look, p.Bounds(), frame.Number(p.Unit), crc32.ChecksumIEEE(fmt.Append(nil, p.Lines)))
	}
	lines := slice.Map(p.Lines, func(line []frame.Point) []frame.Point { return slice.Map(line, p.Point) })
	if slices.EqualFunc(lines, frame.Disc(p.Corner, p.Fill, p.Stroke).Lines, slices.Equal) {
		return "disc " + frame.Number(p.Corner) + look
	}
	return fmt.Sprint("path", when(p.Closed, " closed"), measure("corner", p.Corner), look, " ", lines)
}

func measure(name string, v float64) string { return when(v != 0, " "+name+" "+frame.Number(v)) }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
