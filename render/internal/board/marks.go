package board

import (
	"math"

	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// The sizes of a diagram's marks, as shares of a cell.
const (
	crossArm, diamondRadius, endRadius = 0.11, 0.28, 0.17
	ringWidth, burstRadius, burstCore  = 0.42, 0.54, 0.34

	// pearlBesideDiamond is the largest radius at which two pearls leave room for a diamond between them.
	pearlBesideDiamond = 0.31
)

// Finer strokes, as shares of the weight of the lines that they go with.
const crossShare, supposedShare, outlineShare, hatchShare = 0.45, 0.8, 0.25, 0.1

func (c *canvas) isShaded() bool { return c.Inks[c.Look.Shade] != frame.Color{} }

// shade fills or hatches the cells to look at, and the squares of a walk that are inside the loop.
func (c *canvas) shade(d teach.Diagram) {
	var areas []frame.Rect
	for _, dot := range d.Shaded {
		areas = append(areas, c.square(dot))
	}
	for _, square := range d.Walk {
		if square.Inside {
			areas = append(areas, c.square(square.Corner).Add(-c.cell/2, -c.cell/2))
		}
	}
	patch, view := frame.Path{Closed: true, Fill: c.Inks[c.Look.Shade]}, c.box()
	if !c.isShaded() {
		patch = frame.Path{Stroke: c.stroke(c.Look.Marks, c.cell, hatchShare)}
	}
	for _, a := range areas {
		a = frame.Rect{Left: max(a.Left, view.Left), Top: max(a.Top, view.Top), Right: min(a.Right, view.Right), Bottom: min(a.Bottom, view.Bottom)}
		switch {
		case min(a.Width(), a.Height()) < c.cell/4: // it is out of view
		case c.isShaded():
			patch.Lines = append(patch.Lines, a.Corners())
		default:
			patch.Lines = append(patch.Lines, hatching(a, c.cell/4)...)
		}
	}
	c.addPath(patch)
}

// hatching returns rising diagonals across a rectangle, a step apart along its sides.
func hatching(r frame.Rect, step float64) (lines [][]frame.Point) {
	for along := step / 2; along < r.Width()+r.Height(); along += step {
		down, across := min(along, r.Height()), min(along, r.Width())
		lines = append(lines, []frame.Point{{X: r.Left + along - down, Y: r.Top + down}, {X: r.Left + across, Y: r.Top + along - across}})
	}
	return lines
}

// walk dots the way from square to square, but for where it follows a wall.
func (c *canvas) walk(squares []engine.Square, board engine.Size) {
	const dotsInCell, dotShare = 4, 0.8
	atWall := func(d engine.Dot) bool { return d.Row == 0 || d.Col == 0 || d.Row == board.Rows || d.Col == board.Cols }
	pen, view := c.stroke(c.Look.Marks, c.cell, dotShare), c.box().Inset(c.cell/dotsInCell/2)
	dots := frame.Discs(pen.Width/2, pen.Color, frame.Stroke{})
	for i := 1; i < len(squares); i++ {
		from, to := squares[i-1].Corner, squares[i].Corner
		for n := 0.0; n <= dotsInCell && (!atWall(from) || !atWall(to)); n++ {
			at := c.point(frame.Point{X: float64(from.Col) + n/dotsInCell*float64(to.Col-from.Col), Y: float64(from.Row) + n/dotsInCell*float64(to.Row-from.Row)})
			if view.Left < at.X && at.X < view.Right && view.Top < at.Y && at.Y < view.Bottom {
				dots.At = append(dots.At, at)
			}
		}
	}
	if dots.At != nil {
		c.add(dots)
	}
}

// ring draws a broad band below a loop that closes too early.
func (c *canvas) ring(edges []engine.Edge) {
	band := frame.Stroke{Color: c.Inks[c.Look.Shade], Width: ringWidth * c.cell, Round: true}
	if edge := c.stroke(c.Look.Marks, c.cell, outlineShare); !c.isShaded() {
		c.lines(edges, frame.Stroke{Color: edge.Color, Width: band.Width + 2*edge.Width, Round: true})
		band.Color = frame.White
	}
	c.lines(edges, band)
}

// bursts draws a star that shows around a pearl, and lies below the lines so as to hide none.
func (c *canvas) bursts(dots []engine.Dot) {
	const tips = 8 // which lie between the lines
	stars := frame.Path{Closed: true, Fill: c.Inks[c.Look.Shade], Stroke: round(c.stroke(c.Look.Known, c.cell, outlineShare))}
	star := Star(tips, burstCore*c.cell-stars.Stroke.Width/2, burstRadius*c.cell-stars.Stroke.Width/2)
	for _, centre := range c.centres(dots) {
		stars.Lines = append(stars.Lines, about(centre, 1, star...))
	}
	c.addPath(stars)
}

// Star returns the corners of a star about the origin. Every second one is as far out as that at the top, and the others are at another radius.
func Star(tips int, top, other float64) (corners []frame.Point) {
	const decimals = 3 // to which every processor agrees
	for i := range 2 * tips {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(tips))
		radius := [...]float64{top, other}[i%2]
		corners = append(corners, frame.Point{X: frame.Rounded(radius*sin, decimals), Y: frame.Rounded(-radius*cos, decimals)})
	}
	return corners
}

// about returns a shape that lies about the origin, scaled and moved to a centre.
func about(centre frame.Point, scale float64, shape ...frame.Point) []frame.Point {
	return slice.Map(shape, func(p frame.Point) frame.Point { return centre.Add(scale*p.X, scale*p.Y) })
}

func (c *canvas) notes(notes teach.Notes, look layouts.Stroke, areSupposed bool) {
	line := round(c.stroke(look, c.cell, 1))
	if areSupposed {
		line = c.stroke(look, c.cell, supposedShare)
		line.Dash = c.cell / 7 // an odd share, so that a line starts and ends with a dash
	}
	c.lines(notes.Lines, line)
	crosses, arm := frame.Path{Stroke: round(c.stroke(look, c.cell, crossShare))}, c.cell*crossArm
	for _, e := range notes.Crosses {
		middle := c.point(midpoint(e))
		crosses.Lines = append(crosses.Lines,
			[]frame.Point{middle.Add(-arm, -arm), middle.Add(arm, arm)},
			[]frame.Point{middle.Add(-arm, arm), middle.Add(arm, -arm)})
	}
	c.addPath(crosses)
}

// lines draws edges, and stops one that leaves the view at its border.
func (c *canvas) lines(edges []engine.Edge, stroke frame.Stroke) {
	path := frame.Path{Stroke: stroke}
	for _, e := range edges {
		ends := c.centres([]engine.Dot{e.From, e.To})
		if len(ends) == 1 {
			ends = append(ends, c.point(midpoint(e)))
		}
		path.Lines = append(path.Lines, ends)
	}
	c.addPath(path)
}

// endShapes tell one path's ends from another's: a square, and triangles that point up and down.
var endShapes = [][]frame.Point{
	{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}},
	{{Y: -1.4}, {X: 1.3, Y: 0.9}, {X: -1.3, Y: 0.9}},
	{{Y: 1.4}, {X: 1.3, Y: -0.9}, {X: -1.3, Y: -0.9}},
}

// ends gives the two ends of each path the same white mark.
func (c *canvas) ends(pairs []teach.Ends, p engine.Puzzle) {
	marks := frame.Path{Closed: true, Fill: frame.White, Stroke: round(c.stroke(c.Look.Marks, c.cell, crossShare))}
	for i, pair := range pairs[:min(len(pairs), len(endShapes))] {
		for _, end := range pair {
			radius := endRadius * c.cell
			if p.At(end) == engine.Black { // which must still look black
				radius *= 0.7
			}
			marks.Lines = append(marks.Lines, about(c.centre(end), radius, endShapes[i]...))
		}
	}
	c.addPath(marks)
}

// diamonds marks edges with a shape that is neither a line nor a cross, in the room that pearls and ends leave.
func (c *canvas) diamonds(edges []engine.Edge, p engine.Puzzle) {
	const clearance = 0.04
	taken := func(d engine.Dot) float64 {
		if p.At(d) == engine.NoPearl {
			return endRadius + 2*clearance
		}
		return c.radius + clearance
	}
	marks := frame.Path{Closed: true, Fill: c.Inks[c.Look.Marks.Color]}
	for _, e := range edges {
		from, to, along := taken(e.From), 1-taken(e.To), frame.Point{X: float64(e.To.Col - e.From.Col), Y: float64(e.To.Row - e.From.Row)}
		at := func(forward, aside float64) frame.Point {
			return c.centre(e.From).Add((forward*along.X+aside*along.Y)*c.cell, (forward*along.Y+aside*along.X)*c.cell)
		}
		marks.Lines = append(marks.Lines, []frame.Point{at(from, 0), at((from+to)/2, diamondRadius), at(to, 0), at((from+to)/2, -diamondRadius)})
	}
	c.addPath(marks)
}
