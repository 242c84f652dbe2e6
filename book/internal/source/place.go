// Package source reads the files that people write, and points at places in them.
package source

import (
	"strings"
	"unicode"
)

// Place is a stretch of one line of a file. Columns count characters, from 1.
type Place struct {
	File         string
	Line, Column int
	Width        int
	Text         string // the whole line
}

// Fault is a mistake at a place, with its remedy.
type Fault struct {
	Place   Place
	Message string
	Hint    string
	Warning bool
}

// PlaceIn returns the place of the word at a line and column of a file's text.
// With column 0, it is the whole line.
func PlaceIn(file, text string, line, column int) Place {
	place := Place{File: file, Line: line, Column: column}
	number := 0
	for content := range strings.SplitSeq(text, "\n") {
		if number++; number == line {
			place.Text = content
			break
		}
	}
	if column > 0 {
		for _, r := range From(place.Text, column) {
			if unicode.IsSpace(r) {
				break
			}
			place.Width++
		}
	}
	return place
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
