package format

import (
	"unicode/utf8"

	"pearlbook/engine/internal/grid"
)

// spelling is how one typed grid is written. Titles such as "#12" or "Bow" are made of
// cell symbols, and a row with a typing error is not, so the symbols alone cannot tell
// a title from a row. What can is whether the line is spelt like the grid beside it.
type spelling struct {
	cols    int
	symbols [3]rune // the usual symbol for each grid.Pearl, or 0 if the grid has none
}

func spellingOf(rows []row) spelling {
	s := spelling{cols: usualWidth(rows)}
	seen := map[rune]int{}
	for _, r := range rows {
		for _, symbol := range r.symbols {
			pearl, _ := pearlOf(symbol)
			if seen[symbol]++; seen[symbol] > seen[s.symbols[pearl]] {
				s.symbols[pearl] = symbol
			}
		}
	}
	return s
}

// uses reports whether the grid would write a cell with this symbol.
func (s spelling) uses(symbol rune) bool {
	pearl, ok := pearlOf(symbol)
	return ok && (s.symbols[pearl] == symbol || s.symbols[pearl] == 0)
}

// agreement counts the symbols that a line shares with a grid.
type agreement struct {
	same, other int // symbols that the grid uses, and others
	longestRun  int // of symbols that it uses
	otherKinds  int // how many different other symbols there are
}

func (s spelling) compare(r row) agreement {
	var l agreement
	run, kinds := 0, map[rune]bool{}
	for _, symbol := range r.symbols {
		if s.uses(symbol) {
			l.same, run = l.same+1, run+1
		} else {
			l.other, run, kinds[symbol] = l.other+1, 0, true
		}
		l.longestRun = max(l.longestRun, run)
	}
	l.otherKinds = len(kinds)
	return l
}

// mayBeRow reports whether a line near the grid is likely to be one of its rows, mistyped
// or cut off from it by a blank line.
func (s spelling) mayBeRow(r row) bool {
	if s.cols == 0 {
		return false
	}
	const maxExcess = 2 // cells that a typist may add or drop
	l, excess := s.compare(r), len(r.symbols)-s.cols
	switch {
	case r.isRule():
		return excess == 0 && l.other == 0
	case l.longestRun >= max(s.cols, 4): // a whole row, with a remark beside it
		return true
	case excess == 0 && l.same > 0 && l.otherKinds == 1:
		return true
	case r.fields == s.cols && s.mostlyCells(r): // a spreadsheet's row, with a word such as #N/A for a cell
		return true
	}
	return l.same > l.other && max(excess, -excess) <= maxExcess
}

// mostlyCells reports whether most of a line's fields are each one of the grid's symbols.
func (s spelling) mostlyCells(r row) bool {
	cells := 0
	for field := range r.words(isPadding) {
		if symbol, size := utf8.DecodeRuneInString(field.text); size == len(field.text) && s.uses(symbol) {
			cells++
		}
	}
	return 2*cells > r.fields
}

// oddRow returns a row that is as wide as the grid but spelt otherwise, in a grid that
// elsewhere keeps to one spelling. It may be a title or a divider.
func (s spelling) oddRow(rows []row) (row, bool) {
	var odd []row
	for _, r := range rows {
		switch l := s.compare(r); {
		case l.other > l.same:
			odd = append(odd, r)
		case l.other > 0:
			return row{}, false
		}
	}
	if len(odd) == 0 || 3*len(odd) > len(rows) {
		return row{}, false
	}
	return odd[0], true
}

// zeroForWhite reports whether a 0 seems to stand for a white pearl: the grid has no
// other, and writes its empty cells differently.
func (s spelling) zeroForWhite() bool {
	return s.symbols[grid.White] == 0 && s.symbols[grid.None] != '0'
}
