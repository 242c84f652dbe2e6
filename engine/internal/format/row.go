package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/slice"
)

// The symbols of cells. Each kind has the look-alikes that word processors and Japanese keyboards give.
const (
	dots    = ".·–—・-" // with the hyphen last, for a pattern's brackets
	empties = "0" + dots
	whites  = "wWoO○1◯〇⚪"
	blacks  = "bB*@#●2⬤⚫"
	known   = empties + whites + blacks + "…\uFE0E\uFE0F"

	symbolsHint = "Write an empty cell as . - · or 0, a white pearl as w o ○ or 1, and a black one as b * @ # ● or 2."
	raggedHint  = "Give every row the same number of cells."
	blankHint   = "Put a dot in every empty cell, or save the grid from a spreadsheet with all of them blank."

	// These bound what is kept of a grid, and the bytes of a row. A larger one is refused for its size.
	maxRows, maxRowLine = 100 * grid.MaxSide, 1 << 20
)

// isPadding is true of all that may stand between the cells of a row.
func isPadding(r rune) bool { return isSpace(r) || r == ',' || r == ';' || r == '"' }

// only returns those of some symbols that are in a set.
func only(symbols, set string) string {
	return drop(symbols, func(r rune) bool { return !strings.ContainsRune(set, r) })
}

func drop(text string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, text)
}

// symbolsIn returns a symbol for each cell of a text. A word processor makes one character of
// three dots, and an emoji may have a second that says how it is drawn.
func symbolsIn(text string) string {
	return strings.ReplaceAll(drop(text, func(r rune) bool { return isPadding(r) || r == '\uFE0E' || r == '\uFE0F' }), "…", "...")
}

func count(symbols string) int { return utf8.RuneCountInString(symbols) }

// isUniform reports whether some symbols are all the same one.
func isUniform(symbols string) bool { return len(slices.Compact([]rune(symbols))) == 1 }

// row is a line of text, seen as a row of cells whether it is one or not.
type row struct {
	span
	symbols string
	fields  int    // the pieces that are set apart
	fault   *fault // why it is not a row, if it is not
}

// parseRow reads a row whose cells are either all run together or all set apart.
func parseRow(whole span) row {
	line := whole.slice(0, min(len(whole.text), maxRowLine))
	r := row{span: line, symbols: symbolsIn(line.text)}
	var joined span
	for field := range line.words(isPadding) {
		r.fields++
		if len(field.text) > 1 && count(symbolsIn(field.text)) > 1 {
			joined = cmp.Or(joined, field)
		}
	}
	rest := strings.TrimLeftFunc(line.text, func(r rune) bool { return isPadding(r) || strings.ContainsRune(known, r) })
	switch blank, hasBlank := blankCellIn(line.slice(0, len(line.text)-len(rest))); {
	case hasBlank:
		r.fault = &fault{blank, "a cell is left blank", blankHint}
	case rest != "":
		r.fault = &fault{line.end() - len(rest), fmt.Sprintf("%.1q is neither a pearl nor an empty cell", rest), symbolsHint}
	case r.fields > 1 && joined.text != "":
		r.fault = &fault{joined.offset, joined.quoted() + " is not one cell", "Set all of a row's cells apart, or none of them."}
	case line != whole:
		r.fault = &fault{line.offset, "this row is longer than the limit of 1 MB", "Put each row on a line of its own."}
	}
	return r
}

// blankCellIn returns the offset of the first blank between two cells: it has a separator on each side.
// Tabs count only in a gap that has no other.
func blankCellIn(cells span) (offset int, found bool) {
	if !strings.ContainsAny(cells.text, separators) {
		return 0, false
	}
	for gap := range cells.trim(isPadding).words(func(r rune) bool { return !isPadding(r) }) {
		if len(gap.text) > 1 && len(cmp.Or(only(gap.text, ",;"), only(gap.text, "\t"))) > 1 {
			return gap.offset + strings.IndexAny(gap.text, separators) + 1, true
		}
	}
	return 0, false
}

func (r row) isClean() bool { return r.fault == nil }

// check refuses the row if it has a fault.
func (r row) check() {
	if r.fault != nil {
		panic(r.fault)
	}
}

func (r row) cells() int { return count(r.symbols) }

// nextRows moves past the rows that pass a test, up to a blank line.
func (c *cursor) nextRows(passes func(row) bool) (rows []row) {
	for ; len(rows) <= maxRows && !isBlank(c.peek()); c.next() {
		r := parseRow(c.peek())
		if !passes(r) {
			break
		}
		rows = append(rows, r)
	}
	return rows
}

// checkWidth refuses the row with a given index unless it has so many cells.
func (r row) checkWidth(index, cols int, hint string) {
	if r.cells() != cols {
		refuse(r.offset, fmt.Sprintf("the grid is ragged: row %d has %s, but the board has %s",
			index+1, diag.Count(r.cells(), "cell"), diag.Count(cols, "column")), hint)
	}
}

// puzzleOf returns the board that rows make, and refuses them unless it has a given size.
func puzzleOf(rows []row, size grid.Size, offset int) grid.Puzzle {
	for i, r := range rows {
		r.check()
		r.checkWidth(i, size.Cols, raggedHint)
	}
	if len(rows) != size.Rows {
		refuse(offset, fmt.Sprintf("the board has %s, but its size says %d", diag.Count(len(rows), "row"), size.Rows),
			"Check the size, and that the puzzle was copied whole.")
	}
	checkSize(size, offset)
	checkZeros(rows)
	p := grid.NewPuzzle(size)
	for dot, symbol := range []rune(symbolsOf(rows)) {
		if strings.ContainsRune(whites, symbol) {
			p.Pearls[dot] = grid.White
		} else if strings.ContainsRune(blacks, symbol) {
			p.Pearls[dot] = grid.Black
		}
	}
	return p
}

// checkZeros refuses a grid in which 0 may be a pearl, since another mark stands for the
// empty cells. It is left alone only where both colours have symbols of their own, and
// either the rows keep their marks apart or the grid mixes empty marks freely.
func checkZeros(rows []row) {
	all := symbolsOf(rows)
	hasZero := func(r row) bool { return strings.Contains(r.symbols, "0") }
	apart := !slices.ContainsFunc(rows, func(r row) bool { return hasZero(r) && strings.ContainsAny(r.symbols, dots) })
	excused := strings.ContainsAny(all, whites) && strings.ContainsAny(all, blacks) && (apart || !isUniform(only(all, dots)))
	if i := slices.IndexFunc(rows, hasZero); i >= 0 && strings.ContainsAny(all, dots) && !excused {
		refuse(rows[i].offset+strings.IndexByte(rows[i].text, '0'), `"0" stands beside another empty mark, so it may be a pearl of either colour`,
			`Write each white pearl as "w" and each black one as "b", and keep to one mark for the empty cells.`)
	}
}

func symbolsOf(rows []row) string {
	return strings.Join(slice.Map(rows, func(r row) string { return r.symbols }), "")
}

func sizeOf(rows []row) grid.Size {
	return grid.Size{Cols: commonest(slice.Map(rows, row.cells)), Rows: len(rows)}
}

// commonest returns the value that occurs most often. Of equals, it is the first to get there.
func commonest[T comparable](values []T) (best T) {
	seen := map[T]int{}
	for _, value := range values {
		if seen[value]++; seen[value] > seen[best] {
			best = value
		}
	}
	return best
}
