package format

import "strings"

var doubleSpace = newPattern(`\p{Zs}{2}`)

// readTyped reads a typed grid, or else one line of the text above a puzzle.
func (r *reader) readTyped() {
	rows := r.nextRows(row.isClean)
	if len(rows) == 0 {
		r.addToPreface(parseRow(r.next()))
		return
	}
	s := spellingOf(rows[min(1, len(rows)-1):]) // the first may be a title
	below := parseRow(r.peek())
	runsOn := !isBlank(below.span) && readerFor(below.span) == nil && !below.isClean() && !below.isRule()
	if runsOn && s.mayBeRow(below) {
		below.check()
	}
	if first := rows[0]; len(rows) == 1 || first.cells() != s.cols && s.agreement(first) <= 0 && !first.resemblesRow() {
		r.addToPreface(first)
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return
	}
	r.preface.refuseRows(s.mayBeRow)
	if runsOn {
		refuse(below.offset, below.quoted()+" is not a row of the grid above it",
			"Leave a blank line after each grid, and put titles and authors above it. "+symbolsHint)
	}
	checkShape(rows)
	s.checkOddRows(rows)
	r.add(rows[0].offset, Entry{Puzzle: puzzleOf(rows, sizeOf(rows), rows[0].offset), Title: r.preface.heading()})
	r.lastGrid = s
}

func (r *reader) addToPreface(line row) {
	if r.lastGrid.mayBeRow(line) {
		refuseStrayRow(line)
	}
	r.preface.add(line)
}

// checkShape refuses rows that do not start and end in line, or that leave cells out.
func checkShape(rows []row) {
	cols, hasEmpties := sizeOf(rows).Cols, strings.ContainsAny(symbolsOf(rows), empties)
	rows[0].checkWidth(0, cols, raggedHint+" "+titleHint)
	for i, r := range rows {
		if r.indent() != rows[0].indent() {
			if r.indent() < rows[0].indent() {
				r = rows[0]
			}
			refuse(r.offset, "a cell is left blank", blankHint)
		}
		r.checkWidth(i, cols, raggedHint)
		if gap := doubleSpace.find(r.span); gap != nil && !hasEmpties {
			refuse(gap[0].offset, "the grid seems to use spaces for its empty cells", blankHint)
		}
	}
}

// indent returns how many blank fields of a spreadsheet stand before the row's cells.
func (r row) indent() int { return len(only(r.text[:r.trim(isPadding).offset-r.offset], ",;")) }
