package book

import (
	"fmt"
	"strings"
)

// Place is a position in a file. Line and Column count from 1, and are 0 where unknown.
type Place struct {
	File         string
	Line, Column int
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

// Problem is a mistake in something that the user wrote, with its remedy.
type Problem struct {
	Place   Place
	Message string
	Hint    string
}

func (p Problem) Error() string { return fmt.Sprintf("%s: %s\n  %s", p.Place, p.Message, p.Hint) }

// Problems is the error for input that cannot be used as it is written.
type Problems []Problem

func (ps Problems) Error() string {
	texts := make([]string, len(ps))
	for i, p := range ps {
		texts[i] = p.Error()
	}
	return strings.Join(texts, "\n")
}
