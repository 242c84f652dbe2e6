package raster

import (
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// painter turns the items of one frame into marks.
type painter struct {
	marks *[]mark
	place frame.Transform // from the frame to the view
	scale float64         // pixels to a point
}

// marksOf returns the marks of the items in a view, for a picture of a width in pixels.
func marksOf(items []frame.Item, view frame.Rect, width int) (marks []mark) {
	p := painter{marks: &marks, scale: float64(width) / view.Width()}
	p.item(frame.Frame{At: frame.Point{X: -view.Left, Y: -view.Top}, Items: items})
	return marks
}

// pixel returns where a point of the frame lies on the canvas.
func (p painter) pixel(at frame.Point) frame.Point {
	at = p.place.Point(at)
	return frame.Point{X: at.X * p.scale, Y: at.Y * p.scale}
}

func (p painter) item(item frame.Item) {
	s := shape{pixel: p.pixel}
	switch item := item.(type) {
	case frame.Path:
		item.Trace(s.step)
		if item.Fill.Space != frame.NoColor {
			p.fill(s.lines, item.Fill)
		}
		if pen := item.Stroke; pen.Visible() {
			pen.Width, pen.Dash = pen.Width*p.scale, pen.Dash*p.scale
			p.fill(stroked(s.lines, item.Closed, pen), pen.Color)
		}
	case frame.Text:
		item.LayOut(func(_ *face.Word, g face.Shaped, at frame.Point) {
			frame.TraceGlyph(g.Glyph, item.Size, item.At.Add(at.X, at.Y), s.step)
		})
		p.fill(s.lines, item.Fill())
	case frame.Image:
		p.picture(item)
	case frame.Stamp:
		for _, at := range item.At {
			p.item(frame.Frame{At: at, Items: []frame.Item{item.Item}})
		}
	case frame.Frame:
		p.place = p.place.Into(item)
		for _, inner := range item.Items {
			p.item(inner)
		}
	}
}

func (p painter) fill(polygons []polyline, paint frame.Color) {
	*p.marks = append(*p.marks, func(c *canvas) { c.fill(polygons, paint) })
}

func (p painter) picture(i frame.Image) {
	corners := i.Box.Corners()
	origin, right, down := p.pixel(corners[0]), p.pixel(corners[1]), p.pixel(corners[3])
	width, height := float64(i.Width), float64(i.Height)
	matrix := f64.Aff3{
		(right.X - origin.X) / width, (down.X - origin.X) / height, origin.X,
		(right.Y - origin.Y) / width, (down.Y - origin.Y) / height, origin.Y,
	}
	for n, v := range matrix {
		matrix[n] = frame.Rounded(v, 6)
	}
	source := i.RGBA()
	*p.marks = append(*p.marks, func(c *canvas) { draw.ApproxBiLinear.Transform(c.Image, matrix, source, source.Rect, draw.Src, nil) })
}
