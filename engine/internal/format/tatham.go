package format

import (
	"fmt"
	"regexp"
	"strings"

	"pearlbook/engine/internal/grid"
)

// longestRun is how many empty cells one letter, z, can stand for.
const longestRun = 26

// gameIDPattern finds the sides of a game ID, and the ':' before its cells or the '#' before a seed.
var gameIDPattern = regexp.MustCompile(`(?:^|#)(\d+)x(\d+)(?:[a-z][a-z0-9]*)?([:#])`)

// GameID returns a puzzle as a game ID of Simon Tatham's Pearl.
func GameID(p grid.Puzzle) string {
	id := fmt.Appendf(nil, "%dx%d:", p.Cols, p.Rows)
	for _, pearl := range p.Pearls {
		last := &id[len(id)-1]
		if pearl == grid.None && *last >= 'a' && *last < 'a'+longestRun-1 {
			*last++
		} else {
			id = append(id, "aWB"[pearl])
		}
	}
	return string(id)
}

func parseGameID(id span) (grid.Puzzle, *fault) {
	match := gameIDPattern.FindStringSubmatchIndex(id.text)
	if id.text[match[6]] == '#' {
		seed := id.from(match[2])
		return grid.Puzzle{}, faultf(seed.offset, "%s is a random seed, not a puzzle", seed.quoted()).withHint(
			`Open it in Pearl and copy the game ID, which has a ":" after the size, from Game > Specific.`)
	}
	size, f := parseSize(id.slice(match[2], match[3]), id.slice(match[4], match[5]))
	if f != nil {
		return grid.Puzzle{}, f
	}
	p, body, dot := grid.NewPuzzle(size), leadingWord(id.from(match[1])), 0
	for i, letter := range body.text {
		cells, pearl := 1, strings.IndexRune(".WB", letter)
		if letter >= 'a' {
			cells, pearl = int(letter-'a')+1, int(grid.None)
		}
		if pearl < 0 {
			return grid.Puzzle{}, faultf(body.offset+i, "%q cannot stand in a Pearl game ID", string(letter)).withHint(
				"Its cells are written with W, B and a-z. Check that the ID is from Pearl and not from another game.")
		}
		if dot+cells > size.Dots() {
			return grid.Puzzle{}, tooManyCells(body.offset+i, "game ID", size)
		}
		p.Pearls[dot] = grid.Pearl(pearl)
		dot += cells
	}
	if dot < size.Dots() {
		return grid.Puzzle{}, faultf(body.end(), "the game ID is cut off: it has %d of the %d cells of a %dx%d board",
			dot, size.Dots(), size.Cols, size.Rows).withHint(cutOffHint)
	}
	return p, nil
}
