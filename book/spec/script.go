package spec

import (
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/language"
)

// foreignLetters holds a common letter of each widely used script that no built-in font has.
var foreignLetters = map[string]rune{
	"Jpan": 'あ', "Hans": '中', "Hant": '中', "Kore": '한', "Arab": 'ا', "Hebr": 'א', "Armn": 'ա', "Geor": 'ა', "Ethi": 'አ',
	"Deva": 'क', "Beng": 'ক', "Guru": 'ਕ', "Gujr": 'ક', "Orya": 'କ', "Taml": 'க', "Telu": 'క', "Knda": 'ಕ', "Mlym": 'ക', "Sinh": 'ක',
	"Thai": 'ก', "Laoo": 'ກ', "Khmr": 'ក', "Mymr": 'က', "Tibt": 'ཀ',
}

// checkScript refuses a printed edition whose font cannot set its language. A web page is set in its reader's fonts.
func checkScript(e Edition, s *Spec) {
	v := s.valueAt("language")
	script, _ := language.Make(s.Language).Script()
	letter, isForeign := foreignLetters[script.String()]
	if traits := e.Target.Traits(); !isForeign || traits.Site || traits.Artwork && !e.Artwork.Caption {
		return
	}
	if unicode.In(letter, unicode.Arabic, unicode.Hebrew) {
		v.Fail("the language "+s.Language+" cannot be printed", "Scripts that run from right to left are not supported.")
		return
	}
	if own := s.Fonts.Regular; own.Path != "" && !lacksLetter(own.Data, letter) {
		return
	}
	how := "fonts: {regular: NotoSerifCJK-Regular.ttc}"
	if v.Given() && v.Line() == 0 {
		how = "--font NotoSerifCJK-Regular.ttc"
	}
	v.Fail("the font cannot print the language "+s.Language+": it has no "+string(letter),
		"Name one that can. Noto has a font for every script, such as Noto Serif CJK (Debian's fonts-noto-cjk), as in "+how)
}

// lacksLetter is false for a font that cannot be read, since render says what is wrong with it.
func lacksLetter(file []byte, letter rune) bool {
	fonts, err := sfnt.ParseCollection(file)
	if err != nil {
		return false
	}
	first, err := fonts.Font(0)
	if err != nil {
		return false
	}
	glyph, err := first.GlyphIndex(nil, letter)
	return err == nil && glyph == 0
}
