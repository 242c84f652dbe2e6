package book

import (
	"fmt"
	"strings"

	"pearlbook/book/internal/source"
)

// Place is a position in a file. Line and Column count from 1, and are 0 where unknown.
type Place struct {
	File         string
	Line, Column int

	width int    // how many characters are at fault
	text  string // the line itself, if it is known
}

func placeOf(p source.Place) Place { return Place{p.File, p.Line, p.Column, p.Width, p.Text} }

func (p Place) excerpt() string {
	return source.Place{Line: p.Line, Column: p.Column, Width: p.width, Text: p.text}.Excerpt()
}

// PlaceIn returns the place of the word at a line and column of a file's text, ready to
// be shown with its line. With column 0, it is the whole line.
func PlaceIn(file, text string, line, column int) Place {
	return placeOf(source.PlaceIn(file, text, line, column))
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
	Message string // what is wrong, in lower case and with no full stop
	Hint    string // what to do about it, in sentences
	Warning bool   // the work can go on in spite of it
}

// Error returns the place and message, the line with carets under the fault, and the hint.
func (p Problem) Error() string {
	text := p.Message
	if p.Warning {
		text = "warning: " + text
	}
	if place := p.Place.String(); place != "" {
		text = place + ": " + text
	}
	if excerpt := p.Place.excerpt(); excerpt != "" {
		text += "\n" + excerpt
	}
	if p.Hint != "" {
		text += "\n  " + p.Hint
	}
	return text
}

// Problems is the error for input that cannot be used as it is written.
type Problems []Problem

// Error returns every problem in turn.
func (ps Problems) Error() string {
	texts := make([]string, len(ps))
	for i, p := range ps {
		texts[i] = p.Error()
	}
	return strings.Join(texts, "\n")
}

func problemsOf(faults ...source.Fault) Problems {
	var problems Problems
	for _, f := range faults {
		problems = append(problems, Problem{placeOf(f.Place), f.Message, f.Hint, f.Warning})
	}
	return problems
}
