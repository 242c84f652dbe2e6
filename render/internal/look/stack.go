package look

import (
	"cmp"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

// Align returns the alignment that a design names.
func Align(name string) typeset.Align {
	return map[string]typeset.Align{"center": typeset.Center, "right": typeset.Right}[name]
}

// Stack returns a design's slots for a room of some size, ready for [frame.Column] or [frame.Pages]. A field needs no
// Style: it has that of its slot or else of its name, and shrinks to fit its Lines. The fields rule and flourish are built in.
func (l *Look) Stack(s layouts.Stack, width, height float64, fields Fields) []frame.Frame {
	const spare = 0.2 // of the height, which a picture that yields leaves empty unless it is given a height
	inner := min(cmp.Or(l.Across(s.Width), width), width)
	slots, left := make([][]frame.Frame, len(s.Slots)), height
	for _, yielding := range []bool{false, true} {
		for i, slot := range s.Slots {
			if first := append(slot.Show.Fields(), "")[0]; fields(first).Yields == yielding {
				room := cmp.Or(l.Down(slot.Height), height)
				if yielding {
					room = min(cmp.Or(l.Down(slot.Height), left-spare*height-l.Down(slot.Space)), left-l.Down(slot.Space))
				}
				if slots[i] = l.slot(slot, first, inner, room, Align(cmp.Or(slot.Align, s.Align)), fields); slots[i] != nil {
					left -= l.Down(slot.Space) + frame.Stack(slots[i]...).Height
				}
			}
		}
	}
	var frames []frame.Frame
	for i, slot := range s.Slots {
		if slot.Stretch > 0 {
			frames = append(frames, frame.Fill(slot.Stretch))
		}
		if slices.ContainsFunc(slots[:i], func(before []frame.Frame) bool { return before != nil }) {
			frame.Spaced(l.Down(slot.Space), slots[i]...)
		}
		for _, f := range slots[i] {
			frames = append(frames, f.Within(inner, float64(Align(cmp.Or(slot.Align, s.Align)))).Within(width, float64(Align(s.Align))))
		}
	}
	return frames
}

// slot returns what a slot shows, or nil. Its first field says what kind of slot it is.
func (l *Look) slot(slot layouts.Slot, first string, width, height float64, align typeset.Align, fields Fields) []frame.Frame {
	const mostLines = 4
	own := min(cmp.Or(l.Across(slot.Width), width), width)
	switch picture := fields(first).Picture; {
	case picture != nil:
		return picture(own, height, align)
	case first == "rule":
		return []frame.Frame{l.Rule(cmp.Or(slot.Style, first), own)}
	case first == "flourish":
		return []frame.Frame{l.flourish(cmp.Or(slot.Style, "rule"), own)}
	}
	words := l.Style(cmp.Or(slot.Style, first))
	line := Fill(slot.Show, words, words.Size, func(name string) Field {
		f := fields(name)
		f.Style, f.wide = l.Style(cmp.Or(slot.Style, name), f.Refine), min(l.Across(slot.Width), width)
		if f.Difficulty != "" {
			f.Drawing = l.Difficulty(f.Difficulty, f.Style)
		}
		return f
	})
	if line == nil {
		return nil
	}
	for i := range line {
		f := &line[i]
		f.Lines, f.Text = cmp.Or(f.Lines, mostLines), typeset.BindPhrases(f.Text)
		f.Style.Style = f.Style.Aligned(align).Shrunk(f.Text, width-2*f.pad(), f.Lines, max(min(l.Em, f.Style.Size), l.MinText))
	}
	return []frame.Frame{line.Set(line.Form(width), width, align)}
}
