package format

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// span is a piece of the input that knows where it lies.
type span struct {
	text   string
	offset int
}

func (s span) end() int { return s.offset + len(s.text) }

func (s span) slice(from, to int) span { return span{s.text[from:to], s.offset + from} }

func (s span) from(index int) span { return s.slice(index, len(s.text)) }

func (s span) trim(cut func(rune) bool) span {
	s = s.from(len(s.text) - len(strings.TrimLeftFunc(s.text, cut)))
	return span{strings.TrimRightFunc(s.text, cut), s.offset}
}

// words yields the pieces between runs of gaps.
func (s span) words(isGap func(rune) bool) iter.Seq[span] {
	return func(yield func(span) bool) {
		rest := s
		for word := range strings.FieldsFuncSeq(s.text, isGap) {
			rest = rest.from(strings.Index(rest.text, word))
			if !yield(rest.slice(0, len(word))) {
				return
			}
			rest = rest.from(len(word))
		}
	}
}

// quoted returns the text for a message, cut short if it is long.
func (s span) quoted() string {
	const most = 40
	if utf8.RuneCountInString(s.text) > most {
		return fmt.Sprintf("%.*q...", most, s.text)
	}
	return strconv.Quote(s.text)
}

// isSpace counts the byte order mark too, which is left wherever files were joined.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }
