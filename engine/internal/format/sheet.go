package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine/internal/grid"
)

// A sheet is a grid as a spreadsheet saves it, with its empty cells left blank:
//
//	b,,,
//	,w,,w
//	,,,
//
// Every row and column of the text belongs to the board, unless a Size line gives another end.
// A grid that has a mark in each of its cells is a typed grid, around which blanks are only a margin.

const (
	separators  = ",;\t"
	sheetCaveat = `A spreadsheet drops empty rows and columns at the end, or adds some. Put the true size in a row above the board, as in "Size: %s".`
	splitCaveat = " The empty line above started a new board: if it is all one, delete that line."

	// A sheet's row has one symbol for each cell. These stand for none, for a word, and for
	// several cells' symbols run together. They are padding, so no cell can hold one of them.
	blankMark, wordMark, joinedMark = " ", `"`, ","
)

// sheetRow reads the line that holds an offset as a row of a sheet.
func (c *cursor) sheetRow(offset int) row {
	line := c.lineAround(offset)
	r, symbols := row{span: line}, []byte{}
	for _, field := range splitLine(line, separators).cells {
		if field.text == "" {
			symbols = append(symbols, blankMark...)
			continue
		}
		cell := parseRow(field)
		if cell.cells() > 1 && cell.isClean() {
			cell.symbols, cell.fault = joinedMark, &fault{cell.offset, cell.quoted() + " is not one cell", "Put one pearl in a cell. " + titleHint}
		} else if cell.cells() > 1 {
			cell.symbols = wordMark
		}
		symbols, r.fault = append(symbols, cmp.Or(cell.symbols, blankMark)...), cmp.Or(r.fault, cell.fault)
	}
	r.symbols = string(symbols)
	return r
}

// holdsOnly reports whether a sheet's row has several cells, and all are blank after some first ones.
func (r row) holdsOnly(first string) bool {
	tail := r.text[strings.LastIndexByte(r.text, '"')+1:] // a stray quote hides the separators after it from the reader of CSV
	return (r.cells() > 1 || strings.ContainsAny(tail, separators)) && strings.TrimRight(r.symbols, blankMark) == first
}

// findSheet returns the rows of the sheet that the next line is in, if it is in one.
func (r *reader) findSheet() (rows []row) {
	if r.offset < r.noSheetBefore {
		return nil
	}
	for at := r.offset; at < len(r.input) && len(rows) <= maxRows; at = r.noSheetBefore {
		next := r.sheetRow(at)
		isProse := next.holdsOnly(wordMark) || strings.Trim(next.symbols, wordMark+joinedMark) == "" // a title, or a sentence with commas
		if next.cells() < 2 || isProse || readerFor(next.trim(isSpace)) != nil {
			break
		}
		rows, r.noSheetBefore = append(rows, next), next.end()+1
	}
	if !hasBlankCells(rows) {
		return nil
	}
	// Blank rows at its top have been passed already.
	for above := r.sheetRow(rows[0].offset - 1); above.holdsOnly("") && len(rows) <= maxRows; above = r.sheetRow(above.offset - 1) {
		rows = slices.Insert(rows, 0, above)
	}
	if len(rows) < grid.MinSide {
		return nil
	}
	return rows
}

// hasBlankCells reports whether some rows are mostly pearls and blanks, unlike a typed grid or a table of words.
func hasBlankCells(rows []row) bool {
	gaps := 0 // the blanks between two marks
	for _, r := range rows {
		gaps += strings.Count(strings.Trim(r.symbols, blankMark), blankMark)
	}
	filled := strings.ReplaceAll(symbolsOf(rows), blankMark, "")
	dotted, words := count(only(filled, dots)), count(filled)-count(only(filled, known))
	return count(only(filled, whites+blacks+"0")) > words &&
		(gaps > dotted || dotted <= 1 && !strings.Contains(filled, "0")) // one dot may mark the last cell
}

func (r *reader) readSheet(rows []row) {
	first, last := rows[0], rows[len(rows)-1] // these copies keep their blanks
	r.offset = min(last.end()+1, len(r.input))
	r.preface.refuseRows(func(line row) bool { return line.isClean() && strings.ContainsAny(line.text, separators) })
	for i := range rows {
		rows[i].symbols = strings.ReplaceAll(rows[i].symbols, blankMark, ".")
	}
	p := puzzleOf(rows, sizeOf(rows), first.offset)
	checkSheetEdge(first, r.sheetRow(first.offset-1))
	if !r.done() {
		checkSheetEdge(last, r.sheetRow(r.offset))
	}

	e := Entry{Puzzle: p, Title: r.preface.heading()}
	if stated := r.preface.size; stated.Validate() == nil {
		e.Puzzle = resized(p, stated)
	} else if strings.TrimRight(last.symbols, empties) == last.symbols { // a setter marks the last cell only where the board ends
		e.Caveat = fmt.Sprintf(sheetCaveat, p.Size)
		if n := len(r.entries); n > 0 && e.Title == "" && r.entries[n-1].Caveat != "" && r.entries[n-1].Puzzle.Cols == p.Cols {
			e.Caveat += splitCaveat
		}
	}
	r.add(first.offset, e)
}

// resized returns a board with empty rows and columns added or dropped at its end, or as it is if a pearl would be lost.
func resized(p grid.Puzzle, size grid.Size) grid.Puzzle {
	other := grid.NewPuzzle(size)
	for dot, pearl := range p.Pearls {
		if row, col := dot/p.Cols, dot%p.Cols; size.Holds(row, col) {
			other.Pearls[row*size.Cols+col] = pearl
		} else if pearl != grid.None {
			return p
		}
	}
	return other
}

// checkSheetEdge refuses a sheet's first or last row if the line beside it leaves its end in doubt.
func checkSheetEdge(edge, beside row) {
	switch {
	case isBlank(beside.trim(isSpace)):
	case beside.holdsOnly(wordMark) && edge.holdsOnly(""):
		refuse(edge.offset, "this blank row beside a title may or may not be a row of the board",
			"If it is, put a dot in one of its cells. If not, delete it.")
	case beside.cells() == 1 && beside.isClean():
		refuse(beside.offset, "the grid is ragged: this row has lost its blank cells", "Save the sheet again, or put a dot in every empty cell.")
	}
}
