package book

import (
	"errors"
	"fmt"
	"strings"

	"pearlbook/book/internal/source"
	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
)

// importedFile is a file of puzzles, read but not yet proved.
type importedFile struct {
	path    string
	records []engine.Record
}

func (l *loader) readImport(v yamldoc.Value) importedFile {
	attachment := l.readFile(v, importFile)
	file, known := l.imports[attachment.Path]
	if known || attachment.Path == "" {
		return file
	}
	file.path = attachment.Path
	text := string(attachment.Data)
	var err error
	if startsWithTooMany(text) {
		v.Fail(fmt.Sprintf("this file holds more than %d puzzles, the limit for a book", maxPuzzles), "Split it into volumes.")
	} else {
		file.records, err = engine.Read(text)
	}
	if fault, ok := errors.AsType[*engine.ReadError](err); ok {
		place := source.PlaceIn(file.path, text, fault.Line, fault.Column)
		l.spec.reader.Add(source.Fault{Place: place, Message: fault.Message, Hint: fault.Hint})
	}
	l.imports[file.path] = file
	return file
}

// startsWithTooMany reads ever longer starts of a large text, so that
// one with far too many puzzles is refused before they fill the memory.
func startsWithTooMany(text string) bool {
	for size := source.Megabyte / 4; size < len(text); size *= 2 {
		start := text[:size]
		// Puzzles end at a blank line or, in formats of a line each, at any line's end.
		end := strings.LastIndex(start, "\n\n")
		if end < size/2 {
			end = strings.LastIndexByte(start, '\n')
		}
		if records, _ := engine.Read(start[:end+1]); len(records) > maxPuzzles {
			return true
		}
	}
	return false
}
