package format

import (
	"cmp"
	"fmt"
	"strings"

	"pearlbook/engine/internal/grid"
)

const saveFileHeader = "SAVEFILE:"

var (
	// gameID holds the parameters, and then ':' before the cells or '#' before a seed.
	gameID = newPattern(`(?:^|#)(\d+(x\d+)?(?:[a-z][a-z\d]*)?)([:#])([a-zA-Z\d]*)`)
	// gameSides starts the parameters. A square board may give one side.
	gameSides   = newPattern(`^(\d*)(?:x(\d*))?`)
	threePearls = newPattern(`:[a-z]*([WB][a-z]*){3,}$`)

	// saveFileLine is KEY:length:value, with the key padded to 8 characters.
	saveFileLine = newPattern(`^([A-Z]+)\s*:\d+:(.*)`)
)

// isGameID reports whether a word is a game ID, whole or damaged. One that gives a single
// side is much like a title such as "1:Winter", so it needs more evidence.
func isGameID(word span, alone bool) bool {
	switch id := gameID.find(word); {
	case id == nil:
		return false
	case id[2].text != "":
		return alone || !strings.HasSuffix(word.text, ":")
	default:
		return threePearls.matches(word) || strings.ContainsAny(id[4].text, "WB") && attempt(func() { parseGameID(word) }) == nil
	}
}

// GameID returns a puzzle as a game ID of Simon Tatham's Pearl, in which a to z are runs of 1 to 26 empty cells.
func GameID(p grid.Puzzle) string {
	id := fmt.Appendf(nil, "%s:", p.Size)
	for _, pearl := range p.Pearls {
		if last := &id[len(id)-1]; pearl == grid.None && *last >= 'a' && *last < 'z' {
			*last++
		} else {
			id = append(id, "aWB"[pearl])
		}
	}
	return string(id)
}

func parseGameID(word span) grid.Puzzle {
	id := gameID.find(word)
	if id[3].text == "#" {
		refuse(id[1].offset, fmt.Sprintf("%.60q is a random seed, not a puzzle", id[1].text+"#"+id[4].text),
			`Open it in Pearl and copy the game ID, which has a ":" after the size, from Game > Specific.`)
	}
	return parseGame(id[1], id[4])
}

func parseGame(params, body span) grid.Puzzle {
	sides := gameSides.find(params)
	p := grid.Puzzle{Size: parseSize(sides[1], cmp.Or(sides[2], sides[1]))}
	for i, letter := range body.text {
		switch {
		case letter >= 'a' && letter <= 'z':
			p.Pearls = append(p.Pearls, make([]grid.Pearl, letter-'a'+1)...)
		case letter == 'W' || letter == 'B':
			p.Pearls = append(p.Pearls, grid.Pearl(strings.IndexRune("aWB", letter)))
		default:
			refuse(body.offset+i, fmt.Sprintf("%q cannot stand in a Pearl game ID", string(letter)),
				"Its cells are written with W, B and a-z. Check that the ID is from Pearl and not from another game.")
		}
		if len(p.Pearls) > p.Dots() {
			refuseExtraCells(body.offset+i, "game ID", p.Size)
		}
	}
	if len(p.Pearls) < p.Dots() {
		refuse(body.end(), fmt.Sprintf("the game ID is cut off: it has %d of the %d cells of a %s board", len(p.Pearls), p.Dots(), p.Size), cutOffHint)
	}
	return p
}

// readSaveFile reads a game saved by Pearl, and passes over its moves.
func (r *reader) readSaveFile() {
	header, values := r.next(), map[string]span{}
	for saveFileLine.matches(r.peek()) && !strings.HasPrefix(r.peek().text, saveFileHeader) {
		line := saveFileLine.find(r.next())
		values[line[1].text] = line[2]
	}
	checkKind(values["GAME"])
	for _, key := range []string{"GAME", "CPARAMS", "DESC"} {
		if values[key].text == "" {
			refuse(header.offset, fmt.Sprintf("the save file is cut off or damaged: it has no %s line", key), "Save the game from Pearl again.")
		}
	}
	r.add(header.offset, Entry{Puzzle: parseGame(values["CPARAMS"], values["DESC"])})
}
