package book

import (
	"errors"
	"fmt"
	"strings"

	"pearlbook/book/internal/source"
	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
)

// ReadPuzzles reads a file of puzzles as a section's import does: in any format of [engine.Read],
// and saved as UTF-8, or as UTF-16 with a byte order mark. Its error is [Problems], placed in
// the file called name.
func ReadPuzzles(name string, data []byte) (records []engine.Record, err error) {
	text, fault := source.Decode(name, data)
	if fault == nil {
		records, fault = parsePuzzles(name, text)
	}
	if fault != nil {
		return nil, problemsOf(*fault)
	}
	return records, nil
}

func parsePuzzles(name, text string) ([]engine.Record, *source.Fault) {
	records, err := engine.Read(text)
	if fault, ok := errors.AsType[*engine.ReadError](err); ok {
		return nil, &source.Fault{Place: source.PlaceIn(name, text, fault.Line, fault.Column), Message: fault.Message, Hint: fault.Hint}
	}
	return records, nil
}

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
	var fault *source.Fault
	if startsWithTooMany(text) {
		v.Fail(fmt.Sprintf("this file holds more than %d puzzles, the limit for a book", maxPuzzles), "Split it into volumes.")
	} else if file.records, fault = parsePuzzles(file.path, text); fault != nil {
		l.spec.reader.Add(*fault)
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
