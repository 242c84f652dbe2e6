package face

import (
	"cmp"
	"fmt"
	"io/fs"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pearlbook/fonts"
)

// BuiltIn returns Gentium Book Plus with Lato or, if sans is set, Lato alone with no italics.
func BuiltIn(sans bool) Family {
	f := builtIn()
	if sans {
		f.Regular, f.Italic, f.Bold, f.BoldItalic = f.Label, f.Label, f.Heading, f.Heading
	}
	return f
}

var builtIn = sync.OnceValue(func() Family {
	return Family{
		Regular: loadBuiltIn("GentiumBookPlus-Regular"), Bold: loadBuiltIn("GentiumBookPlus-Bold"),
		Italic: loadBuiltIn("GentiumBookPlus-Italic"), BoldItalic: loadBuiltIn("GentiumBookPlus-BoldItalic"),
		Heading: loadBuiltIn("Lato-Bold"), Label: loadBuiltIn("Lato-Regular"),
	}
})

func loadBuiltIn(file string) *Face {
	data, readErr := fs.ReadFile(fonts.Files(), file+".ttf")
	parsed, err := sfnt.Parse(data)
	if err = cmp.Or(readErr, err); err != nil {
		panic(fmt.Sprintf("built-in font %s: %v", file, err))
	}
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript)
	return &Face{Name: name, font: &lazyReader{font: parsed}, glyphs: map[rune]*glyph{}}
}

// lazyReader reads a built-in font with sfnt, which parses only the glyphs that are asked for.
// go-text parses them all, and for these six fonts that would be a tenth of a rebuild.
type lazyReader struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
}

func (l *lazyReader) index(r rune) int {
	index, _ := l.font.GlyphIndex(&l.buffer, r)
	return int(index)
}

func (l *lazyReader) glyph(index int) (advance float64, outline Outline, ok bool) {
	width, widthErr := l.font.GlyphAdvance(&l.buffer, sfnt.GlyphIndex(index), l.size(), font.HintingNone)
	segments, err := l.font.LoadGlyph(&l.buffer, sfnt.GlyphIndex(index), l.size(), nil)
	for _, s := range segments {
		points := make([]Point, max(1, int(s.Op))) // a line takes one point, and each higher degree one more
		for i := range points {
			points[i] = Point{l.units(s.Args[i].X), l.units(s.Args[i].Y)}
		}
		outline.add(s.Op == sfnt.SegmentOpMoveTo, points...)
	}
	return l.units(width), outline, widthErr == nil && err == nil
}

func (l *lazyReader) kern(left, right int) float64 {
	distance, _ := l.font.Kern(&l.buffer, sfnt.GlyphIndex(left), sfnt.GlyphIndex(right), l.size(), font.HintingNone) // 0 if not found
	return l.units(distance)
}

// size is that at which sfnt's answers are the font's own whole numbers.
func (l *lazyReader) size() fixed.Int26_6 { return fixed.Int26_6(l.font.UnitsPerEm()) }

func (l *lazyReader) units(v fixed.Int26_6) float64 {
	return Em / float64(l.font.UnitsPerEm()) * float64(v)
}
