package face

import (
	"fmt"
	"math"
	"unicode"

	"pearlbook/internal/diag"
)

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
