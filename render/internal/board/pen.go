package board

import (
	"math"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
)

// Measures of a board, as shares of a cell.
const (
	pearlRadius, crossArm                        = 0.35, 0.11
	loopWidth, knownWidth, supposedWidth         = 0.15, 0.11, 0.12
	crossWidth, knownCrossWidth, boxWidth        = 0.07, 0.04, 0.09
	ornamentWidth, ornamentCorner, ornamentPearl = 0.1, 0.36, 0.29
)

// Tints, where 1 is black.
const (
	shadeInk, gridInk, palestGridInk, dotInk = 0.18, 0.42, 0.25, 0.6
	knownInk, knownCrossInk, ornamentInk     = 0.45, 0.55, 0.5
)

// A weight is a width in points that grows with the cell, up to a limit.
type weight struct{ base, perCell, most float64 }

func (w weight) at(cell float64) float64 { return min(w.base+cell*w.perCell, w.most) }

var (
	frameWeight, gridWeight = weight{0.35, 0.055, 2}, weight{0.2, 0.012, 0.7}
	rimWeight, dotRadius    = weight{0.25, 0.035, 1.6}, weight{0.3, 0.035, math.Inf(1)}
)

// Pen draws boards in one style, within what a printer can hold.
type Pen struct {
	Style   book.BoardStyle
	MinLine float64 // the thinnest line, in points
	MinInk  float64 // the lightest grey, where 1 is black
}

// Grey returns a tint, or the lightest that the printer can hold.
func (p Pen) Grey(ink float64) page.Color { return page.Grey(max(ink, p.MinInk)) }

// Stroke returns a line of a width and tint, or the nearest that the printer can hold.
func (p Pen) Stroke(width, ink float64) page.Stroke {
	return page.Stroke{Color: p.Grey(ink), Width: max(width, p.MinLine)}
}

func (p Pen) round(width, ink float64) page.Stroke {
	stroke := p.Stroke(width, ink)
	stroke.Round = true
	return stroke
}

// Overhang returns how far a board's frame reaches beyond its cells.
func (p Pen) Overhang(cell float64) float64 { return p.frame(cell).Width / 2 }

func (p Pen) frame(cell float64) page.Stroke { return p.Stroke(frameWeight.at(cell), 1) }

// Draw returns a diagram with the top left corner of its first cell at a point.
func (p Pen) Draw(d Diagram, at page.Point, cell float64) []page.Item {
	c := canvas{Pen: p, at: at, cell: cell}
	c.shade(d.Shaded)
	c.field(d.Puzzle.Size())
	c.notes(d.Known, p.round(cell*knownWidth, knownInk), p.round(cell*knownCrossWidth, knownCrossInk))
	dashed := p.Stroke(cell*supposedWidth, 1)
	dashed.Dash = cell / 9
	c.notes(d.Suppose, dashed, p.round(cell*crossWidth, 1))
	c.notes(d.Found, p.round(cell*loopWidth, 1), p.round(cell*crossWidth, 1))
	c.loop(d.Loop, p.round(cell*loopWidth, 1), 0)
	c.pearls(d.Puzzle, pearlRadius)
	box := p.Stroke(cell*boxWidth, 1)
	for _, dot := range d.Boxed {
		c.add(page.Rectangle(c.square(dot).Inset(box.Width/2-c.Overhang(cell)), page.Color{}, box))
	}
	return c.items
}

// Ornament returns a solved puzzle as a loop with rounded corners and its pearls,
// with no board. Its ink stays within the cells.
func (p Pen) Ornament(r engine.Record, cell float64) []page.Item {
	c := canvas{Pen: p, cell: cell}
	c.loop(r.Loops[0].Path(), p.round(cell*ornamentWidth, ornamentInk), cell*ornamentCorner)
	c.pearls(r.Puzzle, ornamentPearl)
	return c.items
}

// canvas gathers the items of one board.
type canvas struct {
	Pen
	at    page.Point
	cell  float64
	items []page.Item
}

func (c *canvas) add(item page.Item) { c.items = append(c.items, item) }

func (c *canvas) square(d engine.Dot) page.Rect {
	return page.Box(c.at.X+float64(d.Col)*c.cell, c.at.Y+float64(d.Row)*c.cell, c.cell, c.cell)
}

func (c *canvas) centre(d engine.Dot) page.Point { return c.square(d).Center() }

func (c *canvas) centres(dots []engine.Dot) []page.Point {
	points := make([]page.Point, len(dots))
	for i, dot := range dots {
		points[i] = c.centre(dot)
	}
	return points
}

func (c *canvas) shade(dots []engine.Dot) {
	if len(dots) == 0 {
		return
	}
	patch := page.Path{Closed: true, Fill: c.Grey(shadeInk)}
	for _, dot := range dots {
		patch.Lines = append(patch.Lines, c.square(dot).Corners())
	}
	c.add(patch)
}

// field draws the empty board. A printer that wants thicker grid lines gets paler ones,
// so that a pencil line still stands out.
func (c *canvas) field(size engine.Size) {
	if c.Style == book.Dots {
		radius := max(dotRadius.at(c.cell), c.MinLine/2)
		c.add(page.Dots{At: c.at, Cols: size.Cols, Rows: size.Rows, Cell: c.cell, Radius: radius, Fill: c.Grey(dotInk)})
	} else {
		width := gridWeight.at(c.cell)
		ink := max(gridInk*min(1, width/max(c.MinLine, width)), palestGridInk)
		c.add(page.Grid{At: c.at, Cols: size.Cols, Rows: size.Rows, Cell: c.cell, Stroke: c.Stroke(width, ink)})
	}
	box := page.Box(c.at.X, c.at.Y, float64(size.Cols)*c.cell, float64(size.Rows)*c.cell)
	c.add(page.Rectangle(box, page.Color{}, c.frame(c.cell)))
}

func (c *canvas) notes(notes Notes, line, cross page.Stroke) {
	lines, crosses := page.Path{Stroke: line}, page.Path{Stroke: cross}
	for _, e := range notes.Lines {
		lines.Lines = append(lines.Lines, []page.Point{c.centre(e.From), c.centre(e.To)})
	}
	for _, e := range notes.Crosses {
		middle, arm := c.square(e.From).Union(c.square(e.To)).Center(), c.cell*crossArm
		crosses.Lines = append(crosses.Lines,
			[]page.Point{middle.Add(-arm, -arm), middle.Add(arm, arm)},
			[]page.Point{middle.Add(-arm, arm), middle.Add(arm, -arm)})
	}
	for _, path := range []page.Path{lines, crosses} {
		if path.Lines != nil {
			c.add(path)
		}
	}
}

// loop draws one closed path through the dots at which a loop turns.
func (c *canvas) loop(path []engine.Dot, stroke page.Stroke, corner float64) {
	if len(path) > 0 {
		c.add(page.Path{Lines: [][]page.Point{c.centres(Corners(path))}, Closed: true, Corner: corner, Stroke: stroke})
	}
}

// pearls draws both colours to the same outer radius, a share of the cell.
func (c *canvas) pearls(p engine.Puzzle, radius float64) {
	rim := c.Stroke(rimWeight.at(c.cell), 1)
	for _, circles := range []page.Circles{
		{Centers: c.centres(Pearls(p, engine.White)), Radius: radius*c.cell - rim.Width/2, Fill: page.White, Stroke: rim},
		{Centers: c.centres(Pearls(p, engine.Black)), Radius: radius * c.cell, Fill: page.Black},
	} {
		if len(circles.Centers) > 0 {
			c.add(circles)
		}
	}
}
