// Package face checks TrueType fonts and measures text set in them.
package face

import (
	"fmt"
	"iter"
	"math"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pearlbook/internal/diag"
)

// Em is the number of units in a font's size. Measures are whole units, as the widths
// in a PDF are, so that a line is drawn exactly as long as it was measured.
const Em = 1000

// Past these limits, programs that extract text would split a word at a kerned pair.
const tightestKern, loosestKern = -190, 95

// Face is a font that can be measured and embedded. It is safe for concurrent use.
type Face struct {
	Name  string     // the PostScript name, such as "Lato-Bold"
	Data  []byte     // the TrueType file; never write to it
	Place diag.Place // where the spec names it; zero for a built-in font

	font   *sfnt.Font
	widths sync.Map // in units, by text, since setting a page measures each word many times

	mu     sync.Mutex
	buffer sfnt.Buffer
	glyphs map[rune]*glyph
	kerns  map[[2]sfnt.GlyphIndex]int
}

type glyph struct {
	index   sfnt.GlyphIndex // 0 if the font has no usable glyph
	advance int
	ink     Box
}

// Box bounds ink, measured from the pen's place on the baseline. Top is negative above it.
type Box struct{ Left, Top, Right, Bottom float64 }

// Glyph is one character of a line, in units of [Em].
type Glyph struct {
	Rune    rune
	Kern    int // moves the pen before the character is drawn
	Advance int // moves it afterwards
	Ink     Box // zero for a space
}

// Glyphs yields the characters of a line with their measures.
func (f *Face) Glyphs(text string) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		var previous *glyph
		for _, r := range text {
			g, kern := f.next(previous, r)
			if !yield(Glyph{r, kern, g.advance, g.ink}) {
				return
			}
			previous = g
		}
	}
}

// Width returns how far kerned text moves the pen, at a size in points.
func (f *Face) Width(text string, size float64) float64 {
	units, known := f.widths.Load(text)
	if !known {
		sum := 0
		for g := range f.Glyphs(text) {
			sum += g.Kern + g.Advance
		}
		units, _ = f.widths.LoadOrStore(text, sum)
	}
	return float64(units.(int)) * size / Em
}

// CapHeight returns the height of a capital letter, at a size in points.
func (f *Face) CapHeight(size float64) float64 {
	const usual = 0.7
	if g, _ := f.next(nil, 'H'); g.index != 0 {
		return -g.ink.Top * size / Em
	}
	return usual * size
}

// Missing returns the first character of the text that the face cannot print.
func (f *Face) Missing(text string) (r rune, found bool) {
	for _, r := range text {
		if g, _ := f.next(nil, r); g.index == 0 {
			return r, true
		}
	}
	return 0, false
}

// next returns a character's glyph, and its kerning against the glyph before it.
func (f *Face) next(previous *glyph, r rune) (g *glyph, kern int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	g, known := f.glyphs[r]
	if !known {
		g = &glyph{}
		_ = guard(func() error { return f.load(g, r) }) // a damaged glyph counts as missing
		f.glyphs[r] = g
	}
	if previous == nil {
		return g, 0
	}
	pair := [2]sfnt.GlyphIndex{previous.index, g.index}
	if kern, known = f.kerns[pair]; !known {
		_ = guard(func() error { // most pairs are not found, and are not kerned
			distance, err := f.font.Kern(&f.buffer, pair[0], pair[1], f.scale(), font.HintingNone)
			kern = min(max(int(math.Round(f.units(distance))), tightestKern), loosestKern)
			return err
		})
		f.kerns[pair] = kern
	}
	return g, kern
}

func (f *Face) load(g *glyph, r rune) error {
	if isUnprintable(r) || needsShaping(r) {
		return nil
	}
	index, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return err
	}
	ink, advance, err := f.font.GlyphBounds(&f.buffer, index, f.scale(), font.HintingNone)
	if err != nil {
		return err
	}
	*g = glyph{index, int(math.Round(f.units(advance))),
		Box{f.units(ink.Min.X), f.units(ink.Min.Y), f.units(ink.Max.X), f.units(ink.Max.Y)}}
	return nil
}

// scale is the size at which sfnt's answers are the font's own whole numbers.
func (f *Face) scale() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

func (f *Face) units(v fixed.Int26_6) float64 {
	return Em / float64(f.font.UnitsPerEm()) * float64(v)
}

// Check returns a [diag.Problems] at a place if the face cannot print all of the text.
func (f *Face) Check(text string, place diag.Place) error {
	r, missing := f.Missing(text)
	if !missing {
		return nil
	}
	fault := fmt.Sprintf("the font %s has no character %#U", f.Name, r)
	hint := "Change the text, or name a TrueType font that has this character under fonts."
	switch {
	case isUnprintable(r):
		fault = fmt.Sprintf("the character %#U cannot be printed in any font", r)
		hint = "Remove it. Control characters and those above U+FFFF, such as most emoji, are not supported."
	case needsShaping(r):
		fault = fmt.Sprintf("the character %#U cannot be set correctly in any font", r)
		hint = "Change the text. Scripts that run from right to left, or whose letters join or change places, are not supported."
	}
	const longest = 60
	return diag.Problems{{Place: place, Message: fmt.Sprintf("%s, in %.*q", fault, longest, text), Hint: hint}}
}

// isUnprintable is true of what the PDF's two bytes a character cannot hold, and of the mark that broken UTF-8 leaves.
func isUnprintable(r rune) bool {
	return r > math.MaxUint16 || r == unicode.ReplacementChar || unicode.IsControl(r)
}

// needsShaping is true of the scripts that come out as nonsense when set one character at a time from the left.
func needsShaping(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Mongolian,
		unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
		unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer)
}
