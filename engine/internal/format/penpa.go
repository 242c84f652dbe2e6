package format

import (
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/grid"
)

// A Penpa+ link holds lines of text, compressed. These are the lines that are read, and
// the fields of the first, all counted from 0.
const (
	penpaHeader, penpaProblem, penpaLiveCells       = 0, 3, 5
	penpaShowsColours, penpaColours, penpaLineCount = 13, 14, 15

	penpaType, penpaCols, penpaRows          = 0, 1, 2
	penpaAngle, penpaMirrorX, penpaMirrorY   = 4, 5, 6
	penpaTitle, penpaAuthor, penpaFieldCount = 15, 16, 17
)

const (
	// penpaMargin is how many unseen cells lie on each side of the canvas. They are numbered too.
	penpaMargin = 2

	// What one link may inflate to, and all the links of an input.
	maxPenpaMB, maxInflatedMB = 8, 256

	penpaHint  = "Open it in Penpa+, and copy a new link from Share."
	onlyPearls = "Keep only white and black circles, in the cells of a full rectangle, and copy a new link."
)

var (
	penpaMode = newPattern(`(?:^|[#?&])m=(?:edit|solve)(?:&|$)`)
	penpaData = newPattern(`(?:^|[#?&])p=([A-Za-z0-9+/]*)`)

	// penpaToken is a JSON string, or a bare word that Penpa+ writes for a key or for null.
	penpaToken = newPattern(`"(?:[^"\\]|\\.)*"|z\w`)
	penpaEmpty = newPattern(`^(?:[\[\]{},]|null)*$`)
	penpaText  = strings.NewReplacer("%2C", ",", "zZ", "z")

	penpaHistory = []string{"zR", "zU", "z8", "command_redo", "command_undo", "command_replay"}
	penpaCircles = []string{"circle_L", "circle_M", "circle_S"}
	penpaStyles  = map[float64]grid.Pearl{1: grid.White, 8: grid.White, 2: grid.Black}
	penpaFills   = [...][]string{
		grid.White: {"", "#ffffff", "#fff", "rgb(255,255,255)", "rgba(255,255,255,1)"},
		grid.Black: {"", "#000000", "#000", "rgb(0,0,0)", "rgba(0,0,0,1)"},
	}
	penpaClues = map[string]string{
		"zN": "numbers or text", "z1": "numbers or text", "zS": "shaded cells",
		"zL": "given lines", "zF": "given lines", "zE": "walls or regions", "z2": "walls or regions", "zW": "walls or regions",
	}
)

func isPenpaLink(word span) bool { return penpaMode.matches(word) && penpaData.matches(word) }

// inflate returns the lines that a link holds.
func (r *reader) inflate(link span) string {
	compressed := base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(penpaData.find(link)[1].text))
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(compressed), maxPenpaMB<<20+1))
	r.inflated += len(text)
	switch {
	case len(text) > maxPenpaMB<<20:
		refuse(0, fmt.Sprintf("the Penpa+ link holds more than the limit of %d MB", maxPenpaMB), penpaHint)
	case r.inflated > maxInflatedMB<<20:
		refuse(0, fmt.Sprintf("the Penpa+ links hold more than the limit of %d MB in all", maxInflatedMB), "Split the input into smaller files.")
	case err != nil:
		refuse(0, "the Penpa+ link is cut off or damaged", cutOffHint)
	}
	return strings.ToValidUTF8(string(text), "\uFFFD")
}

// checkPenpa refuses a link unless it is as Penpa+ writes it.
func checkPenpa(ok bool) {
	if !ok {
		refuse(0, "the Penpa+ link is damaged, or in a form that is not known", penpaHint)
	}
}

// decodePenpa reads a line as JSON, once the quotes are back around its bare words.
func decodePenpa(line string, value any) {
	line = penpaToken().ReplaceAllStringFunc(line, func(token string) string {
		switch {
		case token == "zO":
			return "null"
		case token[0] == 'z':
			return `"` + token + `"`
		}
		return token
	})
	checkPenpa(json.Unmarshal([]byte(line), value) == nil)
}

func parsePenpa(text string) Entry {
	lines, header := make([]string, penpaLineCount), make([]string, penpaFieldCount) // older links have fewer of each
	copy(lines, strings.SplitN(text, "\n", penpaLineCount+1))
	copy(header, strings.SplitN(lines[penpaHeader], ",", penpaFieldCount+1))
	cols, colsErr := strconv.ParseUint(header[penpaCols], 10, 10)
	_, rowsErr := strconv.ParseUint(header[penpaRows], 10, 10)
	checkPenpa(colsErr == nil && rowsErr == nil)
	if kind := header[penpaType]; kind != "square" {
		refuse(0, fmt.Sprintf("the Penpa+ grid is of the type %s, not square", diag.Quote(kind)), plainRules)
	}
	var colours struct {
		Fills map[int]string `json:"zY"` // by cell
	}
	if slices.Contains([]string{"1", "true", `"true"`}, lines[penpaShowsColours]) {
		decodePenpa(cmp.Or(lines[penpaColours], "{}"), &colours)
	}
	size, cells := penpaBoard(lines[penpaLiveCells], int(cols)+2*penpaMargin)
	p := penpaPearls(size, cells, penpaSymbols(lines[penpaProblem]), colours.Fills)

	// Penpa+ shows the board turned clockwise, and then mirrored.
	for range slices.Index([]string{"0", "90", "180", "270"}, header[penpaAngle]) {
		p.Size, p.Pearls = grid.Turned(p.Size, p.Pearls)
	}
	if header[penpaMirrorY] == "-1" {
		slices.Reverse(p.Pearls) // which mirrors both ways
	}
	if (header[penpaMirrorX] == "-1") != (header[penpaMirrorY] == "-1") {
		p.Pearls = grid.Mirrored(p.Size, p.Pearls)
	}
	label := func(field int, name string) string {
		return strings.TrimFunc(penpaText.Replace(strings.TrimPrefix(header[field], name)), isSpace)
	}
	return Entry{Puzzle: p, Title: label(penpaTitle, "Title:"), Author: label(penpaAuthor, "Author:")}
}

// penpaBoard returns the board's size and each dot's cell, on a canvas whose cells are numbered row by row.
// The line gives each live cell as its difference from the one before.
func penpaBoard(line string, stride int) (grid.Size, []int) {
	var differences []int32
	checkPenpa(json.Unmarshal([]byte(line), &differences) == nil && len(differences) > 0)
	live, cell := map[int]bool{}, 0
	for _, difference := range differences {
		cell += int(difference)
		live[cell] = true
	}
	cells := slices.Sorted(maps.Keys(live))
	first, last := cells[0], cells[len(cells)-1]
	size := grid.Size{Cols: last%stride - first%stride + 1, Rows: last/stride - first/stride + 1}
	isOutside := func(cell int) bool { return !size.Holds(cell/stride-first/stride, cell%stride-first%stride) }
	if len(cells) != size.Dots() || slices.ContainsFunc(cells, isOutside) {
		refuse(0, "the Penpa+ board is not a rectangle", onlyPearls)
	}
	checkSize(size, 0)
	return size, cells
}

// penpaSymbols returns the style and shape of each cell's symbol, and refuses a problem that has other clues.
func penpaSymbols(line string) (symbols map[int][2]any) {
	var layers map[string]json.RawMessage
	decodePenpa(line, &layers)
	checkPenpa(json.Unmarshal(layers["zY"], &symbols) == nil)
	for _, key := range slices.Sorted(maps.Keys(layers)) {
		if key != "zY" && !slices.Contains(penpaHistory, key) && !penpaEmpty().Match(layers[key]) {
			refuse(0, fmt.Sprintf("the Penpa+ board holds %s besides its pearls", cmp.Or(penpaClues[key], "other clues")), onlyPearls)
		}
	}
	return symbols
}

func penpaPearls(size grid.Size, cells []int, symbols map[int][2]any, fills map[int]string) grid.Puzzle {
	p := grid.NewPuzzle(size)
	for _, cell := range slices.Sorted(maps.Keys(symbols)) {
		dot, onBoard := slices.BinarySearch(cells, cell)
		style, _ := symbols[cell][0].(float64)
		shape, _ := symbols[cell][1].(string)
		pearl, fill := penpaStyles[style], strings.ToLower(strings.ReplaceAll(fills[cell], " ", ""))
		switch place := size.Place(dot); {
		case !onBoard:
			refuse(0, "the Penpa+ board has a symbol outside its cells", onlyPearls)
		case !slices.Contains(penpaCircles, shape):
			refuse(0, fmt.Sprintf("the Penpa+ symbol at %s is %s, not a pearl", place, diag.Quote(shape)), onlyPearls)
		case pearl == grid.None:
			refuse(0, fmt.Sprintf("the Penpa+ circle at %s is grey, or otherwise neither white nor black", place), onlyPearls)
		case !slices.Contains(penpaFills[pearl], fill):
			refuse(0, fmt.Sprintf("the Penpa+ circle at %s is filled with the custom colour %s", place, diag.Quote(fill)),
				"Turn custom colours off, draw the pearl with the white or the black circle, and copy a new link.")
		}
		p.Pearls[dot] = pearl
	}
	return p
}
