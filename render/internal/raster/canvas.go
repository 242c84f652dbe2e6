package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"pearlbook/render/internal/frame"
)

// Polygons are filled in whole numbers, so that no processor's last bit matters.
// Package vector does that only up to 512 pixels, and visits every pixel of a shape's box.
const (
	unit = 256         // steps to the side of a pixel
	full = unit * unit // the coverage of a whole pixel
)

// canvas is an image that polygons are filled on. It may be only a band of the picture's rows.
type canvas struct {
	draw.Image
	pixels   []byte
	channels int        // 1 for grey, 4 for RGBA
	rows     [][]change // of the shape that is being filled
}

// change is by how much a pixel's coverage differs from that of the one to its left.
type change struct{ column, by int }

// A mark is a shape or a picture that is ready to be put on a canvas.
type mark func(*canvas)

// paint makes the canvas white, and puts marks on it.
func (c *canvas) paint(marks []mark) {
	blend(c.pixels, []byte{math.MaxUint8}, full)
	for _, put := range marks {
		put(c)
	}
}

// fill paints what polygons enclose, by the nonzero rule and with smooth edges.
func (c *canvas) fill(polygons []polyline, paint frame.Color) {
	area := c.Bounds()
	for _, polygon := range polygons {
		from := inSteps(polygon[len(polygon)-1]).Sub(area.Min.Mul(unit))
		for _, at := range polygon {
			to := inSteps(at).Sub(area.Min.Mul(unit))
			c.addEdge(from, to, area.Size())
			from = to
		}
	}
	rgb := paint.RGB()
	ink := []byte{rgb.R, rgb.G, rgb.B, rgb.A}
	if c.channels == 1 {
		ink = []byte{color.GrayModel.Convert(rgb).(color.Gray).Y}
	}
	for y, changes := range c.rows {
		if len(changes) == 0 {
			continue
		}
		slices.SortFunc(changes, func(a, b change) int { return a.column - b.column })
		row, coverage := c.pixels[y*area.Dx()*c.channels:], 0
		for i, next := range changes[1:] {
			coverage += changes[i].by
			blend(row[changes[i].column*c.channels:next.column*c.channels], ink, max(coverage, -coverage))
		}
		c.rows[y] = changes[:0]
	}
}

func inSteps(at frame.Point) image.Point {
	return image.Pt(int(frame.Rounded(at.X*unit, 0)), int(frame.Rounded(at.Y*unit, 0)))
}

// addEdge covers all that lies right of an edge that runs down, and uncovers it for one that runs up.
func (c *canvas) addEdge(from, to, size image.Point) {
	sign := 1
	if from.Y > to.Y {
		from, to, sign = to, from, -1
	}
	xAt := func(y int) int { return from.X + (to.X-from.X)*(y-from.Y)/(to.Y-from.Y) }
	columnOf := func(x int) int { return min(max(x/unit, 0), size.X) }
	for top, end := max(from.Y, 0), min(to.Y, size.Y*unit); top < end; {
		row := top / unit
		bottom := min((row+1)*unit, end)
		left, right, height := min(xAt(top), xAt(bottom)), max(xAt(top), xAt(bottom)), sign*(bottom-top)
		covered, last := 0, columnOf(right+unit)
		for column := columnOf(left); column < last; column++ {
			coverage := height * widthRightOf(left-column*unit, right-column*unit)
			c.rows[row] = append(c.rows[row], change{column, coverage - covered})
			covered = coverage
		}
		c.rows[row] = append(c.rows[row], change{last, height*unit - covered})
		top = bottom
	}
}

// widthRightOf returns how much of a pixel's width lies, on average, right of a line that runs between two distances from its left side.
func widthRightOf(left, right int) int {
	if left == right {
		return unit - left
	}
	from, to := max(left, 0), min(right, unit) // the part of the line that is within the pixel
	return ((from-left)*unit + (to-from)*(unit-(from+to)/2)) / (right - left)
}

// blend lays an ink over a run of pixels that it covers alike.
func blend(run, ink []byte, coverage int) {
	switch {
	case coverage >= full:
		for n := copy(run, ink); n < len(run); {
			n += copy(run[n:], run[:n])
		}
	case coverage > 0:
		for i, v := range run {
			run[i] = byte((int(v)*(full-coverage) + int(ink[i%len(ink)])*coverage + full/2) / full)
		}
	}
}
