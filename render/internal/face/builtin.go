package face

import (
	"bytes"
	"io/fs"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pearlbook/fonts"
)

// Family is the faces that a document is set in. None is nil, and several may be the same.
type Family struct {
	Regular, Bold, Italic, BoldItalic *Face // running text
	Heading, Label                    *Face // bold and regular, for titles and for captions
}

// Named returns the faces of two of [fonts.Families], one for running text and one for display.
// A font is read when it is first used. A word that it lacks is set in one of its family's stand-ins.
func Named(text, display string) Family {
	return Family{
		Regular: builtIn(text, fonts.Regular), Bold: builtIn(text, fonts.Bold),
		Italic: builtIn(text, fonts.Italic), BoldItalic: builtIn(text, fonts.BoldItalic),
		Heading: builtIn(display, fonts.Bold), Label: builtIn(display, fonts.Regular),
	}
}

// Upright returns the family without italics.
func (f Family) Upright() Family {
	f.Italic, f.BoldItalic = f.Regular, f.Bold
	return f
}

func builtIn(family string, style fonts.Style) *Face {
	return builtInFaces()[fonts.Families[family].File(style)]
}

// builtInFaces holds a face for each file.
var builtInFaces = sync.OnceValue(func() map[string]*Face {
	faces := map[string]*Face{}
	of := func(file string) *Face {
		if faces[file] == nil {
			faces[file] = &Face{Name: file, fonts: []func() *Font{sync.OnceValue(func() *Font { return readBuiltIn(file) })}}
		}
		return faces[file]
	}
	for _, family := range fonts.Families {
		for style := range family.Styles {
			f := of(family.File(style))
			for _, standIn := range family.StandIns {
				f.fonts = append(f.fonts, of(fonts.Families[standIn].File(style)).fonts[0])
			}
		}
	}
	return faces
})

// readBuiltIn hides a font's outlines from go-text, which would parse all its thousands at once. Package sfnt reads each as it is needed.
func readBuiltIn(name string) *Font {
	data := must(fs.ReadFile(fonts.Files(), name+".ttf"))
	outlines := must(sfnt.Parse(data))
	f := newFont(must(outlines.Name(nil, sfnt.NameIDPostScript)), must(font.NewFont(must(ot.NewLoader(withoutOutlines{bytes.NewReader(data)})))), nil)
	var buffer sfnt.Buffer
	f.outline = func(id font.GID) (sfnt.Segments, bool) {
		outline, err := outlines.LoadGlyph(&buffer, sfnt.GlyphIndex(id), fixed.I(Em), nil)
		return slices.Clone(outline), err == nil
	}
	return f
}

// withoutOutlines is a font file whose directory, which go-text reads an entry at a time, lists no outlines and no names of glyphs.
type withoutOutlines struct{ ot.Resource }

func (w withoutOutlines) Read(entry []byte) (int, error) {
	n, err := w.Resource.Read(entry)
	if tag := string(entry[:min(n, 4)]); tag == "glyf" || tag == "loca" || tag == "post" {
		entry[0] = '-'
	}
	return n, err
}

// must is for reading the built-in fonts, all of which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
