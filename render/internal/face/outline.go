package face

import (
	"math"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// parsedOutline returns a glyph's outline as go-text has parsed it, in lines and quadratic curves.
func (f *Font) parsedOutline(id font.GID) (outline sfnt.Segments, found bool) {
	var parsed font.GlyphOutline
	switch data := f.face.GlyphData(id).(type) {
	case font.GlyphOutline:
		parsed = data
	case font.GlyphSVG:
		parsed = data.Outline
	case font.GlyphBitmap:
		parsed = *data.Outline
	default:
		return nil, false
	}
	var pen fixed.Point26_6
	for _, given := range parsed.Segments {
		s, from := sfnt.Segment{Op: sfnt.SegmentOp(given.Op)}, pen
		for i, p := range given.ArgsSlice() {
			pen = fixed.Point26_6{X: f.fraction(p.X), Y: f.fraction(-p.Y)}
			s.Args[i] = pen
		}
		switch {
		case outline == nil:
			outline = sfnt.Segments{{Op: sfnt.SegmentOpMoveTo, Args: [3]fixed.Point26_6{pen}}}
		case s.Op == sfnt.SegmentOpCubeTo:
			outline = appendCubic(outline, from, s.Args[0], s.Args[1], pen)
		default:
			outline = append(outline, s)
		}
	}
	return outline, true
}

// fraction converts a coordinate from the font's units to those of [Em].
func (f *Font) fraction(v float32) fixed.Int26_6 {
	const perUnit = 64
	return fixed.Int26_6(math.Round(perUnit * min(max(f.units(v), -reach), reach)))
}

// appendCubic halves a cubic curve, which TrueType lacks, until a quadratic one can take the place of each piece.
// That strays by a tenth of the gap between the controls that the piece's two ends call for.
func appendCubic(outline sfnt.Segments, p0, p1, p2, p3 fixed.Point26_6) sfnt.Segments {
	const widestGap = 2 // units
	a, m, z := middle(p0, p1), middle(p1, p2), middle(p2, p3)
	if first, second := p1.Add(p1.Sub(a)), p2.Add(p2.Sub(z)); isWithin(first, second, widestGap) {
		return append(outline, sfnt.Segment{Op: sfnt.SegmentOpQuadTo, Args: [3]fixed.Point26_6{middle(first, second), p3}})
	}
	b, y := middle(a, m), middle(m, z)
	outline = appendCubic(outline, p0, a, b, middle(b, y))
	return appendCubic(outline, middle(b, y), y, z, p3)
}

func middle(a, b fixed.Point26_6) fixed.Point26_6 { return a.Add(b).Div(fixed.I(2)) }

// isWithin reports whether two points are less than some units apart, across and down.
func isWithin(a, b fixed.Point26_6, units int) bool {
	return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < fixed.I(units)
}
