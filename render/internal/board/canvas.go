package board

import (
	"math"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// canvas gathers the items of one board.
type canvas struct {
	Pen
	view   teach.Window
	at     frame.Point // the view's top left corner
	cell   float64
	radius float64 // of a pearl, in cells
	items  []frame.Item
}

func (c *canvas) add(item frame.Item) { c.items = append(c.items, item) }

// addPath adds a path, unless it is empty.
func (c *canvas) addPath(path frame.Path) {
	if path.Lines != nil {
		c.add(path)
	}
}

// box returns the cells that are in view.
func (c *canvas) box() frame.Rect {
	return frame.Box(c.at.X, c.at.Y, float64(c.view.Cols)*c.cell, float64(c.view.Rows)*c.cell)
}

// point returns where a place that is given in cells lies.
func (c *canvas) point(p frame.Point) frame.Point {
	return c.at.Add((p.X-float64(c.view.Corner.Col))*c.cell, (p.Y-float64(c.view.Corner.Row))*c.cell)
}

func (c *canvas) square(d engine.Dot) frame.Rect {
	corner := c.point(frame.Point{X: float64(d.Col), Y: float64(d.Row)})
	return frame.Box(corner.X, corner.Y, c.cell, c.cell)
}

func (c *canvas) centre(d engine.Dot) frame.Point { return c.square(d).Center() }

// centres returns those of the dots that are in view.
func (c *canvas) centres(dots []engine.Dot) []frame.Point {
	points := make([]frame.Point, 0, min(len(dots), c.view.Cols*c.view.Rows))
	for _, dot := range dots {
		if c.view.Holds(dot) {
			points = append(points, c.centre(dot))
		}
	}
	return points
}

// gridLine is the stroke between cells. A printer that wants a thicker grey one gets
// a paler one, so that a pencil line still stands out.
func (c *canvas) gridLine() frame.Stroke {
	const palest = 0.25
	line := c.stroke(c.Look.Grid, c.cell, 1)
	if ink := line.Color.Ink(); c.MinGrid > 0 {
		line = frame.Stroke{Color: c.wall(c.cell).Color, Width: max(line.Width, c.MinGrid)}
	} else if palest < ink && ink < 1 && line.Color.Space == frame.GreySpace {
		line.Color = frame.Grey(max(ink*c.Look.Grid.Weight.In(c.cell, c.cell)/line.Width, palest, c.MinInk))
	}
	return line
}

// field draws the empty cells or dots. A grid that is marked with lines may have a style of its own.
func (c *canvas) field(isMarked bool) {
	style := c.Look.Style
	if isMarked && c.Look.Under != "same" {
		style = c.Look.Under
	}
	switch line := c.gridLine(); {
	case c.Style == spec.Dots:
		dot := c.stroke(c.Look.Dots, c.cell, 1)
		if c.MinGrid > 0 {
			dot = frame.Stroke{Color: line.Color, Width: max(dot.Width, 3*c.MinGrid)}
		}
		c.add(frame.Lattice(frame.Disc(dot.Width/2, dot.Color, frame.Stroke{}), c.at.Add(c.cell/2, c.cell/2), c.view.Cols, c.view.Rows, c.cell))
	case line.Width > 0:
		// A whole number of dashes to a cell puts one on every crossing.
		if dashes, ok := map[string]float64{"dashed": 4, "dotted": math.Ceil(c.cell / line.Width / 3)}[style]; ok {
			line.Dash = c.cell / dashes / 2
		}
		c.add(frame.Grid(c.at, c.view.Cols, c.view.Rows, c.cell, line))
	}
}

// border draws the frame. Around a window it is heavy only on the sides that are the board's own walls.
func (c *canvas) border(board engine.Size) {
	if c.view.Size == board {
		whole := frame.Rectangle(c.box(), frame.Color{}, c.wall(c.cell))
		whole.Corner = c.corner(c.Look.Frame)
		c.add(whole)
		return
	}
	c.add(frame.Rectangle(c.box(), frame.Color{}, c.gridLine()))
	walls := frame.Path{Stroke: round(c.wall(c.cell))}
	corners, from := c.box().Corners(), c.view.Corner
	for side, isWall := range []bool{from.Row == 0, from.Col+c.view.Cols == board.Cols, from.Row+c.view.Rows == board.Rows, from.Col == 0} {
		if isWall {
			walls.Lines = append(walls.Lines, []frame.Point{corners[side], corners[(side+1)%len(corners)]})
		}
	}
	c.addPath(walls)
}

func (c *canvas) corner(line layouts.Stroke) float64 {
	return min(line.Corner.In(c.cell, c.cell), c.cell/2)
}

func round(s frame.Stroke) frame.Stroke {
	s.Round = true
	return s
}

// loop draws one closed path through the dots at which a loop turns.
func (c *canvas) loop(path []engine.Dot, line layouts.Stroke) {
	if len(path) > 0 {
		c.add(frame.Path{Lines: [][]frame.Point{c.centres(teach.Corners(path))}, Closed: true, Corner: c.corner(line), Stroke: round(c.stroke(line, c.cell, 1))})
	}
}

// pearls draws both colours to the same outer radius.
func (c *canvas) pearls(p engine.Puzzle) {
	rim, radius := c.stroke(c.Look.Rim, c.cell, 1), c.radius*c.cell
	for _, circles := range []frame.Stamp{
		frame.Discs(radius-rim.Width/2, c.Inks[c.Look.White], rim, c.centres(Pearls(p, engine.White))...),
		frame.Discs(radius, rim.Color, frame.Stroke{}, c.centres(Pearls(p, engine.Black))...),
	} {
		if len(circles.At) > 0 {
			c.add(circles)
		}
	}
}
