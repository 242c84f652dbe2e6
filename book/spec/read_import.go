package spec

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// ReadPuzzles reads a file of puzzles as a section's import does: in any format of [engine.Read], and saved
// as UTF-8, or as UTF-16 with a byte order mark. Its error is [diag.Problems], placed in the file called name.
func ReadPuzzles(name string, data []byte) (records []engine.Record, err error) {
	text, fault := source.Decode(name, data)
	if fault == nil {
		records, fault = parsePuzzles(name, text)
	}
	if fault != nil {
		return nil, diag.Problems{*fault}
	}
	return records, nil
}

func parsePuzzles(name, text string) ([]engine.Record, *diag.Problem) {
	records, err := engine.Read(text)
	if fault, ok := errors.AsType[*diag.Problem](err); ok {
		fault.Place.File = name
		return nil, fault
	}
	return records, nil
}

// readImports reads a list of files and links, and stops once they are too many for a book.
func (l *loader) readImports(v yamldoc.Value) (imports []Import) {
	const hint = "Name a file of puzzles, or give a puzzle's link."
	for _, item := range v.Items(maxPuzzles, splitHint, hint) {
		switch text := item.Word(hint); {
		case l.puzzles+len(imports) > maxPuzzles || l.reader.Full():
		case source.IsPuzzle(text) && !exists(filepath.Join(v.Folder(), text)):
			imports = append(imports, readInlinePuzzles(item, text)...)
		default:
			imports = append(imports, l.readImportFile(item)...)
		}
	}
	return imports
}

func readInlinePuzzles(v yamldoc.Value, text string) []Import {
	records, fault := parsePuzzles("", text)
	if fault != nil {
		v.Fail(fault.Message, fault.Hint)
	}
	return slice.Map(records, func(r engine.Record) Import {
		r.Source.Line = v.Line()
		return Import{Record: r, Place: diag.Place{File: v.Place().File, Line: v.Line()}}
	})
}

func (l *loader) readImportFile(v yamldoc.Value) []Import {
	file := l.readFile(v, importFile)
	imports, known := l.imports[file.Path]
	if known || file.Path == "" {
		return imports
	}
	if text := string(file.Data); startsWithTooMany(text) {
		v.Fail(fmt.Sprintf("this file holds more than %d puzzles, the limit for a book", maxPuzzles), splitHint)
	} else if records, fault := parsePuzzles(file.Path, text); fault != nil {
		l.reader.Add(*fault)
	} else {
		for _, r := range records {
			imports = append(imports, Import{Record: r, Place: diag.Place{File: file.Path, Line: r.Source.Line}})
			for _, warning := range r.Warnings(file.Path) {
				l.reader.Add(warning)
			}
		}
	}
	l.imports[file.Path] = imports
	return imports
}

// startsWithTooMany reads ever longer starts of a large text, so that
// one with far too many puzzles is refused before they fill the memory.
func startsWithTooMany(text string) bool {
	const smallestPuzzle = 8 // bytes
	for size := maxPuzzles * smallestPuzzle; size < len(text); size *= 2 {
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
