package text

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
)

// quoteMarks gives a language's outer and inner quotation marks, opening and closing.
var quoteMarks = map[string]string{
	"en": "“”‘’",
	"de": "„“‚‘", "cs": "„“‚‘", "sk": "„“‚‘", "sl": "„“‚‘", "bg": "„“‚‘", "lt": "„“‚‘", "et": "„“‚‘", "is": "„“‚‘",
	"de-CH": "«»‹›", "de-LI": "«»‹›",
	"ru": "«»„“", "uk": "«»„“", "be": "«»„“",
	"fr": "«»“”", "es": "«»“”", "it": "«»“”", "el": "«»“”", "ca": "«»“”", "pt": "«»“”", "pt-BR": "“”‘’",
	"nb": "«»‘’", "nn": "«»‘’", "no": "«»‘’",
	"pl": "„”«»", "ro": "„”«»", "hu": "„”»«", "hr": "„”‘’",
	"sv": "””’’", "fi": "””’’",
	"da": "»«›‹",
	"ja": "「」『』", "zh-Hant": "「」『』",
}

// Punctuate returns plain text, such as a title, with the quotation marks and dashes of a language.
func Punctuate(text, language string) string {
	return punctuate([]Span{{Text: text}}, language)[0].Text
}

// PunctuateBlocks returns a copy of some blocks with the quotation marks and dashes of a language.
func PunctuateBlocks(blocks []Block, language string) []Block {
	body := func(blocks []Block) []Block { return PunctuateBlocks(blocks, language) }
	row := func(cells []Cell) []Cell {
		return mapped(cells, func(c Cell) Cell { return Cell{body(c.Blocks), c.Align} })
	}
	return mapped(blocks, func(b Block) Block {
		b.Text, b.Items, b.Head, b.Rows = punctuate(b.Text, language), mapped(b.Items, body), row(b.Head), mapped(b.Rows, row)
		return b
	})
}

// mapped returns a changed copy, which is nil if the values are.
func mapped[T any](values []T, change func(T) T) (changed []T) {
	for _, value := range values {
		changed = append(changed, change(value))
	}
	return changed
}

var (
	dashes = map[string]string{"---": "—", "--": "–", "...": "…"}

	// dashOrAddress also matches a web or mail address, with or without its scheme, since that keeps its hyphens and dots.
	dashOrAddress = regexp.MustCompile(`(?i)(?:[a-z]+://|\bwww\.)[!#-&(-~]*[\w/=]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|` +
		`\b\w[\w-]*(?:\.[\w-]+)*\.(?:xn--\w+|[a-z]{2,})(?:/[!#-&(-~]*[\w/=]|\b)|---?|\.\.\.`)

	// elision matches what follows the apostrophe that starts a word of English, German or Dutch, or a decade.
	elision = regexp.MustCompile(`^(?i:n'|\d\ds?(?:[^\w']|$)|(?:tis|twas|twere|twould|em|til|bout|n|ne[mnr]?|s|t)(?:[^\pL']|$))`)
)

const noBreakSpace = "\u00a0"

func withDashes(s Span) Span {
	if !s.Verbatim && (strings.Contains(s.Text, "--") || strings.Contains(s.Text, "...")) {
		s.Text = dashOrAddress.ReplaceAllStringFunc(s.Text, func(typed string) string { return cmp.Or(dashes[typed], typed) })
	}
	return s
}

// punctuate reads a paragraph as a whole, since a quotation may run across a change of style.
func punctuate(spans []Span, language string) []Span {
	spans = mapped(spans, withDashes)
	if !slices.ContainsFunc(spans, func(s Span) bool { return strings.ContainsAny(s.Text, quoterMarks) }) {
		return spans // as with most captions, of which a book has many
	}
	q, start := newQuoter(spans, language), 0
	for i, span := range spans {
		end := start + utf8.RuneCountInString(span.Text)
		if !span.Verbatim {
			spans[i].Text = q.printed(start, end)
		}
		start = end
	}
	return spans
}

// quoterMarks are the marks that are changed, or tied to their words.
const quoterMarks = `"'«»‹›:;!?`

// quoter chooses the quotation marks and no-break spaces of a paragraph, from its start on.
type quoter struct {
	typed  []rune
	marks  []rune
	padded bool // French sets a space inside its guillemets

	inDouble, inSingle bool
	lastOpener         int
	lastCloser         int // the last single mark that could end a quotation
}

func newQuoter(spans []Span, tag string) *quoter {
	base, script, region := language.Make(tag).Raw()
	name := base.String()
	if name == "zh" { // where the region may imply the script
		script, _ = language.Make(tag).Script()
	}
	marks := cmp.Or(quoteMarks[name+"-"+region.String()], quoteMarks[name+"-"+script.String()], quoteMarks[name], quoteMarks["en"])
	q := &quoter{marks: []rune(marks), padded: name == "fr", lastOpener: -2}
	for _, span := range spans {
		for _, r := range span.Text {
			if span.Verbatim && strings.ContainsRune(quoterMarks, r) {
				r = '*' // a mark in code is no punctuation
			}
			q.typed = append(q.typed, r)
		}
	}
	for i, r := range q.typed {
		if r == '\'' && !unicode.IsSpace(q.at(i-1)) && !isSpacedWord(q.at(i+1)) {
			q.lastCloser = i
		}
	}
	return q
}

func (q *quoter) printed(start, end int) string {
	var printed strings.Builder
	for i := start; i < end; i++ {
		switch r := q.typed[i]; {
		case r == '"':
			printed.WriteString(q.double(i))
		case r == '\'':
			printed.WriteRune(q.single(i))
		case r == ' ' && q.isTied(i):
			printed.WriteString(noBreakSpace)
		default:
			printed.WriteRune(r)
		}
	}
	return printed.String()
}

// at returns a character, or a line's end outside the paragraph.
func (q *quoter) at(i int) rune {
	if i < 0 || i >= len(q.typed) {
		return '\n'
	}
	return q.typed[i]
}

func (q *quoter) startsWord(i int) bool {
	before := q.at(i - 1)
	return q.lastOpener == i-1 || unicode.IsSpace(before) || strings.ContainsRune("([{/", before) ||
		strings.ContainsRune("–—:'", before) && unicode.IsLetter(q.at(i+1))
}

// isAmidUnspaced reports whether a mark stands where no space tells an opening one from a closing one.
func (q *quoter) isAmidUnspaced(i int) bool { return isUnspaced(q.at(i-1)) || isUnspaced(q.at(i+1)) }

// isTied reports whether a space stands just inside a quotation, or before a mark as in French. German closes with « and ‹.
func (q *quoter) isTied(i int) bool {
	before, after := q.at(i-1), q.at(i+1)
	return before == '"' && q.inDouble || after == '"' && !q.opensDouble(i+1) ||
		strings.ContainsRune("«‹", before) && q.startsWord(i-1) || strings.ContainsRune("»›:;!?", after) && !isSpacedWord(q.at(i+2))
}

// pad returns the space to add inside a quotation mark, between it and a character.
func (q *quoter) pad(i int) string {
	if !q.padded || unicode.Is(unicode.Zs, q.at(i)) {
		return ""
	}
	return noBreakSpace
}

func (q *quoter) opensDouble(i int) bool {
	return q.startsWord(i) && (!q.inDouble || isSpacedWord(q.at(i+1))) || q.isAmidUnspaced(i) && !q.inDouble
}

func (q *quoter) double(i int) string {
	if q.inDouble = q.opensDouble(i); !q.inDouble {
		return q.pad(i-1) + string(q.marks[1])
	}
	q.lastOpener = i
	return string(q.marks[0]) + q.pad(i+1)
}

func (q *quoter) single(i int) rune {
	const longestElision = 8
	opens := q.startsWord(i)
	if q.isAmidUnspaced(i) {
		opens = !q.inSingle
	}
	switch next := string(q.typed[i+1 : min(i+longestElision, len(q.typed))]); {
	case opens && i < q.lastCloser && !elision.MatchString(next):
		q.inSingle, q.lastOpener = true, i
		return q.marks[2]
	case !opens && q.inSingle && !isSpacedWord(q.at(i+1)):
		q.inSingle = false
		return q.marks[3]
	}
	return '’'
}
