package format

import (
	"cmp"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"pearlbook/engine/diag"
)

// span is a piece of the input that knows where it lies.
type span struct {
	text   string
	offset int
}

func (s span) end() int { return s.offset + len(s.text) }

func (s span) slice(from, to int) span { return span{s.text[from:to], s.offset + from} }

func (s span) trim(cut func(rune) bool) span {
	rest := strings.TrimLeftFunc(s.text, cut)
	return span{strings.TrimRightFunc(rest, cut), s.end() - len(rest)}
}

// words yields the pieces between runs of gaps.
func (s span) words(isGap func(rune) bool) iter.Seq[span] {
	return s.locate(strings.FieldsFuncSeq(s.text, isGap))
}

// locate gives their places to pieces that were cut from the span in order.
func (s span) locate(pieces iter.Seq[string]) iter.Seq[span] {
	return func(yield func(span) bool) {
		at := 0
		for piece := range pieces {
			start := piece[:cmp.Or(strings.IndexByte(piece, '"')+1, len(piece))] // CSV doubles a quote, so the rest may differ
			at += strings.Index(s.text[at:], start) + len(piece)
			if !yield(span{piece, s.offset + at - len(piece)}) {
				return
			}
		}
	}
}

// quoted returns the text for a message, cut short if it is long.
func (s span) quoted() string { return diag.Quote(s.text) }

// isSpace counts the byte order mark too, which is left wherever files were joined.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// A pattern is a regular expression that is compiled at its first use, since most builds read no puzzle.
type pattern func() *regexp.Regexp

// newPattern lets \s match the no-break spaces that web pages and mail programs put in pasted text. It must not stand in brackets.
func newPattern(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.ReplaceAll(expression, `\s`, `[\t\p{Zs}]`)) })
}

func (p pattern) matches(s span) bool { return p().MatchString(s.text) }

// find returns the first match and then its groups, or nil. A group that took no part is the zero span.
func (p pattern) find(s span) (groups []span) {
	for at := p().FindStringSubmatchIndex(s.text); len(at) > 0; at = at[2:] {
		if at[0] < 0 {
			groups = append(groups, span{})
		} else {
			groups = append(groups, s.slice(at[0], at[1]))
		}
	}
	return groups
}
