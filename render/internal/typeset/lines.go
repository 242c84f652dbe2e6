package typeset

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"pearlbook/render/internal/prose"
)

// word is text after which a line may end.
type word struct {
	runs       []run
	width      float64 // within a line
	atEnd      float64 // at a line's end, where a space goes and a soft hyphen shows
	characters int     // at least 1
	awkward    bool    // a break here is second best, as where no space follows
	forced     bool    // the line must end here
	pause      bool    // it ends a phrase, where a title is best broken
}

// Lines sets spans in ragged lines of a width. It ties the first two lines together and
// the last two, so that no single line is stranded on a page.
func (s Style) Lines(spans []prose.Span, width float64) []Box {
	room := width - s.overhang()
	words := s.words(spans, room)
	var lines []Box
	start := 0
	for _, end := range breaks(words, room, s.Align == Center) {
		lines, start = append(lines, s.line(joined(words[start:end]), width)), end
	}
	if n := len(lines); n > 1 {
		lines[0].Keep, lines[n-2].Keep = true, true
	}
	return lines
}

// words divides spans wherever Unicode lets a line end. A word longer than a line is
// divided between any two letters.
func (s Style) words(spans []prose.Span, room float64) []word {
	var words []word
	source := s.runsOf(spans)
	rest, state := source.text(), -1
	for rest != "" {
		var segment string
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		w := s.measure(source.take(len(segment)))
		if next, _ := utf8.DecodeRuneInString(rest); unicode.IsDigit(next) {
			w.awkward = true // "row 4" belongs together
		}
		if w.atEnd <= room {
			words = append(words, w)
			continue
		}
		words = append(words, s.letters(w.runs)...)
	}
	return words
}

// plainWord is letters alone, unlike a web address or a number, in which a hyphen would mislead.
var plainWord = regexp.MustCompile(`^\pP*\p{L}[\p{Ll}\p{Lu}\pM]+\pP*\s*$`)

// letters divides a word at every letter.
func (s Style) letters(runs runList) []word {
	var words []word
	text := runs.text()
	hyphenate := plainWord.MatchString(text)
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		letter := runs.take(len(graphemes.Str()))
		_, end := graphemes.Positions()
		if next, _ := utf8.DecodeRuneInString(text[end:]); hyphenate && unicode.IsLetter(next) {
			letter[len(letter)-1].text += softHyphen
		}
		words = append(words, s.measure(letter))
	}
	return words
}

func (s Style) measure(runs []run) word {
	text := runList(runs).text()
	w := word{runs: runs, awkward: !strings.HasSuffix(text, " "), forced: strings.HasSuffix(text, "\n")}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	w.characters = max(utf8.RuneCountInString(printable(text)), 1)
	w.pause = strings.ContainsRune(",.:;!?–—", last)
	for _, r := range runs {
		w.width += r.face.Width(printable(r.text), s.Size)
	}
	for _, r := range joined([]word{w}) {
		w.atEnd += r.face.Width(printable(r.text), s.Size)
	}
	return w
}

// runList is text that is being used up from its start.
type runList []run

// runsOf returns spans in their faces, with each stretch of blanks as one space.
func (s Style) runsOf(spans []prose.Span) runList {
	var runs runList
	afterBlank := true
	for _, span := range spans {
		text := strings.Map(func(r rune) rune {
			blank := r == ' ' || r == '\t'
			skip := blank && afterBlank
			afterBlank = blank || r == '\n'
			switch {
			case skip:
				return -1
			case blank:
				return ' '
			}
			return r
		}, span.Text)
		if text != "" {
			runs = append(runs, run{text, s.faceOf(span)})
		}
	}
	return runs
}

func (l runList) text() string {
	var text strings.Builder
	for _, r := range l {
		text.WriteString(r.text)
	}
	return text.String()
}

// take removes and returns the first n bytes.
func (l *runList) take(n int) []run {
	var taken []run
	for n > 0 {
		first := &(*l)[0]
		part := first.text[:min(n, len(first.text))]
		taken, n = append(taken, run{part, first.face}), n-len(part)
		if first.text = first.text[len(part):]; first.text == "" {
			*l = (*l)[1:]
		}
	}
	return taken
}

// joined returns the runs of a line that ends with the last of some words.
func joined(words []word) []run {
	var runs []run
	for _, w := range words {
		for _, r := range w.runs {
			if last := len(runs) - 1; last >= 0 && runs[last].face == r.face {
				runs[last].text += r.text
			} else {
				runs = append(runs, r)
			}
		}
	}
	last := &runs[len(runs)-1]
	last.text = strings.TrimRight(last.text, " \n")
	if strings.HasSuffix(last.text, softHyphen) {
		last.text += "-"
	}
	return runs
}
