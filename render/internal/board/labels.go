package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
	"pearlbook/render/internal/frame"
)

// Sizes of labels' type, as shares of a cell.
const (
	LabelSize    = 0.42
	LargestLabel = 0.46 // that there is room for
)

// How far a number stands from its line, and a letter from its dot along each axis, in cells.
const numberOffset, wideNumberOffset, letterOffset = 0.29, 0.37, 0.27

// A Label is a supposed line's number or a dot's letter.
type Label struct {
	Text string
	At   frame.Point // its middle, in cells from the board's top left corner
	Kind LabelKind
}

// LabelKind says what a label names, and what it is written on.
type LabelKind uint8

// The kinds of label.
const (
	LineNumber LabelKind = iota
	DotLetter
	WhiteLetter // on a white pearl
	BlackLetter // on a black pearl
)

// Labels places a diagram's numbers and letters clear of every edge, and so of every line and cross. A number stands
// beside its line. A letter stands on its pearl, or in a corner of its cell. Each takes the least crowded of its spots.
func Labels(d teach.Diagram) (labels []Label) {
	taken := slice.Map(d.Suppose.Lines, midpoint) // a number in a corner of these could be read as either line's
	place := func(text string, kind LabelKind, spots ...frame.Point) {
		at := slices.MinFunc(spots, func(a, b frame.Point) int { return cmp.Compare(crowding(a, taken), crowding(b, taken)) })
		labels, taken = append(labels, Label{text, at, kind}), append(taken, at)
	}
	for i, e := range d.Suppose.Lines {
		number, middle, across := strconv.Itoa(i+1), midpoint(e), frame.Point{X: numberOffset}
		if e.From.Row == e.To.Row {
			across = frame.Point{Y: numberOffset}
		} else if len(number) > 1 {
			across = frame.Point{X: wideNumberOffset}
		}
		place(number, LineNumber, middle.Add(-across.X, -across.Y), middle.Add(across.X, across.Y))
	}
	crosses := slices.Concat(d.Known.Crosses, d.Found.Crosses, d.Suppose.Crosses) // which are wider than lines, and count for three
	taken = append(taken, slice.Map(slices.Concat(d.Known.Lines, d.Found.Lines, slices.Repeat(crosses, 3)), midpoint)...)
	for _, l := range d.Letters {
		switch at := midpoint(engine.Edge{From: l.Dot, To: l.Dot}); d.Puzzle.At(l.Dot) {
		case engine.White:
			place(l.Name, WhiteLetter, at)
		case engine.Black:
			place(l.Name, BlackLetter, at)
		default:
			const o = letterOffset
			place(l.Name, DotLetter, at.Add(-o, -o), at.Add(o, -o), at.Add(-o, o), at.Add(o, o))
		}
	}
	return labels
}

func midpoint(e engine.Edge) frame.Point {
	return frame.Point{X: float64(e.From.Col+e.To.Col+1) / 2, Y: float64(e.From.Row+e.To.Row+1) / 2}
}

// crowding weighs the things near a spot, and the nearest by far the most. It is rounded, so that a tie is one on every processor.
func crowding(spot frame.Point, taken []frame.Point) (sum float64) {
	const near = 0.6 // cells
	for _, other := range taken {
		if distance := frame.Distance(spot, other); distance < near {
			sum += math.Pow(distance, -6)
		}
	}
	return frame.Rounded(sum, 1)
}

func (c *canvas) text(l Label) frame.Text {
	text := frame.Text{Text: l.Text, Face: c.LetterFace, Size: max(LabelSize*c.cell, c.MinText), Color: c.Inks[c.Look.Rim.Color]}
	switch l.Kind {
	case LineNumber:
		text.Face = c.NumberFace
	case BlackLetter:
		text.Color = c.Inks[c.Look.White]
	}
	text.At = c.point(l.At).Add(-text.Face.Width(l.Text, text.Size)/2, text.Face.CapHeight(text.Size)/2)
	return text
}

// blank clears what would run through each label of some kinds.
func (c *canvas) blank(labels []Label, kinds ...LabelKind) {
	const clearance = 0.03 // of a cell
	gaps := frame.Path{Closed: true, Fill: frame.White}
	for _, l := range labels {
		if slices.Contains(kinds, l.Kind) {
			gaps.Lines = append(gaps.Lines, c.text(l).Bounds().Inset(-clearance*c.cell).Corners())
		}
	}
	c.addPath(gaps)
}
