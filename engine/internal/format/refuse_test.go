package format

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pearlbook/engine/diag"
)

var unreadable = []struct{ name, text, place, cause string }{
	{"empty", " \n\n", "1:1", "no puzzle"},
	{"prose", "Dear editor,\n", "1:1", "not a puzzle in any known format"},
	{"text among links", boardLink + "\nsee below\n" + boardLink, "2:1", "not a puzzle"},
	{"text at the end", boardTyped + "\nThanks\n", "5:1", "not a puzzle"},
	{"author below the puzzle", boardLink + "\nby A\n\n" + boardLink + "\nby B\n", "5:1", "no puzzle below it"},
	{"grid of unknown symbols", "x___\n_y_y\n____\n__x_\n\n" + boardTyped, "1:1", `"x" is neither`},
	{"column of remarks", "b,.,.,.,Remarks\n.,w,.,w,fine\n.,.,.,.,check\n", "1:9", `"R" is neither`},
	{"underscores", "b___\n_w_w\n____\n_w__\n", "1:2", `"_" is neither`},
	{"spreadsheet's error in the first row", "#DIV/0!,0,0,0\n0,1,0,1\n0,0,0,0\n", "1:2", `"D" is neither`},
	{"word in the first row", "b . . none\n. w . w\n. . . .\n", "1:7", `"n" is neither`},

	{"short row", "b...\n.w.\n....\n", "2:1", "ragged: row 2 has 3 cells, but the board has 4 columns"},
	{"short first row", "b..\n.w.w\n....\n", "1:1", "ragged: row 1 has 3 cells"},
	{"long last row", "Frost\nb...\n.w.w\n  .....\n", "4:3", "ragged: row 3 has 5 cells"},
	{"two grids run together", boardTyped + ".....\n.....\n", "4:1", "ragged: row 4"},
	{"bad symbol in the first row", "x...\n.w.w\n....\n", "1:1", `"x" is neither`},
	{"bad symbol in the second row", "● · · ·\n· ○ x ○\n· · · ·\n· · · ·\n", "2:5", `"x" is neither`},
	{"bad symbol in a later grid", boardTyped + "\nb...\n.w?w\n....\n....\n", "6:3", `"?" is neither`},
	{"bad symbol in the last row", "b...\n.w.w\n..3.\n", "3:3", `"3" is neither`},
	{"bad symbol in every row", "x....\n.x...\n", "1:1", `"x" is neither`},
	{"remark by the first row", "b... <- start here\n.w.w\n....\n", "1:6", `"<" is neither`},
	{"no blank line before a title", boardTyped + "Second\n" + boardTyped, "4:1", "not a row of the grid above"},
	{"first row set off", "b...\n\n.w.w\n....\n", "1:1", "stands alone"},
	{"last row set off", "b...\n.w.w\n\n....\n\n" + boardLink, "4:1", "stands alone"},
	{"title or row", "2021\n" + boardTyped, "1:1", "could be a row"},
	{"divider or row", boardTyped + "----\n" + boardTyped, "4:1", "could be a row"},
	{"number above digits", "10\n2000\n0101\n0000\n", "1:1", "ragged: row 1"},
	{"zero for a white pearl", "*...\n.0.0\n....\n", "2:2", "beside another empty mark"},
	{"zero and one for pearls", "1...\n.0.0\n....\n", "2:2", "beside another empty mark"},
	{"zero for a black pearl", "0---\n-1-1\n----\n", "1:1", "beside another empty mark"},
	{"zero for the letter O", "*...\n.O.0\n....\n", "2:4", "beside another empty mark"},
	{"zero in a sheet", "1,,,\n,0,,0\n,,,\n", "2:2", "beside another empty mark"},
	{"zero in a record", `{"grid":["1...",".0.0"]}`, "1:19", "beside another empty mark"},
	{"zero in a janko file", strings.NewReplacer("b -", "1 -", " w", " 0").Replace(boardJanko), "6:3", "beside another empty mark"},
	{"damaged first row", "_ x . W\n. w . w\n. . . .\n", "1:1", `"_" is neither`},
	{"damaged first row, run together", "?xW_\n.w.w\n....\n", "1:1", `"?" is neither`},
	{"damaged first row with vowels", "a.e.\n.w.w\n....\n", "1:1", `"a" is neither`},
	{"first row of unknown marks", "x _ _ _\n. w . w\n. . . .\n", "1:1", `"x" is neither`},
	{"no-break spaces for cells", "b\u00a0\u00a0w\nw\u00a0 w\n", "1:2", "spaces for its empty cells"},
	{"spaces for cells", "b  w\nw  w\n", "1:2", "spaces for its empty cells"},
	{"blank first cell", "b,.,.,.\n,w,.,w\n.,.,.,.\n", "2:1", "left blank"},
	{"blank cell among tabs", "b\t.\t.\t.\n.\tw\t\tw\n.\t.\t.\t.\n", "2:5", "left blank"},
	{"blank cell between tabs in a row with commas", "b,.,.,.\n.,w\t\t.,w\n.,.,.,.\n", "2:5", "left blank"},
	{"blank first cell in the first row", ",.,.,b\n.,w,.,w\n.,.,.,.\n", "1:1", "ragged: row 1"},
	{"first row set in", ",b,.,.,.\n.,w,.,w\n.,.,.,.\n", "1:1", "left blank"},
	{"decimals", "2.0 0.0\n0.0 1.0\n", "1:1", `"2.0" is not one cell`},
	{"one column", ".\nw\n.\n", "1:1", "1x3, but a side must be from 2 to 100"},
	{"too wide", strings.Repeat(strings.Repeat(".", 101)+"\n", 2), "1:1", "101x2, but a side must be from 2 to 100"},
	{"too tall", strings.Repeat("..\n", 101), "1:1", "2x101"},

	{"sheet with a bad first row", ",x,,\n,w,,w\nb,,,\n", "1:2", `"x" is neither`},
	{"sheet with a word", "b,,,\n,w,,w\n,,white,\n", "3:4", `"h" is neither`},
	{"sheet with two pearls in a cell", "bw,,,\n,w,,w\n,,,\n", "1:1", `"bw" is not one cell`},
	{"ragged sheet", "b,,,\n,w,w\n,,,\n", "2:1", "ragged: row 2"},
	{"sheet without its last tabs", "\tw\t\tw\n\tb\t\tw\nb\n", "3:1", "lost its blank cells"},
	{"blank row below a sheet's title", "Frost,,,\n,,,\n" + boardSheet, "2:1", "may or may not be a row"},
	{"blank row below a title with a stray quote", "\"Frost\" two,,,\n,,,\n" + boardSheet, "2:1", "may or may not be a row"},
	{"blank row below a stray quote and a remark", "\"Frost\" two,,,new\n,,,\n" + boardSheet, "2:1", "may or may not be a row"},
	{"blank row between sheets", boardSheet + "Thaw,,,\n" + boardSheet, "3:1", "may or may not be a row"},
	{"sheet's first row set off", "Size: 4x3\n,w,w,\n# a remark\n" + boardSheet, "2:1", "stands alone"},
	{"sheet too wide", strings.Repeat("w"+strings.Repeat(",", 100)+"\n", 2), "1:1", "101x2"},

	{"size that loses a pearl", "Size: 3x3\n" + boardSheet, "1:1", "given as 3x3, but the board below is 4x3"},
	{"size too large", "Size: 101\n" + boardSheet, "1:1", "given as 101x101"},
	{"size of another grid", "Frost\nSize: 3x4\n" + boardTyped, "2:1", "given as 3x4"},
	{"size below its sheet", boardSheet + "\nSize: 4x3\n", "5:1", "no puzzle below it"},

	{"table with a link missing", "Title,URL\nA," + boardLink + "\nB,https://example.org/b\n", "3:1", "no puzzle's link"},
	{"table with a link cut off", "Title,URL\nA,mashu/4/3/i13\n", "2:16", "cut off"},
	{"table with doubled quotes", "Title,URL\n\"A \"\"b\"\"\",mashu/4/3/i13\n", "2:24", "cut off"},
	{"table with an open quote", boardLink + ",\"Thaw\n" + boardID + ",Frost\n", "1:1", "quote in this row is not closed"},
	{"table with unnamed numbers", "1,Thaw," + boardLink, "1:1", "not clear which cells"},
	{"table with many unnamed columns", boardLink + ",Thaw,A,for March", "1:1", "not clear which cells"},

	{"Penpa+ white filled black", colouredPenpa("1", `"27":"rgb(0, 0, 0)"`), "1:1", "row 2, column 2 is filled"},
	{"Penpa+ black filled red", colouredPenpa(`"true"`, `"18":"#ff0000"`), "1:1", "row 1, column 1 is filled"},
	{"Penpa+ cut off", " " + boardPenpa[:120], "1:2", "cut off"},
	{"Penpa+ of other text", penpaLink("hello"), "1:1", "not known"},
	{"Penpa+ too large", penpaLink(strings.Repeat("0", 9<<20)), "1:1", "limit of 8 MB"},
	{"Penpa+ with no cells", penpa("[18,1,1,1,5,1,1,1,5,1,1,1]", "[]"), "1:1", "not known"},
	{"Penpa+ with damaged symbols", penpa(`"27":[`, `"27":{`), "1:1", "not known"},
	{"Penpa+ with damaged colours", colouredPenpa("1", `"27":`), "1:1", "not known"},
	{"Penpa+ hexagons", penpa("square", "hex"), "1:1", `type "hex"`},
	{"Penpa+ with a hole", penpa("[18,1,1,1,5,1,1,1,5,1,1,1]", "[18,1,1,1,5,1,2,5,1,1,1]"), "1:1", "not a rectangle"},
	{"Penpa+ with numbers", penpa("zN:{}", `zN:{"19":["3",1,"1"]}`), "1:1", "holds numbers"},
	{"Penpa+ with a thermometer", penpa("zT:[[]]", "zT:[[18,19]]"), "1:1", "other clues"},
	{"Penpa+ grey pearl", penpa(`[8,"circle`, `[9,"circle`), "1:1", "row 2, column 2 is grey"},
	{"Penpa+ square", penpa("circle_S", "square_L"), "1:1", `row 2, column 4 is "square_L"`},
	{"Penpa+ pearl on an edge", penpa(`"29"`, `"141"`), "1:1", "outside its cells"},

	{"link cut off", "\n https://puzz.link/p?mashu/4/3/i13\n0", "2:35", "cut off: a 4x3 board needs 4 characters"},
	{"link with no cells", "https://puzz.link/p?mashu/4/3", "1:30", "cut off"},
	{"link with no size", "https://puzz.link/p?mashu", "1:26", "cut off"},
	{"link too long", "mashu/4/3/i1300", "1:15", "more cells than a 4x3 board"},
	{"pearl in a link's padding", "mashu/2/2/01", "1:12", "more cells"},
	{"bad digit", "mashu/4/3/i1z0", "1:13", `"z" cannot stand`},
	{"full loop", "https://puzz.link/p?mashu/f/4/3/i130", "1:27", "visit every cell"},
	{"variant", "mashu/v:/4/3/i130", "1:7", `"v:" marks a variant`},
	{"unknown flag", "mashu/q/4/3/i130", "1:7", "other rules"},
	{"other puzzle", "https://puzz.link/p?slither/4/3/i130", "1:21", `"slither" puzzle`},
	{"other address", "https://example.org/masyu.html", "1:1", "does not hold a puzzle"},
	{"link too large", "mashu/101/2/0", "1:7", "from 2 to 100"},
	{"absurd side", "mashu/4/99999999999999999999/0", "1:9", "not a board's side"},

	{"seed", "12x8dt#123", "1:1", "random seed"},
	{"seed in a link", "https://example.org/pearl.html#12x8dt%23123", "1:32", "random seed"},
	{"game ID cut off", "4x3:BdWaW", "1:10", "cut off: it has 8 of the 12 cells"},
	{"game ID with no cells", "4x3:", "1:5", "cut off"},
	{"game ID too long", "4x3:BdWaWe", "1:10", "more cells"},
	{"game ID with a space", "4x3: BdWaWd", "1:5", "has a space"},
	{"another game's ID", "4x3t0:a2b3", "1:8", `"2" cannot stand`},
	{"square's ID cut off", "4:BdWaWd", "1:9", "12 of the 16 cells"},
	{"another game's save file", strings.Replace(boardSave, "Pearl", "Loopy", 1), "3:12", `"Loopy" puzzle`},
	{"save file cut off", boardSave[:70], "1:1", "cut off"},
	{"save file of another size", strings.Replace(boardSave, "4x3", "4x2", 1), "6:17", "more cells"},
	{"game ID too large", "4000x3000:a", "1:1", "from 2 to 100"},

	{"unknown colour", strings.Replace(boardPzpr, "2", "-", 1), "5:1", "unknown colour"},
	{"pzprv3 of another puzzle", "pzprv3/nurikabe/2/2/. . /. . /", "1:8", `"nurikabe" puzzle`},
	{"pzprv3 with a full loop", "pzprv3.1\nmashu\n2\n2\nf\n. .\n. .\n", "5:1", "visit every cell"},
	{"pzprv3 with sides swapped", strings.Replace(boardPzpr, "3\n4", "4\n3", 1), "5:1", "ragged"},
	{"pzprv3 with a row too many", boardPzpr + ". . 1 . \n", "8:1", "after the last row"},
	{"pzprv3 with a letter", strings.Replace(boardPzpr, ". 1 .", `. w" .`, 1), "6:3", "not a cell in this kind of file"},
	{"pzprv3 cut off", "pzprv3\nmashu\n3\n4\n2 . . . \n", "6:1", "cut off after 1 of its 3 rows"},
	{"pzprv3 header alone", "pzprv3\n", "1:1", "cut off"},
	{"pzprv3 with a bad tail", boardPzpr + "info:{\n", "8:1", "damaged"},

	{"Pencilbox with sides swapped", "4\n3" + boardPencilbox[3:], "3:1", "ragged"},
	{"Pencilbox cut off", boardPencilbox[:13], "4:1", "cut off after 1"},

	{"janko of another puzzle", "begin\npuzzle slitherlink\n", "2:8", `"slitherlink" puzzle`},
	{"janko variant", "begin\nvariant full\n", "2:9", "other rules"},
	{"janko with no problem", "begin\nsize 2\nend\n", "1:1", `no "problem"`},
	{"janko with a row too few", strings.Replace(boardJanko, "rows 3", "rows 4", 1), "4:1", "has 3 rows, but its size says 4"},
	{"janko ragged", strings.Replace(boardJanko, "- w - w", "- w -", 1), "6:1", "ragged"},
	{"janko with one side", strings.Replace(boardJanko, "rows 3\n", "", 1), "2:6", "only one side"},

	{"JSON cut off", boardJSON + "\n" + `{"grid":["b...",` + "\n" + boardJSON, "2:1", "cut off"},
	{"JSON cut off in a string", `{"grid":["b.` + "\n" + boardJSON, "1:1", "cut off"},
	{"JSON not closed", `{"grid":["..",".."]` + "\n" + boardJSON, "1:1", "cut off"},
	{"JSON syntax", boardJSON + "\n{'grid':[]}", "2:2", "not valid JSON"},
	{"JSON with its start lost", boardJSON + "\n" + boardJSON[1:] + "\n" + boardJSON, "2:1", "not a puzzle"},
	{"no grid", `{"id":1}`, "1:1", `no "grid"`},
	{"link record with no puzzle", `{"url":"https://example.org/"}`, "1:1", "no puzzle's link"},
	{"link record of another puzzle", `{"url":"https://puzz.link/p?slither/4/3/i130"}`, "1:8", `"slither" puzzle`},
	{"link record of another size", `{"rows":4,"url":"` + boardLink + `"}`, "1:9", `"rows" is 4`},
	{"JSON with no-break spaces", "{\u00a0" + boardJSON[1:], "1:2", "no-break space"},
	{"grid of lists", `{"grid":[[0,1],[0,0]]}`, "1:10", "must be a string"},
	{"grid as a string", `{"grid":"..../...."}`, "1:9", "list of rows"},
	{"empty grid", `{"grid":[]}`, "1:9", "0x0"},
	{"two grids", `{"grid":["..",".."],"grid":["..",".."]}`, "1:28", `"grid" twice`},
	{"JSON ragged", `{"grid":["b...",".w.","...."]}`, "1:18", "ragged: row 2"},
	{"JSON bad symbol", `{"grid":["b...",".x.w","...."]}`, "1:19", `"x" is neither`},
	{"JSON sides swapped", `{"rows":4,"cols":3,"grid":["b...",".w.w","...."]}`, "1:9", `"rows" is 4, but the grid has 3`},
	{"list of rows", `["b...",".w.w"]`, "1:2", "not a record"},

	{"picture cut off", "4x3 board, no solution\n\n  ● · · ·\n", "3:3", "has 1 row, but its size says 3"},
	{"picture with a row too many", "2x2 board, no solution\n\n  ● ·\n  · ·\n  · ·\n", "3:3", "has 3 rows, but its size says 2"},
	{"picture with a bad symbol", "2x2 board, no solution\n\n  ● ·\n  · x\n", "4:5", `"x" is neither`},
	{"picture shifted", "2x2 board, one solution\n\n  ┌─○─┐\n  │   │\n  └───┘\n", "3:5", "between two dots"},
}

func TestRefuse(t *testing.T) {
	for _, c := range unreadable {
		t.Run(c.name, func(t *testing.T) {
			entries, err := Read(c.text, math.MaxInt)
			if err == nil {
				t.Fatalf("read as %s", describe(entries))
			}
			if place := fmt.Sprintf("%d:%d", err.Place.Line, err.Place.Column); place != c.place || !strings.Contains(err.Message, c.cause) || err.Hint == "" {
				t.Errorf("got %v\nwant %s: %s, with a hint", err, c.place, c.cause)
			}
		})
	}
}

func TestARowPastTheLimitIsNotReadInPart(t *testing.T) {
	if entries, err := Read("b .\n. w"+strings.Repeat(" ", maxRowLine)+"w\n", math.MaxInt); err == nil || !strings.Contains(err.Message, "limit of 1 MB") {
		t.Errorf("got %s, %v", describe(entries), err)
	}
}

// sameOrRefused fails unless a damaged text is refused or still gives the same boards.
func sameOrRefused(t *testing.T, whole, damaged string) {
	t.Helper()
	boards := func(text string) (all string, err *diag.Problem) {
		entries, err := Read(text, math.MaxInt)
		for _, e := range entries {
			all += slashed(e) + " "
		}
		return all, err
	}
	want, err := boards(whole)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := boards(damaged); err == nil && got != want {
		t.Errorf("%q\nis read as %s", damaged, got)
	}
}

func TestCutOffTextIsNeverMisread(t *testing.T) {
	for _, text := range []string{boardLink, boardID, boardJSON, boardPzpr + pzprLinks, boardJanko, boardPenpa, boardSave, boardPencilbox + pzprLinks} {
		for length := range len(text) {
			sameOrRefused(t, text, text[:length])
		}
	}
}

func TestTypingErrorIsNeverMisread(t *testing.T) {
	for _, symbols := range []string{".wb", "-o*", "012", ".O#", "·○●"} {
		for _, gap := range []string{"", " ", ","} {
			s := strings.Split(symbols, "")
			var rows []string
			for _, cells := range []string{"bw.wb", "..w..", "b....", ".....", "wwb.w"} {
				rows = append(rows, strings.Join(strings.Split(cells, ""), gap))
			}
			typed := []rune(strings.NewReplacer(".", s[0], "w", s[1], "b", s[2]).Replace(strings.Join(rows, "\n")))
			between := func(text string) string { return boardTyped + "\nFrost\n" + text + "\n\n" + boardTyped }
			for i := range typed {
				before, at, after := string(typed[:i]), string(typed[i]), string(typed[i+1:])
				for _, slip := range []string{"", "x", at + "x", "9", "?", at + s[0], at + s[1]} {
					sameOrRefused(t, between(string(typed)), between(before+slip+after))
					sameOrRefused(t, string(typed), before+slip+after)
				}
			}
		}
	}
}

func TestTypingErrorInASheetIsNeverMisread(t *testing.T) {
	const sheet = ",b,,w,\n,,,,\nw,,,,\n,w,b,,w\n"
	for i := range sheet {
		for _, slip := range []string{"x", "?", "9", ","} {
			sameOrRefused(t, sheet, sheet[:i]+slip+sheet[i:])
		}
		if sheet[i] == ',' {
			sameOrRefused(t, sheet, sheet[:i]+sheet[i+1:])
		}
	}
}
