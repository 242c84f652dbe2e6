package frame

import "math"

// Point is a place on a page.
type Point struct{ X, Y float64 }

// Add returns the point moved right by dx and down by dy.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

func (p Point) String() string { return Number(p.X) + "," + Number(p.Y) }

// Between returns the point that lies a share of the way from a to b.
func Between(a, b Point, share float64) Point { return a.Add((b.X-a.X)*share, (b.Y-a.Y)*share) }

// Distance returns how far apart two points are.
func Distance(a, b Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// Rect is an upright rectangle. The zero Rect holds nothing.
type Rect struct{ Left, Top, Right, Bottom float64 }

// Box returns the rectangle of a size whose top left corner is at x, y.
func Box(x, y, width, height float64) Rect { return Rect{x, y, x + width, y + height} }

// Width returns the distance from left to right.
func (r Rect) Width() float64 { return r.Right - r.Left }

// Height returns the distance from top to bottom.
func (r Rect) Height() float64 { return r.Bottom - r.Top }

// Center returns the rectangle's middle.
func (r Rect) Center() Point { return Point{(r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2} }

// Inset returns the rectangle with each side moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.Left + d, r.Top + d, r.Right - d, r.Bottom - d} }

// Add returns the rectangle moved right by dx and down by dy.
func (r Rect) Add(dx, dy float64) Rect {
	return Rect{r.Left + dx, r.Top + dy, r.Right + dx, r.Bottom + dy}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r == Rect{}:
		return s
	case s == Rect{}:
		return r
	}
	return Rect{min(r.Left, s.Left), min(r.Top, s.Top), max(r.Right, s.Right), max(r.Bottom, s.Bottom)}
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.Left < s.Right && s.Left < r.Right && r.Top < s.Bottom && s.Top < r.Bottom
}

// Corners returns the corners clockwise from the top left, as a line of a closed [Path].
func (r Rect) Corners() []Point {
	return []Point{{r.Left, r.Top}, {r.Right, r.Top}, {r.Right, r.Bottom}, {r.Left, r.Bottom}}
}

func (r Rect) String() string {
	return Point{r.Left, r.Top}.String() + " " + Number(r.Width()) + "x" + Number(r.Height())
}

// around returns the rectangle that holds some points, of which there is at least one.
func around(points []Point) Rect {
	r := Rect{points[0].X, points[0].Y, points[0].X, points[0].Y}
	for _, p := range points[1:] {
		r = Rect{min(r.Left, p.X), min(r.Top, p.Y), max(r.Right, p.X), max(r.Bottom, p.Y)}
	}
	return r
}

// scaled returns v times a unit as a whole number. Processors that fuse a multiply and an add
// differ in the last bit, and a nudge keeps that from deciding which way an exact half is rounded.
func scaled(v float64, unit int64) int64 {
	const nudge = 1e-5
	return int64(math.Floor(v*float64(unit) + 0.5 + nudge))
}

var powersOfTen = [...]int64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6}

// Rounded returns v to at most six decimals, and so the same on every processor.
func Rounded(v float64, decimals int) float64 {
	unit := powersOfTen[decimals]
	return float64(scaled(v, unit)) / float64(unit)
}

// AppendNumber appends v with at most the given number of decimals, and no needless zeros.
func AppendNumber(dst []byte, v float64, decimals int) []byte {
	n := scaled(v, powersOfTen[decimals])
	if n < 0 {
		dst, n = append(dst, '-'), -n
	}
	var buffer [24]byte
	at := len(buffer)
	for ; decimals > 0 && n%10 == 0; decimals-- {
		n /= 10
	}
	for ; n > 0 || decimals >= 0; n, decimals = n/10, decimals-1 { // from the last digit, which is quicker than strconv twice
		at--
		buffer[at] = byte('0' + n%10)
		if decimals == 1 {
			at--
			buffer[at] = '.'
		}
	}
	return append(dst, buffer[at:]...)
}

// Number returns v to a hundredth, with no needless zeros.
func Number(v float64) string { return string(AppendNumber(nil, v, 2)) }
