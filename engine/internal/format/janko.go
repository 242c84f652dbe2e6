package format

import (
	"cmp"
	"fmt"
	"strings"
)

const jankoBegin = "begin"

var (
	jankoKeyword = newPattern(`^(begin|problem|solution|moves|end)$`)
	jankoKey     = newPattern(`^(.+?)\s+(.*)`)
)

// readJanko reads a puzzle of janko.at, from its "begin" to its "end".
func (r *reader) readJanko() {
	begin, keys := r.next(), map[string]span{}
	for !r.done() && !jankoKeyword.matches(r.peek()) {
		if line := jankoKey.find(r.next()); line != nil {
			keys[strings.ToLower(line[1].text)] = line[2]
		}
	}
	checkKind(keys["puzzle"])
	if variant, given := keys["variant"]; given {
		refuse(variant.offset, fmt.Sprintf("the variant %s has other rules", variant.quoted()), plainRules)
	}
	problem := r.next()
	if problem.text != "problem" {
		refuse(begin.offset, `this janko.at puzzle has no "problem" line before its cells`, "Check that the puzzle was copied whole.")
	}

	r.skip(isBlank)
	cells := r.nextRows(func(line row) bool { return !jankoKeyword.matches(line.span) })
	size := sizeOf(cells)
	if cols, rows := cmp.Or(keys["cols"], keys["size"]), cmp.Or(keys["rows"], keys["size"]); cols.text != "" && rows.text != "" {
		size = parseSize(cols, rows)
	} else if side := cmp.Or(cols, rows); side.text != "" {
		refuse(side.offset, "only one side of the board is given", `Give "size", or both "rows" and "cols".`)
	}
	r.add(begin.offset, Entry{Puzzle: puzzleOf(cells, size, problem.offset), Title: keys["title"].text, Author: keys["author"].text})

	// Pass the solution and the moves. Where "end" is missing, stop at a blank line, so as not to lose a puzzle that follows.
	ahead := r.cursor
	ahead.skip(func(line span) bool { return line.text != jankoBegin && line.text != "end" })
	if ahead.next().text == "end" {
		r.cursor = ahead
	} else {
		r.skip(func(line span) bool { return !isBlank(line) && readerFor(line) == nil })
	}
}
