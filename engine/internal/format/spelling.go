package format

import (
	"slices"
	"strings"
	"unicode"
)

// spelling is how one typed grid is written. Titles such as "#12" or "Bow" are made of
// cell symbols, and a row with a typing error is not, so the symbols alone cannot tell
// a title from a row. What can is whether the line is spelt like the grid beside it.
type spelling struct {
	cols    int
	symbols string // the usual one for each kind of cell, or all of a kind that the grid lacks
}

func spellingOf(rows []row) spelling {
	s, all := spelling{cols: sizeOf(rows).Cols}, symbolsOf(rows)
	for _, kind := range []string{empties, whites, blacks} {
		if used := only(all, kind); used != "" {
			kind = string(commonest([]rune(used)))
		}
		s.symbols += kind
	}
	return s
}

func (s spelling) uses(symbol rune) bool { return strings.ContainsRune(s.symbols, symbol) }

// agreement returns how many more of a line's symbols the grid uses than it does not.
func (s spelling) agreement(r row) int { return 2*count(only(r.symbols, s.symbols)) - r.cells() }

// isRule reports whether the line repeats one mark, as a divider or an underline does.
func (r row) isRule() bool {
	return len(r.text) >= 3 && strings.ContainsAny(r.text, "-=*_~#") && isUniform(r.text)
}

// threeLetters are no pearls, and have no empty cell between them.
var threeLetters = newPattern(`([^\PL` + whites + blacks + `][^` + empties + `]*){3}`)

// resemblesRow reports whether the line would be taken for a row with no grid beside it: it leaves a
// cell blank, or it is mostly empty cells and has no word.
func (r row) resemblesRow() bool {
	if r.fault != nil && r.fault.hint == blankHint {
		return true
	}
	return r.cells() > 3 && 2*count(only(r.symbols, empties)) > r.cells() && !r.isRule() && !threeLetters.matches(r.span)
}

// mayBeRow reports whether a line near the grid is likely to be one of its rows, mistyped
// or cut off from it by a blank line.
func (s spelling) mayBeRow(r row) bool {
	const maxExcess = 2 // cells that a slip in typing may add or drop
	others, excess := drop(r.symbols, s.uses), r.cells()-s.cols
	runs := strings.FieldsFunc(r.symbols, func(symbol rune) bool { return !s.uses(symbol) })
	switch {
	case r.isRule():
		return excess == 0 && others == ""
	case slices.ContainsFunc(runs, func(run string) bool { return count(run) >= max(s.cols, 4) }): // a whole row, with a remark beside it
		return true
	case excess == 0 && len(runs) > 0 && isUniform(others):
		return true
	case excess == 0 && (r.fields == 1 || r.fields == s.cols) && !s.isWord(r): // one mark for each column
		return true
	case r.fields == s.cols && s.mostlyCells(r): // a spreadsheet's row, with a word such as #N/A for a cell
		return true
	}
	return s.agreement(r) > 0 && max(excess, -excess) <= maxExcess || r.resemblesRow()
}

var year = newPattern(`\d{4}`)

// isWord reports whether a line that is as wide as the grid reads as a word or a number:
// it has a vowel, a digit or a letter of another script, and either a year or hardly an empty cell.
func (s spelling) isWord(r row) bool {
	readable := strings.ContainsFunc(strings.ToLower(drop(r.symbols, s.uses))+only(r.symbols, "o"), func(c rune) bool {
		return strings.ContainsRune("aeiouy0123456789", c) || c > unicode.MaxASCII && unicode.IsLetter(c)
	})
	empty := count(only(r.symbols, only(s.symbols, empties)))
	return readable && (empty == 0 || empty == 1 && r.fields == 1 || year.matches(r.span))
}

// mostlyCells reports whether most of a line's fields are each one of the grid's symbols.
func (s spelling) mostlyCells(r row) bool {
	cells := slices.DeleteFunc(strings.FieldsFunc(r.text, isPadding), func(field string) bool {
		return count(field) > 1 || !strings.Contains(s.symbols, field)
	})
	return 2*len(cells) > r.fields
}

// checkOddRows refuses a row that is as wide as the grid but spelt otherwise, in a grid that
// elsewhere keeps to one spelling. It may be a title or a divider.
func (s spelling) checkOddRows(rows []row) {
	odd := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return s.agreement(r) == r.cells() })
	if len(odd) > 0 && 3*len(odd) <= len(rows) && !slices.ContainsFunc(odd, func(r row) bool { return s.agreement(r) >= 0 }) {
		refuse(odd[0].offset, odd[0].quoted()+" could be a row, but the other rows use other symbols",
			"Write it as the other rows are, or set it off with a blank line. "+titleHint)
	}
}
