package face

import (
	"encoding/binary"
	"math"
	"slices"

	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	subsetScale = 2                               // a subset's units to one unit of [Em], fine enough for any size of type
	reach       = math.MaxInt16 / 2 / subsetScale // how far from the pen a subset's 16-bit numbers can take a glyph
)

func canEmbed(advance int, outline sfnt.Segments) bool {
	const mostSegments = 10_000
	ink := outline.Bounds()
	return 0 <= advance && advance < reach && max(-ink.Min.X, -ink.Min.Y, ink.Max.X, ink.Max.Y) < fixed.I(reach) && len(outline) <= mostSegments
}

// Subset returns a static TrueType font of some glyphs, with no hinting, and the box that holds their ink. Glyph 0 is empty,
// and they follow it in order. A PDF names glyphs by number, but some readers want a character map too: it counts up from A.
func Subset(glyphs []*Glyph) (file []byte, ink fixed.Rectangle26_6) {
	glyf, loca, hmtx := []byte{}, make([]byte, 8), words(0, 0)
	var widest, longest int
	for _, g := range glyphs {
		glyf = append(glyf, g.encode()...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = append(hmtx, words(subsetScale*g.Advance, inSubset(g.Ink.Min.X))...)
		ink, widest, longest = ink.Union(g.Ink), max(widest, subsetScale*g.Advance), max(longest, len(g.Outline))
	}
	count, box := len(glyphs)+1, extremes(ink)
	const magic1, magic2, baselineAtZero, longOffsets = 0x5f0f, 0x3cf5, 1, 1
	date := words(0, 0, 0x7c25, 0xb080) // 1970, in seconds from 1904
	table := func(tag string, parts ...[]byte) ot.Table {
		return ot.Table{Tag: ot.MustNewTag(tag), Content: slices.Concat(parts...)}
	}
	file = ot.WriteTTF([]ot.Table{
		table("cmap", characterMap('A', len(glyphs))),
		table("glyf", glyf, make([]byte, max(4-len(glyf), 0))), // never empty, which some readers refuse
		table("head", words(1, 0, 1, 0, 0, 0, magic1, magic2, baselineAtZero, subsetScale*Em), date, date, words(box...), words(0, 8, 2, longOffsets, 0, 0)),
		table("hhea", words(1, 0, box[3], box[1], 0, widest, box[0], 0, box[2], 1, 0, 0, 0, 0, 0, 0, 0, count)),
		table("hmtx", hmtx),
		table("loca", loca),
		table("maxp", words(1, 0, count, 2*longest, longest, 0, 0, 1), make([]byte, 16)), // a segment has at most two points
		table("post", words(3, 0), make([]byte, 28)),
	})
	finishHead(file)
	return file, ink
}

// finishHead sets the checksum of the whole file. It also takes the last word off the length
// of the head table, which is there to align the next table, since go-text does not.
func finishHead(file []byte) {
	const wantedSum, length = 0xb1b0afba, 54
	record := file[12+2*16:] // the directory's third: a tag, a checksum, an offset and a length
	binary.BigEndian.PutUint32(record[12:], length)
	var sum uint32
	for word := range slices.Chunk(file, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	binary.BigEndian.PutUint32(file[u32(record, 8)+8:], wantedSum-sum)
}

// words returns values as big-endian numbers of 16 bits, signed or not.
func words(values ...int) []byte {
	out := make([]byte, 0, 2*len(values))
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

func inSubset(v fixed.Int26_6) int { return (subsetScale * v).Round() }

// extremes returns the least x and y and the greatest, in a subset's units, where y grows upwards.
func extremes(ink fixed.Rectangle26_6) []int {
	return []int{inSubset(ink.Min.X), inSubset(-ink.Max.Y), inSubset(ink.Max.X), inSubset(-ink.Min.Y)}
}

// encode returns the glyph's entry of the glyf table.
func (g *Glyph) encode() []byte {
	if len(g.Outline) == 0 {
		return nil
	}
	const control, onCurve = 0, 1
	var flags []byte
	var ends, xs, ys []int
	var x, y int
	add := func(p fixed.Point26_6, flag byte) {
		toX, toY := inSubset(p.X), inSubset(-p.Y)
		flags, xs, ys = append(flags, flag), append(xs, toX-x), append(ys, toY-y)
		x, y = toX, toY
	}
	for i, s := range g.Outline {
		var next sfnt.Segment // after the last, as if it began a contour
		if i+1 < len(g.Outline) {
			next = g.Outline[i+1]
		}
		switch {
		case s.Op != sfnt.SegmentOpQuadTo:
			add(s.Args[0], onCurve)
		case next.Op == sfnt.SegmentOpQuadTo && isWithin(s.Args[1], middle(s.Args[0], next.Args[0]), 1):
			add(s.Args[0], control) // TrueType implies the point half way between two controls
		default:
			add(s.Args[0], control)
			add(s.Args[1], onCurve)
		}
		if next.Op == sfnt.SegmentOpMoveTo {
			ends = append(ends, len(flags)-1)
		}
	}
	const instructions = 0
	data := slices.Concat(words(len(ends)), words(extremes(g.Ink)...), words(ends...), words(instructions), flags, words(xs...), words(ys...))
	return append(data, make([]byte, -len(data)&3)...)
}

// characterMap returns a cmap table of format 4 that leads from a run of characters to the glyphs from 1 on.
func characterMap(first, count int) []byte {
	const windows, unicode, format, length, segments, last = 3, 1, 4, 32, 2, math.MaxUint16
	return words(0, 1, windows, unicode, 0, 12,
		format, length, 0, 2*segments, 2*segments, 1, 0,
		first+count-1, last, 0, // the ends
		first, last, // the starts
		1-first, 1, // what is added to a character
		0, 0)
}
