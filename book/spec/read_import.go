package spec

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// ReadPuzzles reads a file of puzzles as a section's import does: in any format of [engine.Read], and saved
// as UTF-8, or as UTF-16 with a byte order mark. Its error is [diag.Problems], placed in the file called name.
func ReadPuzzles(name string, data []byte) (records []engine.Record, err error) {
	text, fault := source.Decode(name, data)
	if fault == nil {
		records, fault = parsePuzzles(name, text, math.MaxInt)
	}
	if fault != nil {
		return nil, diag.Problems{*fault}
	}
	return records, nil
}

func parsePuzzles(name, text string, most int) ([]engine.Record, *diag.Problem) {
	records, err := engine.ReadFirst(text, most)
	fault, failed := errors.AsType[*diag.Problem](err)
	if failed {
		fault.Place.File = name
	}
	return records, fault
}

// readImports reads a list of files and links, and stops once they are too many for a book.
func (l *loader) readImports(v yamldoc.Value) (imports []Import) {
	const hint = "Name a file of puzzles, or give a puzzle's link."
	for _, item := range v.Items(maxPuzzles, splitHint, hint) {
		switch text := item.Word(hint); {
		case l.puzzles+len(imports) > maxPuzzles || l.reader.Full():
		case source.IsPuzzle(text) && !exists(filepath.Join(v.Folder(), text)):
			records, fault := parsePuzzles("", text, maxPuzzles+1)
			if fault != nil {
				item.Fail(fault.Message, fault.Hint)
			}
			for _, r := range records {
				r.Source.Line = item.Line()
				imports = append(imports, Import{r, diag.Place{File: l.spec.Path, Line: item.Line()}})
			}
		default:
			imports = append(imports, l.readImportFile(item)...)
		}
	}
	return imports
}

func (l *loader) readImportFile(v yamldoc.Value) []Import {
	file := l.readFile(v, importFile)
	imports, known := l.imports[file.Path]
	if known || file.Path == "" {
		return imports
	}
	records, fault := parsePuzzles(file.Path, string(file.Data), maxPuzzles+1)
	if v.Report(fault); len(records) > maxPuzzles {
		v.Fail(fmt.Sprintf("this file holds more than %d puzzles, the limit for a book", maxPuzzles), splitHint)
		records = nil
	}
	for _, r := range records {
		imports = append(imports, Import{r, diag.Place{File: file.Path, Line: r.Source.Line}})
		for _, warning := range r.Warnings(file.Path) {
			l.reader.Add(warning)
		}
	}
	l.imports[file.Path] = imports
	return imports
}
