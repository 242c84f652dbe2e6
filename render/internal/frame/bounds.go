package frame

import (
	"math"
)

// Bounds returns the rectangle that holds the ink of all the items.
func Bounds(items []Item) Rect {
	var r Rect
	for _, item := range items {
		r = r.Union(item.Bounds())
	}
	return r
}

// Visible reports whether the pen leaves a mark.
func (s Stroke) Visible() bool { return s.Color.Space != NoColor && s.Width > 0 }

// reach returns how far the pen's ink lies to either side of its line.
func (s Stroke) reach() float64 {
	if !s.Visible() {
		return 0
	}
	return s.Width / 2
}

// Bounds implements [Item].
func (p Path) Bounds() Rect {
	var r Rect
	reach := p.Stroke.reach()
	for _, line := range p.Lines {
		if len(line) == 0 {
			continue
		}
		b := around(line)
		from, to := p.Point(Point{b.Left, b.Top}), p.Point(Point{b.Right, b.Bottom})
		b = Rect{from.X, from.Y, to.X, to.Y}
		if p.Stroke.Round || p.Closed || len(line) != 2 {
			r = r.Union(b.Inset(-reach))
			continue
		}
		// A flat end stops at its point, so a rule may run from margin to margin.
		dx, dy := line[1].X-line[0].X, line[1].Y-line[0].Y
		if length := math.Hypot(dx, dy); length > 0 {
			x, y := reach*math.Abs(dy)/length, reach*math.Abs(dx)/length
			r = r.Union(Rect{b.Left - x, b.Top - y, b.Right + x, b.Bottom + y})
		}
	}
	return r
}

// Bounds implements [Item].
func (s Stamp) Bounds() Rect {
	ink := s.Item.Bounds()
	if ink == (Rect{}) || len(s.At) == 0 {
		return Rect{}
	}
	places := around(s.At)
	return Rect{places.Left + ink.Left, places.Top + ink.Top, places.Right + ink.Right, places.Bottom + ink.Bottom}
}

// Bounds implements [Item].
func (i Image) Bounds() Rect { return i.Box }

// Bounds implements [Item].
func (f Frame) Bounds() Rect {
	r := Bounds(f.Items)
	if r == (Rect{}) {
		return r
	}
	return Transform{}.Into(f).Rect(r)
}
