package pdf

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/render/internal/face"
)

// font is a font with the characters that the pages use. Their codes count up from 1 in the order of use, as the glyphs of its subset do.
type font struct {
	*face.Font
	object     int
	name       string     // in the content streams
	place      diag.Place // that names its file
	codes      map[character]int
	characters []character // by code
}

// character is a glyph with the text that is copied for it. One glyph may stand for several texts, as a small capital does.
type character struct {
	glyph *face.Glyph
	text  string
}

func (w *Writer) font(f *face.Font, place diag.Place) *font {
	if i := slices.IndexFunc(w.fonts, func(used *font) bool { return used.Font == f }); i >= 0 {
		return w.fonts[i]
	}
	object := w.add(nil)
	w.fonts = append(w.fonts, &font{Font: f, object: object, name: w.name(fontPrefix, object), place: place, codes: map[character]int{}})
	return w.fonts[len(w.fonts)-1]
}

func (f *font) code(g face.Shaped) int {
	const zeroWidthSpace = "\u200b" // for the extra glyphs of one character, since every code must lead to some text
	c := character{g.Glyph, cmp.Or(g.Text, zeroWidthSpace)}
	code, known := f.codes[c]
	if !known {
		f.characters = append(f.characters, c)
		code, f.codes[c] = len(f.characters), len(f.characters)
	}
	return code
}

// writeFont fills a font's object, and adds its subset.
// fpdf's fonts will not do: they take each code for a character, and a ligature or a small capital has none.
func (f *file) writeFont(used *font) error {
	const mostCodes = 65_000
	if len(used.characters) > mostCodes {
		return diag.Problems{{Place: used.place,
			Message: fmt.Sprintf("the book uses %d different characters of the font %s, and the limit is %d", len(used.characters), used.Name, mostCodes),
			Hint:    "Split the book into volumes."}}
	}
	subset, ink := face.Subset(slice.Map(used.characters, func(c character) *face.Glyph { return c.glyph }))
	tag := sha256.Sum256(slices.Concat([]byte(used.name), subset))
	for i, b := range tag {
		tag[i] = 'A' + b%26
	}
	name := string(tag[:6]) + "+" + used.Name // six letters mark a subset
	widths := slice.Map(used.characters, func(c character) int { return c.glyph.Advance })
	box := []int{ink.Min.X.Floor(), -ink.Max.Y.Ceil(), ink.Max.X.Ceil(), -ink.Min.Y.Floor()}
	program := f.add(deflated(fmt.Sprint("/Length1 ", len(subset)), subset))
	descriptor := f.addf("<</Type /FontDescriptor /FontName /%s /Flags 4 /FontBBox %d /ItalicAngle 0 /Ascent %d /Descent %d /CapHeight 700 /StemV 80 /FontFile2 %d 0 R>>",
		name, box, ascent, ascent-face.Em, program)
	glyphs := f.addf("<</Type /Font /Subtype /CIDFontType2 /BaseFont /%s /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>\n"+
		"/FontDescriptor %d 0 R /CIDToGIDMap /Identity /DW 0 /W [1 %d]>>", name, descriptor, widths)
	texts := f.add(deflated("", used.unicodeMap()))
	(*f)[used.object] = fmt.Appendf(nil, "<</Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H /DescendantFonts [%d 0 R] /ToUnicode %d 0 R>>",
		name, glyphs, texts)
	return nil
}

// ascent is how far above the baseline a viewer selects text. It is the same in every font, so that a selected line is one even band.
const ascent = 780

// unicodeMap returns the CMap by which text is extracted.
func (f *font) unicodeMap() []byte {
	const mostInBlock = 100
	code := 1
	cmap := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for block := range slices.Chunk(f.characters, mostInBlock) {
		cmap = fmt.Appendf(cmap, "%d beginbfchar\n", len(block))
		for _, c := range block {
			cmap = fmt.Appendf(cmap, "<%04X> <%X>\n", code, utf16Text(c.text)[2:])
			code++
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return append(cmap, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}
