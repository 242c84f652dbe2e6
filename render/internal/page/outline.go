package page

import (
	"cmp"
	"iter"
	"math"
)

// Kappa is how far a Bézier curve's handles reach towards the corner when it draws a quarter circle.
const Kappa = 0.5523

// Verb is a kind of step in an outline.
type Verb uint8

// The verbs, with the points that each takes.
const (
	MoveTo  Verb = iota // one
	LineTo              // one
	CurveTo             // two handles and the end
	Close               // none
)

// Trace calls draw with each step of the path's outline.
func (p Path) Trace(draw func(Verb, ...Point)) {
	for _, line := range p.Lines {
		verb := MoveTo
		for i, at := range line {
			if isEnd := !p.Closed && (i == 0 || i == len(line)-1); isEnd || p.Corner == 0 {
				draw(verb, at)
			} else {
				from := towards(at, line[(i+len(line)-1)%len(line)], p.Corner)
				to := towards(at, line[(i+1)%len(line)], p.Corner)
				draw(verb, from)
				draw(CurveTo, between(from, at, Kappa), between(to, at, Kappa), to)
			}
			verb = LineTo
		}
		if p.Closed && len(line) > 0 {
			draw(Close)
		}
	}
}

func between(a, b Point, share float64) Point { return a.Add((b.X-a.X)*share, (b.Y-a.Y)*share) }

// towards returns the point at a distance from a on the way to b, but at most half way.
func towards(a, b Point, distance float64) Point {
	return between(a, b, min(0.5, distance/math.Hypot(b.X-a.X, b.Y-a.Y)))
}

// Path returns the grid's lines.
func (g Grid) Path() Path {
	p := Path{Stroke: g.Stroke}
	width, height := float64(g.Cols)*g.Cell, float64(g.Rows)*g.Cell
	for col := 1; col < g.Cols; col++ {
		top := g.At.Add(float64(col)*g.Cell, 0)
		p.Lines = append(p.Lines, []Point{top, top.Add(0, height)})
	}
	for row := 1; row < g.Rows; row++ {
		left := g.At.Add(0, float64(row)*g.Cell)
		p.Lines = append(p.Lines, []Point{left, left.Add(width, 0)})
	}
	return p
}

// Circles returns the dots one by one.
func (d Dots) Circles() Circles {
	c := Circles{Radius: d.Radius, Fill: d.Fill}
	for row := range d.Rows {
		for col := range d.Cols {
			c.Centers = append(c.Centers, d.At.Add((float64(col)+0.5)*d.Cell, (float64(row)+0.5)*d.Cell))
		}
	}
	return c
}

// Runs yields each row's unbroken runs of black, measured in modules from the top left.
func (m Modules) Runs() iter.Seq[Rect] {
	return func(yield func(Rect) bool) {
		for row := range m.Size {
			for col := 0; col < m.Size; col++ {
				start := col
				for col < m.Size && m.Bitmap[row*m.Stride+col/8]&(0x80>>(col%8)) != 0 {
					col++
				}
				if col > start && !yield(Box(float64(start), float64(row), float64(col-start), 1)) {
					return
				}
			}
		}
	}
}

// Fill returns the colour that the text is painted in.
func (t Text) Fill() Color { return cmp.Or(t.Color, Black) }
