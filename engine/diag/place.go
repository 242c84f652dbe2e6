package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Place is a position in a file. Line and Column count from 1, and are 0 where unknown.
type Place struct {
	File         string
	Line, Column int

	width int    // how many characters are at fault
	text  string // the line itself, if it is known
}

// Span returns the place of so many characters from a column of a line, whose text is given.
func Span(file string, line, column, width int, text string) Place {
	return Place{file, line, column, width, text}
}

// PlaceIn returns the place of the word at a line and column of a file's text.
// With column 0, it is the whole line.
func PlaceIn(file, text string, line, column int) Place {
	place := Place{File: file, Line: line, Column: column}
	for content := range strings.SplitSeq(text, "\n") { // a list of a long file's lines may be many times its size
		if line--; line == 0 {
			place.text = content
			break
		}
	}
	if column > 0 {
		rest := From(place.text, column) + " "
		place.width = utf8.RuneCountInString(rest[:strings.IndexFunc(rest, unicode.IsSpace)])
	}
	return place
}

// PlaceAt returns the place of the word at a byte offset of a file's text.
func PlaceAt(file, text string, offset int) Place {
	before := text[:offset]
	return PlaceIn(file, text, 1+strings.Count(before, "\n"), 1+utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]))
}

// From returns the rest of a line, starting at a column.
func From(line string, column int) string {
	for offset := range line {
		if column--; column <= 0 {
			return line[offset:]
		}
	}
	return ""
}

// String returns the place as file:line:column.
func (p Place) String() string {
	text := p.File
	for _, number := range []int{p.Line, p.Column} {
		if number > 0 {
			text += fmt.Sprintf(":%d", number)
		}
	}
	return text
}

const (
	excerptWidth = 100 // characters shown of a long line
	excerptLead  = 30  // of which so many come before the place
	quoteWidth   = 60
)

// Excerpt returns the place's line with carets under it, or "" if the line is not known.
func (p Place) Excerpt() string {
	if p.Line <= 0 || strings.TrimSpace(p.text) == "" {
		return ""
	}
	line := []rune(strings.Map(Visible, p.text))
	start := min(max(p.Column-1, 0), len(line))
	if skip := start - excerptLead; len(line) > excerptWidth && skip > 0 {
		line, start = append([]rune("…"), line[skip:]...), excerptLead+1
	}
	if len(line) > excerptWidth {
		line = append(line[:excerptWidth], '…')
	}
	gutter := fmt.Sprintf("%5d", p.Line)
	excerpt := gutter + " | " + strings.TrimRight(string(line), " ")
	if p.Column <= 0 {
		return excerpt
	}
	end := min(start+max(p.width, 0), len(line))
	indent := strings.Repeat(" ", uniseg.StringWidth(string(line[:start])))
	carets := strings.Repeat("^", max(uniseg.StringWidth(string(line[start:end])), 1))
	return excerpt + "\n" + strings.Repeat(" ", len(gutter)) + " | " + indent + carets
}

// Visible returns a mark in place of a character that would move a terminal's cursor or not show.
func Visible(r rune) rune {
	switch {
	case r == '\t':
		return '→'
	case !unicode.IsGraphic(r):
		return unicode.ReplacementChar
	}
	return r
}

// Quote puts a user's text in quotes for a message, cut short if it is long.
func Quote(text string) string {
	if rest := From(text, quoteWidth+1); rest != "" {
		text = text[:len(text)-len(rest)] + "…"
	}
	return strconv.Quote(text)
}
