package raster

import (
	"math"
	"slices"

	"pearlbook/engine/slice"
	"pearlbook/render/internal/frame"
)

// polyline is straight lines through points, of which no two in a row are the same.
type polyline []frame.Point

func (l *polyline) add(at frame.Point) {
	if len(*l) == 0 || frame.Distance((*l)[len(*l)-1], at) > 1e-6 {
		*l = append(*l, at)
	}
}

// piecesFor returns how many straight pieces can stand for a curve from which a single one strays by some pixels.
func piecesFor(stray float64) int {
	const unseen = 0.04
	return 1 + int(frame.Rounded(math.Sqrt(stray/unseen), 0))
}

// addCurve adds the Bézier curve of some points, whatever its degree.
func (l *polyline) addCurve(points ...frame.Point) {
	stray := 0.0
	for i := 2; i < len(points); i++ {
		stray = max(stray, 1.5*frame.Distance(points[i-1], frame.Between(points[i-2], points[i], 0.5)))
	}
	pieces := piecesFor(stray)
	for piece := range pieces {
		p := slices.Clone(points)
		for ; len(p) > 1; p = p[:len(p)-1] { // de Casteljau's method
			for i := range len(p) - 1 {
				p[i] = frame.Between(p[i], p[i+1], float64(piece+1)/float64(pieces))
			}
		}
		l.add(p[0])
	}
}

// shape gathers the steps of an outline as polylines, in pixels.
type shape struct {
	lines []polyline
	pixel func(frame.Point) frame.Point
}

func (s *shape) step(verb frame.Verb, points ...frame.Point) {
	points = slice.Map(points, s.pixel)
	if verb == frame.MoveTo {
		s.lines = append(s.lines, points)
		return
	}
	line := &s.lines[len(s.lines)-1]
	if verb == frame.Close {
		points = (*line)[:1]
	}
	line.addCurve(slices.Concat((*line)[len(*line)-1:], points)...)
}

// stroked returns polygons that cover what a pen would, when filled by the nonzero rule.
// They are its left edge on the way there and back, so the end of a line is only its sharpest turn.
func stroked(lines []polyline, areClosed bool, pen frame.Stroke) (polygons []polyline) {
	if pen.Dash > 0 {
		lines, areClosed = dashes(lines, pen.Dash), false
	}
	for _, there := range lines {
		if len(there) == 1 { // a dot, which needs some direction
			there = append(there, there[0].Add(1.0/unit/unit, 0))
		}
		back := slices.Clone(there)
		slices.Reverse(back)
		if areClosed {
			polygons = append(polygons, leftEdge(there[1:], pen), leftEdge(back[1:], pen))
		} else {
			polygons = append(polygons, leftEdge(slices.Concat(there[1:], back[1:]), pen))
		}
	}
	return polygons
}

// dashes cuts lines into dashes and gaps of one length.
func dashes(lines []polyline, length float64) (all []polyline) {
	for _, line := range lines {
		pieces, left := []polyline{{line[0]}}, length
		for i, to := range line[1:] {
			from := line[i]
			for ; frame.Rounded(frame.Distance(from, to)-left, 4) > 0; left = length {
				from = frame.Between(from, to, left/frame.Distance(from, to))
				pieces[len(pieces)-1].add(from)
				pieces = append(pieces, polyline{from})
			}
			left -= frame.Distance(from, to)
			pieces[len(pieces)-1].add(to)
		}
		for dashAndGap := range slices.Chunk(pieces, 2) {
			all = append(all, dashAndGap[0])
		}
	}
	return all
}

// leftEdge follows the left edge of a pen round a ring of points.
func leftEdge(ring polyline, pen frame.Stroke) (edge polyline) {
	const slight, sharp, reversal = 0.5, 2.9, 3.14 // turns in radians; PDF cuts off a mitre that is sharper
	heading := func(i int) float64 {
		from, to := ring[i%len(ring)], ring[(i+1)%len(ring)]
		return math.Atan2(to.Y-from.Y, to.X-from.X)
	}
	for i, corner := range ring {
		addLeftOf := func(heading, widths float64) {
			sin, cos := math.Sincos(heading)
			edge = append(edge, corner.Add(sin*widths*pen.Width, -cos*widths*pen.Width))
		}
		before := heading(i + len(ring) - 1)
		turn := math.Remainder(heading(i)-before, 2*math.Pi)
		if turn < -reversal {
			turn = math.Pi // round the outside
		}
		switch size := math.Abs(turn); {
		case size < slight || size < sharp && !pen.Round:
			addLeftOf(before+turn/2, 0.5/math.Cos(turn/2))
		case pen.Round:
			pieces := piecesFor(pen.Width * turn * turn / 16)
			for piece := range pieces + 1 {
				addLeftOf(before+turn*float64(piece)/float64(pieces), 0.5)
			}
		default:
			addLeftOf(before, 0.5)
			addLeftOf(before+turn, 0.5)
		}
	}
	return edge
}
