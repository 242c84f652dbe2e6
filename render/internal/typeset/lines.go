package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/width"

	"pearlbook/render/internal/frame"
)

const noBreakSpace, wordJoiner, softHyphen = "\u00a0", "\u2060", "\u00ad"

// word is text after which a line may end.
type word struct {
	text       string
	start      int     // in its paragraph
	hyphenated bool    // at a line's end
	width      float64 // within a line
	atEnd      float64 // at a line's end, where a space goes and a soft hyphen shows
	characters int     // at least 1
	awkward    bool    // a break here is second best, as where no space follows
	forced     bool    // the line must end here
	pause      bool    // it ends a phrase, where a title is best broken
}

// Paragraph sets spans in ragged lines of a width. It ties the first two lines together and
// the last two, so that no single line is stranded on a page.
func (s Style) Paragraph(spans []Span, width float64) []frame.Frame {
	p, room := s.paragraphOf(spans), width-s.overhang()
	words := p.words(room)
	var lines []frame.Frame
	unspaced := HasUnspaced(spans)
	start := 0
	for _, end := range breaks(words, room, s.Align == Center) {
		isFull := end < len(words) && !words[end-1].forced
		line := s.line(p.lineOf(words[start], words[end-1]), width, unspaced && isFull && s.Align == Left)
		if unspaced && end < len(words) {
			line.Height += UnspacedLeading * s.Size
		}
		lines, start = append(lines, line), end
	}
	if n := len(lines); n > 1 {
		lines[0].Keep, lines[n-2].Keep = true, true
	}
	return lines
}

// UnspacedLeading is added between lines of Chinese or Japanese, in ems, since their characters fill the whole em.
const UnspacedLeading = 0.28

// isUnspaced reports whether a character belongs to Chinese or Japanese, which put no spaces between words.
func isUnspaced(r rune) bool {
	const firstCJK = 0x2E80
	return r >= firstCJK && width.LookupRune(r).Kind() != width.Neutral && width.LookupRune(r).Kind() != width.EastAsianAmbiguous && !unicode.In(r, unicode.Hangul, unicode.So)
}

// HasUnspaced reports whether some spans hold Chinese or Japanese.
func HasUnspaced(spans []Span) bool {
	return slices.ContainsFunc(spans, func(s Span) bool { return strings.ContainsFunc(s.Text, isUnspaced) })
}

// paragraph is some spans as one text, in runs of one emphasis.
type paragraph struct {
	Style
	text     string
	starts   []int // of each run, and then the text's end
	emphases []Emphasis
}

// paragraphOf makes each stretch of blanks one space.
func (s Style) paragraphOf(spans []Span) paragraph {
	var text strings.Builder
	p, afterBlank := paragraph{Style: s}, true
	for _, span := range spans {
		for _, run := range s.cased(span) {
			for _, r := range strings.ReplaceAll(run.Text, "\t", " ") {
				if r == ' ' && afterBlank {
					continue
				}
				if len(p.emphases) == 0 || p.emphases[len(p.emphases)-1] != run.Emphasis {
					p.starts, p.emphases = append(p.starts, text.Len()), append(p.emphases, run.Emphasis)
				}
				text.WriteRune(r)
				afterBlank = strings.ContainsRune(" \n。、：】", r) // those marks hold their own space
			}
		}
	}
	p.text, p.starts = text.String(), append(p.starts, text.Len())
	return p
}

// runs returns the text from one offset up to another.
func (p paragraph) runs(from, to int) (runs []Span) {
	for next, _ := slices.BinarySearch(p.starts, from+1); from < to; next++ {
		runs = append(runs, Span{p.text[from:min(p.starts[next], to)], p.emphases[next-1]})
		from = p.starts[next]
	}
	return runs
}

// lineOf returns the runs of a line from one word to another.
func (p paragraph) lineOf(first, last word) []Span {
	runs := p.runs(first.start, last.start+len(strings.TrimRight(last.text, " \n"+noBreakSpace)))
	if last.hyphenated {
		runs[len(runs)-1].Text += "-"
	}
	return runs
}

// words divides the text wherever Unicode lets a line end.
func (p paragraph) words(room float64) (words []word) {
	for rest, state := p.text, -1; rest != ""; {
		start, segment := len(p.text)-len(rest), ""
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		w := p.measure(segment, start, false)
		last, _ := utf8.DecodeLastRuneInString(segment)
		switch next, _ := utf8.DecodeRuneInString(rest); {
		case isUnspaced(last) || isUnspaced(next):
			// Running text breaks anywhere. A title waits for a phrase to end, as it mostly does where hiragana stops.
			endsPhrase := w.pause || last == ' ' || unicode.Is(unicode.Hiragana, last) && !unicode.Is(unicode.Hiragana, next)
			w.awkward = p.Align == Center && !endsPhrase || unicode.In(last, unicode.Digit, unicode.Latin) // as in 25日 and Aの
		case unicode.IsDigit(next), !w.pause && loneCapital.MatchString(rest):
			w.awkward = true // "row 4" belongs together, and so does "at A"
		}
		words = append(words, p.within(w, room)...)
	}
	return words
}

// loneCapital starts a text with a word of one capital, such as the letter of a cell.
var loneCapital = regexp.MustCompile(`^[A-Z][ ,.:;]`)

// plainWord is letters alone, unlike a web address or a number, in which a hyphen would mislead.
var plainWord = regexp.MustCompile(`^\pP*\p{L}[\p{Ll}\p{Lu}\pM]+\pP*\s*$`)

// within returns a word that fits a line as it is. It divides any other at its no-break spaces, or else at every letter.
func (p paragraph) within(w word, room float64) (parts []word) {
	if w.atEnd <= room {
		return []word{w}
	}
	if text, start := strings.TrimSuffix(w.text, noBreakSpace), w.start; strings.Contains(text, noBreakSpace) {
		for part := range strings.SplitAfterSeq(text, noBreakSpace) {
			parts, start = append(parts, p.within(p.measure(part, start, false), room)...), start+len(part)
		}
		return parts
	}
	hyphenate := plainWord.MatchString(w.text)
	for letters := uniseg.NewGraphemes(w.text); letters.Next(); {
		start, end := letters.Positions()
		next, _ := utf8.DecodeRuneInString(w.text[end:])
		letter := p.measure(letters.Str(), w.start+start, hyphenate && unicode.IsLetter(next))
		if len(parts) > 0 { // a font may kern the two apart
			before := &parts[len(parts)-1]
			before.width = max(before.width, p.advance(p.runs(before.start, w.start+end)...)-letter.width)
		}
		parts = append(parts, letter)
	}
	return parts
}

func (p paragraph) measure(text string, start int, hyphenated bool) word {
	w := word{text: text, start: start, awkward: !strings.HasSuffix(text, " "), forced: strings.HasSuffix(text, "\n")}
	w.hyphenated = hyphenated || strings.HasSuffix(strings.TrimRight(text, " \n"+noBreakSpace), softHyphen)
	w.width, w.atEnd = p.advance(p.runs(start, start+len(text))...), p.advance(p.lineOf(w, w)...)
	w.characters = max(utf8.RuneCountInString(Printable(text)), 1)
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	w.pause = strings.ContainsRune(",.:;!?–—、。，：！？・」\u3000", last)
	return w
}
