package source

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	excerptWidth = 100 // characters shown of a long line
	excerptLead  = 30  // of which so many come before the place
	quoteWidth   = 60
)

// Excerpt returns the place's line with carets under it, or "" if the line is not known.
func (p Place) Excerpt() string {
	if p.Line <= 0 || strings.TrimSpace(p.Text) == "" {
		return ""
	}
	line := []rune(strings.Map(visible, p.Text))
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
	end := min(start+max(p.Width, 0), len(line))
	indent := strings.Repeat(" ", uniseg.StringWidth(string(line[:start])))
	carets := strings.Repeat("^", max(uniseg.StringWidth(string(line[start:end])), 1))
	return excerpt + "\n" + strings.Repeat(" ", len(gutter)) + " | " + indent + carets
}

// visible stands a mark in for a character that would move a terminal's cursor or not show.
func visible(r rune) rune {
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
