package frame

import (
	"cmp"

	"golang.org/x/image/math/fixed"

	"pearlbook/render/internal/face"
)

// Text is a shaped run of characters on one line.
type Text struct {
	At       Point // the start of its baseline
	Text     string
	Face     *face.Face
	Size     float64
	Color    Color   // black if zero
	Tracking float64 // added between letters, in points
}

// Fill returns the colour that the text is painted in.
func (t Text) Fill() Color { return cmp.Or(t.Color, Black) }

// LayOut visits each glyph with its word and its place from the start of the baseline, and returns the text's width.
func (t Text) LayOut(visit func(w *face.Word, g face.Shaped, at Point)) float64 {
	scale, units, gaps := t.Size/face.Em, 0, -1
	for w := range t.Face.Words(t.Text) {
		for _, g := range w.Glyphs {
			if !g.Joined {
				gaps++
			}
			visit(w, g, Point{float64(units+g.X)*scale + float64(gaps)*t.Tracking, float64(g.Y) * scale})
		}
		units += w.Width
	}
	return float64(units)*scale + float64(max(gaps, 0))*t.Tracking
}

// Width returns how far the text moves the pen, with its tracking.
func (t Text) Width() float64 {
	if t.Tracking == 0 {
		return t.Face.Width(t.Text, t.Size)
	}
	return t.LayOut(func(*face.Word, face.Shaped, Point) {})
}

// Bounds implements [Item]. It follows the glyphs' outlines, which may overhang the text's width.
func (t Text) Bounds() Rect {
	var r Rect
	scale := face.Scale(t.Size)
	add := func(ink fixed.Rectangle26_6, at Point) {
		if !ink.Empty() {
			box := Rect{float64(ink.Min.X) * scale, float64(ink.Min.Y) * scale, float64(ink.Max.X) * scale, float64(ink.Max.Y) * scale}
			r = r.Union(box.Add(t.At.X+at.X, t.At.Y+at.Y))
		}
	}
	if t.Tracking != 0 {
		t.LayOut(func(_ *face.Word, g face.Shaped, at Point) { add(g.Ink, at) })
		return r
	}
	units := 0
	for w := range t.Face.Words(t.Text) { // a word knows its own ink, which is much quicker
		add(w.Ink, Point{X: float64(units) * t.Size / face.Em})
		units += w.Width
	}
	return r
}

// TraceGlyph calls draw with each step of a glyph's outline, at a size and a place on a baseline.
func TraceGlyph(g *face.Glyph, size float64, at Point, draw func(Verb, ...Point)) {
	scale := face.Scale(size)
	for _, s := range g.Outline {
		points := make([]Point, max(s.Op, 1))
		for i := range points {
			points[i] = at.Add(float64(s.Args[i].X)*scale, float64(s.Args[i].Y)*scale)
		}
		draw(Verb(s.Op), points...)
	}
}
