package board

import (
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// Pen draws boards as a design has them, within what a printer can hold.
type Pen struct {
	Style   spec.BoardStyle
	Look    *layouts.BoardLook
	Inks    map[string]frame.Color // the design's colours, as the edition can print them
	MinLine float64                // the thinnest line, in points
	MinInk  float64                // the lightest grey, where 1 is black
	MinGrid float64                // if not 0, the grid is at least so heavy, and of the frame's colour

	// Labels are written only if there is a face for them.
	NumberFace, LetterFace *face.Face
	MinText                float64 // the smallest type, in points
}

// NewPen returns a pen with a design's boards, and its colours as ink gives them.
func NewPen(d *layouts.Design, style spec.BoardStyle, ink func(layouts.Color) frame.Color) Pen {
	pen := Pen{Style: style, Look: &d.Board, Inks: map[string]frame.Color{}}
	for name, color := range d.Colors {
		pen.Inks[name] = ink(color)
	}
	return pen
}

// stroke returns a share of one of the design's lines, or the thinnest that the printer can hold.
func (p Pen) stroke(line layouts.Stroke, cell, share float64) frame.Stroke {
	if width := line.Weight.In(cell, cell); width > 0 {
		return frame.Stroke{Color: p.Inks[line.Color], Width: max(share*width, p.MinLine)}
	}
	return frame.Stroke{}
}

func (p Pen) wall(cell float64) frame.Stroke {
	wall := p.stroke(p.Look.Frame, cell, 1)
	wall.Width = max(wall.Width, 2*p.MinGrid)
	return wall
}

// Overhang returns how far a board's frame reaches beyond its cells.
func (p Pen) Overhang(cell float64) float64 { return p.wall(cell).Width / 2 }

// WindowOverhang returns how far ink may reach beyond the cells of a window, on whose open side a line or cross may lie.
func (p Pen) WindowOverhang(cell float64) float64 {
	return max(p.Overhang(cell), p.stroke(p.Look.Known, cell, 1).Width/2, crossArm*cell+p.stroke(p.Look.Known, cell, crossShare).Width/2)
}

// Draw returns a diagram with the top left corner of the first cell in view at a point.
func (p Pen) Draw(d teach.Diagram, at frame.Point, cell float64) []frame.Item {
	c := canvas{Pen: p, view: d.View(), at: at, cell: cell, radius: p.Look.Pearl / 2}
	var labels []Label
	if p.LetterFace != nil {
		labels = Labels(d)
	}
	if d.Known.Lines != nil || d.Asked != nil { // a heavy grid would outweigh known lines, and all hints have the same grid
		c.MinGrid = 0
	}
	if d.Asked != nil {
		c.radius = min(c.radius, pearlBesideDiamond)
	}
	c.shade(d)
	c.field(len(d.Loop)+len(d.Known.Lines)+len(d.Found.Lines)+len(d.Suppose.Lines)+len(d.Asked) > 0)
	c.blank(labels, LineNumber)
	c.ring(d.Ring)
	c.bursts(d.Broken)
	if !c.isShaded() { // rings and stars are then black outlines
		c.blank(labels, LineNumber, DotLetter)
	}
	c.border(d.Puzzle.Size())
	c.walk(d.Walk, d.Puzzle.Size())
	c.notes(d.Known, p.Look.Known, false)
	c.notes(d.Suppose, p.Look.Marks, true)
	c.notes(d.Found, p.Look.Marks, false)
	c.loop(d.Loop, p.Look.Loop)
	c.pearls(d.Puzzle)
	c.ends(d.Joined, d.Puzzle)
	c.diamonds(d.Asked, d.Puzzle)
	for _, l := range labels {
		c.add(c.text(l))
	}
	return c.items
}

// Ornament returns a solved puzzle as its loop and pearls, with no board. Its ink stays within the cells.
func (p Pen) Ornament(r engine.Record, cell float64) []frame.Item {
	const pearlShare = 0.83 // of a puzzle's pearls, which would crowd a thin loop
	c := canvas{Pen: p, view: teach.Answer(r).View(), cell: cell, radius: pearlShare * p.Look.Pearl / 2}
	c.loop(r.Loops[0].Path(), p.Look.Ornament)
	c.pearls(r.Puzzle)
	return c.items
}

// Map returns the outline of a board with a window filled in, whose longer side has a length.
func (p Pen) Map(board engine.Size, window teach.Window, side float64) frame.Frame {
	outline := p.stroke(p.Look.Rim, side/2, 1)
	c := canvas{view: teach.Window{Size: board}, at: frame.Point{X: outline.Width / 2, Y: outline.Width / 2}}
	c.cell = (side - outline.Width) / float64(max(board.Cols, board.Rows))
	corner := c.square(window.Corner)
	shown := frame.Box(corner.Left, corner.Top, float64(window.Cols)*c.cell, float64(window.Rows)*c.cell)
	return frame.Of(c.box().Width()+outline.Width, c.box().Height()+outline.Width,
		frame.Rectangle(c.box(), frame.Color{}, outline), frame.Rectangle(shown, outline.Color, frame.Stroke{}))
}
