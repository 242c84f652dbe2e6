package format

import (
	"regexp"

	"pearlbook/engine/internal/grid"
)

var doubleSpace = regexp.MustCompile(`\p{Zs}{2}`)

// readTyped reads a typed grid, or else one line of the text above a puzzle.
func (r *reader) readTyped() *fault {
	first := parseRow(r.next())
	rows := []row{first}
	for first.fault == nil && len(rows) <= maxRows && !isBlank(r.peek().text) {
		next := parseRow(r.peek())
		if next.fault != nil {
			break
		}
		rows = append(rows, next)
		r.next()
	}
	if len(rows) == 1 {
		return r.addToPreface(first)
	}
	s := spellingOf(rows[1:])
	if l := s.compare(first); len(first.symbols) != s.cols && l.other >= l.same && !first.resemblesRow() {
		if f := r.addToPreface(first); f != nil {
			return f
		}
		rows = rows[1:]
	}
	return r.addGrid(rows, s)
}

func (r *reader) addToPreface(line row) *fault {
	if below := parseRow(r.peek()); line.fault == nil && below.fault != nil && readerFor(below.span) == nil &&
		(below.hasBlankCell() || spellingOf([]row{line}).mayBeRow(below)) {
		return below.fault // the line is a grid's first row, and the fault is in its second
	}
	if r.lastGrid.mayBeRow(line) || line.hasBlankCell() {
		return notARow(line)
	}
	return r.preface.add(line)
}

func (r *reader) addGrid(rows []row, s spelling) *fault {
	if f := r.preface.checkNoRow(func(line row) bool { return s.mayBeRow(line) || line.resemblesRow() }); f != nil {
		return f
	}
	if f := r.checkBelowGrid(s); f != nil {
		return f
	}
	if f := checkShape(rows); f != nil {
		return f
	}
	if f := checkSpelling(rows, s); f != nil {
		return f
	}
	r.add(rows[0].offset, Entry{Puzzle: puzzleOf(rows), Title: r.preface.heading()})
	r.lastGrid = s
	return nil
}

// checkBelowGrid refuses text right under a grid, which could be its next row.
func (r *reader) checkBelowGrid(s spelling) *fault {
	line := r.peek()
	if isBlank(line.text) || readerFor(line) != nil {
		return nil
	}
	below := parseRow(line)
	switch {
	case below.fault == nil, below.isRule():
		return nil
	case s.mayBeRow(below) || below.hasBlankCell() || below.resemblesRow():
		return below.fault
	}
	return faultf(line.offset, "%s is not a row of the grid above it", line.quoted()).withHint(
		"Leave a blank line after each grid, and put titles and authors above it. " + symbolsHint)
}

func checkShape(rows []row) *fault {
	size := grid.Size{Cols: usualWidth(rows), Rows: len(rows)}
	for i, r := range rows {
		if r.indent() != rows[0].indent() {
			if r.indent() < rows[0].indent() {
				r = rows[0]
			}
			return faultf(r.offset, "a cell is left blank").withHint(blankHint)
		}
		if f := r.checkWidth(i, size.Cols); f != nil {
			if i == 0 {
				f.Hint += " " + titleHint
			}
			return f
		}
	}
	return checkSize(size, rows[0].offset)
}

// checkSpelling refuses a grid whose symbols may not mean what they usually do.
func checkSpelling(rows []row, s spelling) *fault {
	if odd, ok := s.oddRow(rows); ok {
		return faultf(odd.offset, "%s could be a row, but the other rows use other symbols", odd.quoted()).withHint(
			"Write it as the other rows are, or set it off with a blank line. " + titleHint)
	}
	whole := spellingOf(rows)
	for _, r := range rows {
		if gap := doubleSpace.FindStringIndex(r.text); gap != nil && whole.symbols[grid.None] == 0 {
			return faultf(r.offset+gap[0], "the grid seems to use spaces for its empty cells").withHint(blankHint)
		}
	}
	return checkZeros(rows)
}
