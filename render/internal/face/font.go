package face

import (
	"math"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is the glyphs of one style, from TrueType or CFF outlines, static or variable. Several faces may share it.
type Font struct {
	Name string // the PostScript name, such as "Lato-Bold"

	mu     sync.Mutex // guards the rest, which the library changes as it reads
	face   *font.Face
	shaper *harfbuzz.Font
	buffer *harfbuzz.Buffer
	glyphs map[font.GID]*Glyph

	outline func(font.GID) (_ sfnt.Segments, found bool)
}

// Glyph is a shape of a font, in units of [Em] from the pen's place on the baseline. Y is negative above it.
type Glyph struct {
	Advance int                 // how far it moves the pen, unless it is kerned
	Ink     fixed.Rectangle26_6 // empty for a space
	Outline sfnt.Segments       // closed contours of lines and quadratic curves, which are filled by the nonzero rule

	ownAdvance int32 // in the font's units
	usable     bool  // neither damaged nor the sign for a missing character
}

func newFont(name string, parsed *font.Font, variations []font.Variation) *Font {
	f := &Font{Name: name, face: font.NewFace(parsed), buffer: harfbuzz.NewBuffer(), glyphs: map[font.GID]*Glyph{}}
	f.face.SetVariations(variations)
	f.shaper, f.outline = harfbuzz.NewFont(f.face), f.parsedOutline
	return f
}

func (f *Font) glyph(id font.GID) *Glyph {
	if g, known := f.glyphs[id]; known {
		return g
	}
	g := &Glyph{}
	f.glyphs[id] = g
	_ = guard(func() error { // a damaged glyph stays unusable
		outline, found := f.outline(id)
		advance := f.shaper.GlyphHAdvance(id)
		if found && id != 0 && canEmbed(f.whole(advance), outline) {
			*g = Glyph{f.whole(advance), outline.Bounds(), outline, advance, true}
		}
		return nil
	})
	return g
}

func (f *Font) units(v float32) float64 { return Em * float64(v) / float64(f.face.Upem()) }

// whole converts a length from the font's units to whole ones of [Em].
func (f *Font) whole(v int32) int { return int(math.Round(f.units(float32(v)))) }

func (f *Font) lacks(r rune) bool {
	id, _ := f.face.NominalGlyph(r)
	return id == 0
}

// orStandIn gives the plain hyphen for one that the font lacks. HarfBuzz does the like for spaces.
func (f *Font) orStandIn(r rune) rune {
	const hyphen, noBreakHyphen, figureDash = '\u2010', '\u2011', '\u2012'
	if (r == hyphen || r == noBreakHyphen || r == figureDash) && f.lacks(r) {
		return '-'
	}
	return r
}

// lenientPositions reads a GPOS table without the check on which go-text drops it whole,
// and all kerning with it: that no class of pairs is spare. FontForge writes such classes.
func lenientPositions(table []byte) (gpos font.GPOS) {
	layout, _, err := tables.ParseLayout(table)
	if err != nil {
		return gpos
	}
	for i, script := range layout.ScriptList.Scripts {
		gpos.Scripts = append(gpos.Scripts, font.Script{Script: script, Tag: layout.ScriptList.Records[i].Tag})
	}
	for i, feature := range layout.FeatureList.Features {
		gpos.Features = append(gpos.Features, font.Feature{Feature: feature, Tag: layout.FeatureList.Records[i].Tag})
	}
	for _, lookup := range layout.LookupList.Lookups {
		subtables, _ := lookup.AsGPOSLookups() // a damaged lookup moves nothing
		for i, subtable := range subtables {
			if extension, isExtension := subtable.(tables.ExtensionPos); isExtension {
				if subtables[i], err = extension.Resolve(); err != nil {
					return font.GPOS{}
				}
			}
		}
		options := font.LookupOptions{Flag: lookup.LookupFlag, MarkFilteringSet: lookup.MarkFilteringSet}
		gpos.Lookups = append(gpos.Lookups, font.GPOSLookup{LookupOptions: options, Subtables: subtables})
	}
	return gpos
}
