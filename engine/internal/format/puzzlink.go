package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/grid"
)

// A link's body holds the cells row by row, three to a base-27 digit.
const (
	linkDigits    = "0123456789abcdefghijklmnopq"
	cellsPerDigit = 3
)

var (
	// puzzLinkName finds the name in a link to any kind of puzzle with a size, and in a link to a Masyu however soon it ends.
	puzzLinkName = newPattern(`(?i)(?:^|[?&])([a-z][\w-]*)(?:/[a-z][^/]*)*/\d+/\d+/` +
		`|(?:^|[?&])((?:mashu|masyu|pearl)(?:_edit|_play)?)/|\?((?:mashu|masyu|pearl)\w*)$`)
	// puzzLinkPath follows the name, and perhaps an empty list of flags: columns, rows and the body.
	puzzLinkPath = newPattern(`^/?/?([^/]*)/?([^/]*)(?:/([a-zA-Z\d]*))?`)
)

// PuzzLink returns the address that opens a puzzle at puzz.link.
func PuzzLink(p grid.Puzzle) string {
	link := fmt.Appendf(nil, "https://puzz.link/p?mashu/%d/%d/", p.Cols, p.Rows)
	for cells := range slices.Chunk(p.Pearls, cellsPerDigit) {
		var three [cellsPerDigit]grid.Pearl
		copy(three[:], cells)
		link = append(link, linkDigits[9*three[0]+3*three[1]+three[2]])
	}
	return string(link)
}

func parsePuzzLink(link span) grid.Puzzle {
	name := cmp.Or(puzzLinkName.find(link)[1:]...)
	checkKind(name)
	path := puzzLinkPath.find(link.slice(name.end()-link.offset, len(link.text)))
	cols, rows, body := path[1], path[2], path[3]
	if strings.Trim(cols.text, "-0123456789") != "" {
		refuseFlag(cols)
	}
	if body == (span{}) {
		refuse(link.end(), "the link is cut off before its cells", cutOffHint)
	}
	size := parseSize(cols, rows)
	length := (size.Dots() + cellsPerDigit - 1) / cellsPerDigit
	var cells []grid.Pearl
	for i, letter := range body.text[:min(length, len(body.text))] {
		digit := strings.IndexRune(linkDigits, letter)
		if digit < 0 {
			refuse(body.offset+i, fmt.Sprintf("%q cannot stand in a Masyu link", string(letter)),
				"Its cells are written with 0-9 and a-q. Copy the link again.")
		}
		cells = append(cells, grid.Pearl(digit/9), grid.Pearl(digit/3%3), grid.Pearl(digit%3))
	}
	if len(body.text) < length {
		refuse(body.end(), fmt.Sprintf("the link is cut off: a %s board needs %s after its size, and there are only %d",
			size, diag.Count(length, "character"), len(body.text)), cutOffHint)
	}
	if len(body.text) > length || cmp.Or(cells[size.Dots():]...) != grid.None {
		refuseExtraCells(body.offset+min(length, len(body.text)-1), "link", size)
	}
	return grid.Puzzle{Size: size, Pearls: cells[:size.Dots()]}
}

// refuseFlag names the rules that a flag before the cells stands for.
func refuseFlag(flag span) {
	rules := "other rules"
	switch {
	case strings.HasPrefix(flag.text, "v:"):
		rules = "a variant with rules of its own"
	case flag.text == "f":
		rules = "the variant in which the loop must visit every cell"
	}
	refuse(flag.offset, fmt.Sprintf("the flag %s marks %s", flag.quoted(), rules), plainRules)
}

func refuseExtraCells(offset int, what string, size grid.Size) {
	refuse(offset, fmt.Sprintf("the %s has more cells than a %s board", what, size),
		"Check its size, and that no other text has run into its end.")
}
