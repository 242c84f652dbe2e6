package look

import (
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/frame"
)

// A double rule's second line is this share of the first one's weight, and stands so many ems from it.
const secondWeight, secondGap = 0.4, 0.2

// Stroke returns the pen of a rule. It is zero if the design has no such rule, or gives it no weight.
func (l *Look) Stroke(name string) frame.Stroke {
	rule := l.Rules[name]
	if weight := l.Across(rule.Weight); weight > 0 {
		return frame.Stroke{Color: l.Inks[rule.Color], Width: max(weight, l.Pen.MinLine)}
	}
	return frame.Stroke{}
}

// strokes calls draw for each line of a rule, with the distance from the rule's outer edge to the line's middle. It returns the rule's whole width.
func (l *Look) strokes(name string, draw func(s frame.Stroke, inset float64)) float64 {
	first := l.Stroke(name)
	if first.Width == 0 {
		return 0
	}
	if draw(first, first.Width/2); !l.Rules[name].Double {
		return first.Width
	}
	second, start := frame.Stroke{Color: first.Color, Width: max(secondWeight*first.Width, l.Pen.MinLine)}, first.Width+secondGap*l.Em
	draw(second, start+second.Width/2)
	return start + second.Width
}

// Rule returns a line across a width.
func (l *Look) Rule(name string, width float64) frame.Frame {
	var items []frame.Item
	height := l.strokes(name, func(s frame.Stroke, y float64) {
		items = append(items, frame.Line(s, frame.Point{Y: y}, frame.Point{X: width, Y: y}))
	})
	return frame.Of(width, height, items...)
}

// Border returns a frame of a size with a rule just inside its edges, and how far in the rule reaches.
func (l *Look) Border(name string, width, height float64) (border frame.Frame, reach float64) {
	border, corner := frame.Of(width, height), min(l.Across(l.Rules[name].Corner), width/2, height/2)
	reach = l.strokes(name, func(s frame.Stroke, inset float64) {
		outline := frame.Rectangle(frame.Box(0, 0, width, height).Inset(inset), frame.Color{}, s)
		outline.Corner = max(corner-inset, 0)
		border.Add(outline)
	})
	return border, reach
}

// flourish returns a rule with three pearls in its middle.
func (l *Look) flourish(name string, width float64) frame.Frame {
	const diameterEms, gapEms = 0.42, 0.6
	pearls := l.marks("pearls", []bool{false, true, false}, diameterEms*l.Em, l.Stroke(name).Color)
	arm := l.Rule(name, max((width-pearls.Width)/2-gapEms*l.Em, 0))
	arm.Align = 0.5
	return frame.Row(width, arm, frame.Fill(1), pearls, frame.Fill(1), arm)
}

// Difficulty returns the marks of a difficulty, to stand in a line with text of a style.
func (l *Look) Difficulty(d engine.Difficulty, s Style) frame.Frame {
	diameter := s.Size * map[string]float64{"pearls": 0.64, "squares": 0.6, "stars": 1}[l.Marks]
	marks := l.marks(l.Marks, board.Pips(d), diameter, s.Color)
	marks.Baseline = (diameter + s.Face.CapHeight(s.Size)) / 2
	return marks
}

// marks returns a row of shapes, each filled or hollow.
func (l *Look) marks(shape string, filled []bool, diameter float64, color frame.Color) frame.Frame {
	const rimOfDiameter = 0.1
	const tips, waist = 5, 0.48 // of a star
	rim := frame.Stroke{Color: color, Width: max(rimOfDiameter*diameter, l.Pen.MinLine), Round: shape == "stars"}
	radius, pitch := (diameter-rim.Width)/2, 1.35*diameter
	hollow := frame.Disc(radius, frame.Color{}, rim)
	switch shape {
	case "squares":
		hollow = frame.Rectangle(frame.Rect{}.Inset(-radius), frame.Color{}, rim)
	case "stars":
		hollow, pitch = frame.Path{Lines: [][]frame.Point{board.Star(tips, radius, waist*radius)}, Closed: true, Stroke: rim}, 1.1*diameter
	}
	solid, centres := hollow, map[bool][]frame.Point{}
	solid.Fill = color
	for i, isFilled := range filled {
		centres[isFilled] = append(centres[isFilled], frame.Point{X: diameter/2 + float64(i)*pitch, Y: diameter / 2})
	}
	row := frame.Of(diameter+float64(len(filled)-1)*pitch, diameter, frame.Stamp{Item: solid, At: centres[true]})
	if centres[false] != nil {
		row.Add(frame.Stamp{Item: hollow, At: centres[false]})
	}
	return row
}
