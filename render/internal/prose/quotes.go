package prose

import (
	"strings"
	"unicode"
)

// quoteMarks gives a language's outer and inner quotation marks, opening and closing.
var quoteMarks = map[string]string{
	"en": "“”‘’",
	"de": "„“‚‘", "cs": "„“‚‘", "sk": "„“‚‘", "sl": "„“‚‘", "bg": "„“‚‘", "lt": "„“‚‘", "et": "„“‚‘", "is": "„“‚‘",
	"de-ch": "«»‹›", "de-li": "«»‹›",
	"ru": "«»„“", "uk": "«»„“", "be": "«»„“",
	"fr": "«»“”", "es": "«»“”", "it": "«»“”", "el": "«»“”", "ca": "«»“”", "pt": "«»“”", "pt-br": "“”‘’",
	"nb": "«»‘’", "nn": "«»‘’", "no": "«»‘’",
	"pl": "„”«»", "ro": "„”«»", "hu": "„”»«", "hr": "„”‘’",
	"sv": "””’’", "fi": "””’’",
	"da": "»«›‹",
}

var dashes = strings.NewReplacer("---", "—", "--", "–", "...", "…")

// typist turns a typewriter's punctuation into a printer's. It reads a paragraph
// piece by piece, since a quotation may run across a change of style.
type typist struct {
	marks      []rune
	padded     bool // French sets a space inside its guillemets
	last       rune
	justOpened bool
	inSingle   bool
}

func newTypist(language string) *typist {
	language = strings.ToLower(language)
	base, _, _ := strings.Cut(language, "-")
	t := &typist{padded: base == "fr", last: ' '}
	for _, key := range []string{language, base, "en"} {
		if marks, ok := quoteMarks[key]; ok {
			t.marks = []rune(marks)
			break
		}
	}
	return t
}

// retype returns the next piece of the paragraph with curly quotes, dashes and ellipses.
// Web addresses stay as they are.
func (t *typist) retype(text string) string {
	var out strings.Builder
	for word := range strings.SplitAfterSeq(text, " ") {
		if !strings.Contains(word, "://") {
			word = dashes.Replace(word)
		}
		letters := []rune(word + " ")
		for i, r := range letters[:len(letters)-1] {
			out.WriteString(t.key(r, letters[i+1]))
		}
	}
	return out.String()
}

// verbatim notes a piece of the paragraph that keeps its punctuation.
func (t *typist) verbatim(text string) string {
	for _, r := range text {
		t.last, t.justOpened = r, false
	}
	return text
}

func (t *typist) key(r, next rune) string {
	opens := t.justOpened || unicode.IsSpace(t.last) || strings.ContainsRune("([{/", t.last) ||
		strings.ContainsRune("–—", t.last) && unicode.IsLetter(next)
	t.last, t.justOpened = r, opens && (r == '"' || r == '\'')
	pad := ""
	if t.padded {
		pad = "\u00a0"
	}
	switch {
	case r == '"' && opens:
		return string(t.marks[0]) + pad
	case r == '"':
		return pad + string(t.marks[1])
	case r != '\'':
		return string(r)
	case opens && !unicode.IsDigit(next): // '90s opens nothing
		t.inSingle = true
		return string(t.marks[2])
	case t.inSingle && !unicode.IsLetter(next):
		t.inSingle = false
		return string(t.marks[3])
	}
	return "’"
}
