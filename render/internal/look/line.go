package look

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

// rounding is more than the error of any sum of widths.
const rounding = 1e-6

// Line is the fields of a design's line, filled in and without those that are empty.
type Line []Field

// anySide is the side of the fields of a line that has no bars.
const anySide typeset.Align = -1

// Fill returns a line with its fields, and at least a gap between its parts. Words that stand apart from any field have a style of their own.
func Fill(design layouts.Line, words Style, gap float64, fields Fields) (line Line) {
	const spacesInEm = 3
	for i, terms := range design.Parts {
		start := len(line)
		for j, term := range terms {
			f := Field{Style: words}
			if term.Field != "" {
				if f = fields(term.Field); f.isEmpty() {
					continue
				}
			}
			f.gap, f.side = float64(term.Spaces)*words.Size/spacesInEm, anySide
			if last := len(design.Parts) - 1; last > 0 {
				f.side = typeset.Align(i) / typeset.Align(last)
			}
			if len(line) == start {
				f.gap = gap
				if j > 0 && isPunctuation(term.Before) { // it would part this field from one that is not there
					term.Before = opening(term)
				}
			}
			f.Text = term.Before + f.Text + term.After
			if !f.isEmpty() {
				line = append(slices.Grow(line, len(terms)-j), f)
			}
		}
	}
	return line
}

// opening returns the marks that stand right before a term's field, such as a bracket.
func opening(t layouts.Term) string {
	if t.Field == "" {
		return ""
	}
	return t.Before[strings.LastIndex(t.Before, " ")+1:]
}

func isPunctuation(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// Width returns the width that the line needs to stay on one.
func (l Line) Width() (width float64) {
	for i, f := range l {
		width += float64(min(i, 1))*f.gap + f.Width()
	}
	return width
}

// Split returns the fields before the line's first bar, and those after it.
func (l Line) Split() (first, rest Line) { return l.splitAt(typeset.Center) }

func (l Line) splitAt(side typeset.Align) (before, from Line) {
	at := sort.Search(len(l), func(i int) bool { return l[i].side >= side })
	return l[:at], l[at:]
}

// Form is how a line gives way to a narrow width.
type Form uint8

// The forms, from the widest.
const (
	Level   Form = iota // all on one baseline
	Stepped             // the last part's fields stand one above another
	Broken              // each part starts a line, and wraps
)

// Form returns the first form in which the line fits a width.
func (l Line) Form(width float64) Form {
	if l.Width() <= width+rounding {
		return Level
	}
	if others, last := l.splitAt(typeset.Right); len(last) > 1 && l[0].side == typeset.Left {
		if others.Width()+last[0].gap+slices.Max(slice.Map(last, Field.Width)) <= width+rounding {
			return Stepped
		}
	}
	return Broken
}

// Set returns the line in a form that fits a width. A line without bars, and a broken one, keep to a side.
func (l Line) Set(form Form, width float64, side typeset.Align) frame.Frame {
	var rows []frame.Frame
	var places [3]frame.Frame // at the left, in the middle and at the right
	for _, part := range slice.Runs(l, func(a, b Field) bool { return a.side == b.side }) {
		switch own := part[0].side; {
		case form == Broken:
			rows = append(rows, part.wrap(width, side)...)
		case own == anySide:
			rows = append(rows, part.row(width, side))
		case form == Stepped && own == typeset.Right:
			steps := part.wrap(0, own)
			last, stack := steps[len(steps)-1], frame.Stack(steps...)
			stack.Baseline = stack.Height - last.Height + last.Baseline
			places[2] = stack
		default:
			places[int(2*own)] = part.row(width, own)
		}
	}
	if rows != nil || len(l) == 0 {
		return frame.Stack(rows...).Within(width, float64(side))
	}
	// The middle part is centred on the line, unless a longer neighbour pushes it aside.
	left, middle, right := places[0], places[1], places[2]
	spare := width - left.Width - middle.Width - right.Width
	gap := min(l[0].gap, spare/2)
	middle.Space = min(max((width-middle.Width)/2-left.Width, gap), spare-gap)
	return frame.Row(width, left, middle, frame.Fill(1), right)
}

// Cut returns the line on one baseline of a width, with its longest fields cut short if they must be.
func (l Line) Cut(width float64) frame.Frame {
	room := width - l.Width()
	for _, f := range l {
		room += f.Width()
	}
	longest := frame.FairShare(room, slice.Map(l, Field.Width))
	return Line(slice.Map(l, func(f Field) Field {
		if f.Width() > longest+rounding {
			return Field{Drawing: f.Set(longest, typeset.Left), gap: f.gap, side: f.side}
		}
		return f
	})).Set(Level, width, typeset.Left)
}

func (l Line) row(width float64, align typeset.Align) frame.Frame {
	set := frame.Row(0, slice.Map(l, func(f Field) frame.Frame { return f.Set(cmp.Or(width, f.Width()), align) })...)
	set.Align = float64(align)
	return set
}

// wrap returns as few rows as hold the fields within a width. For a width of 0, each field has a row as wide as itself.
func (l Line) wrap(width float64, align typeset.Align) (rows []frame.Frame) {
	for len(l) > 0 {
		n := 1
		for n < len(l) && l[:n+1].Width() <= width {
			n++
		}
		rows, l = append(rows, l[:n].row(width, align)), l[n:]
	}
	return rows
}
