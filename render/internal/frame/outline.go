package frame

import (
	"math"
)

// kappa is how far a Bézier curve's handles reach towards the corner when it draws a quarter circle.
const kappa = 0.5523

// Verb is a kind of step in an outline.
type Verb uint8

// The verbs, with the points that each takes. They are numbered as package sfnt numbers those of a glyph.
const (
	MoveTo  Verb = iota // one
	LineTo              // one
	QuadTo              // a control and the end
	CurveTo             // two handles and the end
	Close               // none
)

// tracer passes steps on through one buffer, since a book has millions of them.
type tracer struct {
	draw   func(Verb, ...Point)
	buffer [3]Point
}

func (t *tracer) step(verb Verb, points ...Point) {
	t.draw(verb, t.buffer[:copy(t.buffer[:], points)]...)
}

// Trace calls draw with each step of the path's outline. The points are valid during the call.
func (p Path) Trace(draw func(Verb, ...Point)) {
	t := tracer{draw: draw}
	for _, line := range p.Lines {
		verb, pen := MoveTo, Point{}
		for i, at := range line {
			at = p.Point(at)
			if isEnd := !p.Closed && (i == 0 || i == len(line)-1); isEnd || p.Corner == 0 {
				t.step(verb, at)
				pen = at
			} else {
				from := towards(at, p.Point(line[(i+len(line)-1)%len(line)]), p.Corner)
				to := towards(at, p.Point(line[(i+1)%len(line)]), p.Corner)
				if verb == MoveTo || math.Abs(from.X-pen.X)+math.Abs(from.Y-pen.Y) > tolerance { // or two curves meet
					t.step(verb, from)
				}
				t.step(CurveTo, Between(from, at, kappa), Between(to, at, kappa), to)
				pen = to
			}
			verb = LineTo
		}
		if p.Closed && len(line) > 0 {
			t.step(Close)
		}
	}
}

// towards returns the point at a distance from a on the way to b, but at most half way.
func towards(a, b Point, distance float64) Point {
	return Between(a, b, min(0.5, distance/Distance(a, b)))
}
