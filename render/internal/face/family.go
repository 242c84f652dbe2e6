package face

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"pearlbook/fonts"
	"pearlbook/internal/diag"
	"pearlbook/internal/spec"
)

// Family is the faces that a book is set in. None is nil, and several may be the same.
type Family struct {
	Regular, Bold, Italic, BoldItalic *Face // running text
	Heading                           *Face // titles and puzzle numbers: Lato Bold
	Label                             *Face // captions, running heads and page numbers: Lato Regular
}

var builtIn = sync.OnceValue(func() Family {
	load := func(name string) *Face {
		data, err := fs.ReadFile(fonts.Files(), name+".ttf")
		f, parseErr := Parse(data)
		if err = cmp.Or(err, parseErr); err != nil {
			panic(fmt.Sprintf("built-in font %s: %v", name, err))
		}
		return f
	}
	return Family{
		Regular: load("GentiumBookPlus-Regular"), Bold: load("GentiumBookPlus-Bold"),
		Italic: load("GentiumBookPlus-Italic"), BoldItalic: load("GentiumBookPlus-BoldItalic"),
		Heading: load("Lato-Bold"), Label: load("Lato-Regular"),
	}
})

// BuiltIn returns Gentium Book Plus with Lato or, if sans is set, Lato alone with no italics.
func BuiltIn(sans bool) Family {
	f := builtIn()
	if sans {
		f.Regular, f.Italic, f.Bold, f.BoldItalic = f.Label, f.Label, f.Heading, f.Heading
	}
	return f
}

// Load returns the family for a spec's fonts, with no italics if sans is set. Once a spec
// gives a regular font, its own fonts stand in for the styles that it leaves out, because
// the built-in ones may not match it or have its script. The error is a [diag.Problems].
func Load(s *spec.Spec, sans bool) (Family, error) {
	l := loader{spec: s}
	regular := l.load("regular", s.Fonts.Regular)
	bold := l.load("bold", s.Fonts.Bold)
	italic := l.load("italic", s.Fonts.Italic)
	boldItalic := l.load("bold_italic", s.Fonts.BoldItalic)
	heading := l.load("heading", s.Fonts.Heading)
	if l.problems != nil {
		return Family{}, l.problems
	}
	base := BuiltIn(sans)
	if regular != nil {
		strong := cmp.Or(bold, regular)
		base = Family{regular, strong, regular, cmp.Or(bold, italic, regular), strong, regular}
	}
	f := Family{
		Regular: base.Regular, Bold: cmp.Or(bold, base.Bold),
		Italic: cmp.Or(italic, base.Italic), BoldItalic: cmp.Or(boldItalic, base.BoldItalic),
		Heading: cmp.Or(heading, base.Heading), Label: base.Label,
	}
	if sans {
		f.Italic, f.BoldItalic = f.Regular, f.Bold
	}
	return f, nil
}

type loader struct {
	spec     *spec.Spec
	faces    []*Face
	problems diag.Problems
}

// load returns nil if there is no such file, or if it is unusable.
func (l *loader) load(key string, file spec.Attachment) *Face {
	if file.Path == "" && file.Data == nil {
		return nil
	}
	if i := slices.IndexFunc(l.faces, func(f *Face) bool { return bytes.Equal(f.Data, file.Data) }); i >= 0 {
		return l.faces[i]
	}
	place := l.spec.Place("fonts." + key)
	f, err := Parse(file.Data)
	if err != nil {
		l.problems = append(l.problems, diag.Problem{Place: place,
			Message: fmt.Sprintf("the font %s cannot be used: %v", file.Path, err),
			Hint:    "Give a single TrueType font (.ttf) that allows embedding."})
		return nil
	}
	f.Place = place
	l.faces = append(l.faces, f)
	return f
}
