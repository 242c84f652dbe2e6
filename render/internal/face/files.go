package face

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"pearlbook/engine/diag"
)

// File is a font file as a user gives it, with the place that names it. The zero File is none.
type File struct {
	Path  string
	Data  []byte
	Place diag.Place
}

// Files are a user's own fonts for the faces of a [Family].
type Files struct{ Regular, Bold, Italic, BoldItalic, Heading File }

// With returns the family in a language, with a user's fonts in place of its own. Once there is a regular
// font, the user's fonts stand in for the styles that are left out, because the family's own may not
// match it or have its script. The error is a [diag.Problems].
func (f Family) With(own Files, language string) (Family, error) {
	var files fontFiles
	regular, bold, italic := files.open(own.Regular), files.open(own.Bold), files.open(own.Italic)
	boldItalic, heading := files.open(own.BoldItalic), files.open(own.Heading)
	if regular != nil {
		if bold == nil || italic != nil && italic.hasBold() {
			boldItalic = cmp.Or(boldItalic, italic)
		}
		bold, italic = cmp.Or(bold, regular), cmp.Or(italic, regular)
		boldItalic, heading = cmp.Or(boldItalic, bold), cmp.Or(heading, bold)
	}
	faceOf := func(file *fontFile, s style, builtIn *Face) (own *Face) {
		if file != nil && file.err == nil {
			file.err = guard(func() (err error) {
				own, err = file.choose(s, language).face(s, file.Place)
				return err
			})
		}
		return cmp.Or(own, builtIn).in(language)
	}
	f = Family{
		Regular: faceOf(regular, regularStyle, f.Regular), Bold: faceOf(bold, boldStyle, f.Bold),
		Italic: faceOf(italic, italicStyle, f.Italic), BoldItalic: faceOf(boldItalic, boldItalicStyle, f.BoldItalic),
		Heading: faceOf(heading, boldStyle, f.Heading), Label: faceOf(regular, regularStyle, f.Label),
	}
	return f, files.faults()
}

// fontFile is a file of one font or a collection of several, with the first place that names it.
type fontFile struct {
	File
	members []*member
	err     error // its first fault
}

// fontFiles holds each file once, so that no font is embedded twice.
type fontFiles []*fontFile

// open returns nil for the zero File.
func (all *fontFiles) open(given File) *fontFile {
	if given.Path == "" && given.Data == nil {
		return nil
	}
	if i := slices.IndexFunc(*all, func(f *fontFile) bool { return bytes.Equal(f.Data, given.Data) }); i >= 0 {
		return (*all)[i]
	}
	file := &fontFile{File: given}
	file.err = guard(file.readMembers)
	*all = append(*all, file)
	return file
}

func (all fontFiles) faults() error {
	var problems diag.Problems
	for _, file := range all {
		if file.err != nil {
			problems = append(problems, diag.Problem{Place: file.Place,
				Message: fmt.Sprintf("the font %s cannot be used: %v", file.Path, file.err),
				Hint:    "Give a TrueType or OpenType font (.ttf, .otf or .ttc) that allows embedding."})
		}
	}
	if problems == nil {
		return nil
	}
	return problems
}
