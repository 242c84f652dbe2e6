// Package typeset breaks text into lines, and sets each as a frame.
package typeset

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/rivo/uniseg"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// Align is where a line sits in its width: the share of the spare room on its left.
type Align float64

// The alignments. Centred lines are broken to be of even length.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Style is a way of setting text.
type Style struct {
	Face                     *face.Face
	Bold, Italic, BoldItalic *face.Face // nil for Face
	Size                     float64
	Leading                  float64 // from one baseline to the next, in ems
	Tracking                 float64 // added after each letter, in ems
	Upper                    bool    // letters become capitals
	MinSize, MinLine         float64 // the smallest raised text and the thinnest line that can be printed
	Color                    frame.Color
	Align                    Align
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style {
	s.Align = a
	return s
}

// LineHeight returns the height of an ordinary line.
func (s Style) LineHeight() float64 { return s.Size * s.Leading }

// Baseline returns how far an ordinary line's baseline lies below its top.
func (s Style) Baseline() float64 { return s.LineHeight()/2 + 0.32*s.Size }

// Width returns the width that text needs to stay on one line.
func (s Style) Width(text string) float64 {
	return s.advance(Span{Text: text}) + 1.5*s.overhang()
}

// shown returns the characters that are printed for a text.
func (s Style) shown(text string) string {
	if s.Upper {
		text = strings.ToUpper(strings.ReplaceAll(text, "ß", "ss"))
	}
	return Printable(text)
}

// overhang is the room kept in each line for ink beyond the pen's travel, as of an italic f.
func (s Style) overhang() float64 { return 0.15 * s.Size }

// Text sets plain text in lines of a width.
func (s Style) Text(text string, width float64) []frame.Frame {
	isTidy := text != "" && text == strings.TrimSpace(text) && !strings.Contains(text, "  ") && text == Printable(text)
	if isTidy && len(text) < maxCharacters && s.Width(text) <= width { // as a book's many captions are
		return []frame.Frame{s.line([]Span{{Text: text}}, width, false)}
	}
	return s.Paragraph([]Span{{Text: text}}, width)
}

// Line sets text on one line of a width, and ends it with an ellipsis if it is too long.
func (s Style) Line(text string, width float64) frame.Frame {
	if s.Width(text) <= width {
		return s.line([]Span{{Text: text}}, width, false)
	}
	return frame.Stack(s.Clamp(text, width, 1)...)
}

// Clamp sets text on at most so many lines, and ends it with an ellipsis if it needs more.
func (s Style) Clamp(text string, width float64, most int) []frame.Frame {
	enough := 2 * most * maxCharacters // more letters than the lines can hold
	if len(text) < enough || uniseg.GraphemeClusterCount(text) < enough {
		if lines := s.Text(text, width); len(lines) <= most {
			return lines
		}
	}
	var ends []int
	for letters := uniseg.NewGraphemes(text); len(ends) < enough && letters.Next(); {
		_, end := letters.Positions()
		ends = append(ends, end)
	}
	cut := func(i int) []frame.Frame { return s.Text(strings.TrimRight(text[:ends[i]], " ,;:\n")+"…", width) }
	tooLong := sort.Search(len(ends), func(i int) bool { return len(cut(i)) > most })
	return cut(max(tooLong-1, 0))
}

// Shrunk returns the style made smaller, but not below a size, until text takes at most so many lines
// of a width, with no word divided but at a soft hyphen.
func (s Style) Shrunk(text string, width float64, lines int, least float64) Style {
	for ; s.Size > least; s.Size = max(0.94*s.Size, least) {
		words, room := s.paragraphOf([]Span{{Text: text}}).words(math.Inf(1)), width-s.overhang()
		if !slices.ContainsFunc(words, func(w word) bool { return w.atEnd > room }) && len(breaks(words, room, false)) <= lines {
			break
		}
	}
	return s
}

// Extent returns the least width in which no word of some spans is divided, and the width beyond which their lines get no longer.
func (s Style) Extent(spans []Span) (least, most float64) {
	line, characters := 0.0, 0
	for _, w := range s.paragraphOf(spans).words(math.Inf(1)) {
		if characters += w.characters; characters <= maxCharacters {
			most, line = max(most, line+w.atEnd), line+w.width
		}
		least = max(least, w.atEnd)
		if w.forced {
			line, characters = 0, 0
		}
	}
	return least + 1.5*s.overhang(), max(least, most) + 1.5*s.overhang()
}

// Printable returns text without the characters that only guide line breaks, which few fonts have. A blank one becomes a space.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\u00a0', '\u202f', '\t', '\n':
			return ' '
		case '\u00ad', '\u200b', '\u2060', '\ufeff', '\r':
			return -1
		}
		return r
	}, text)
}
