package format

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"math"
	"net/url"
	"strings"
	"testing"
)

// One small board in each format, and as describe shows it.
const (
	board      = "b.../.w.w/...."
	boardTyped = "b...\n.w.w\n....\n"
	boardLink  = "https://puzz.link/p?mashu/4/3/i130"
	boardID    = "4x3:BdWaWd"
	boardJSON  = `{"grid":["b...",".w.w","...."]}`
	boardPzpr  = "pzprv3\nmashu\n3\n4\n2 . . . \n. 1 . 1 \n. . . . \n"
	boardJanko = "begin\nrows 3\ncols 4\nproblem\nb - - -\n- w - w\n- - - -\nend\n"

	boardSheet     = "b,,,\n,w,,w\n,,,\n"
	boardSave      = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :5:Pearl\nPARAMS  :5:6x6dt\nCPARAMS :5:4x3de\nDESC    :6:BdWaWd\n"
	boardPencilbox = "3\n4\n2 . . . \n. 1 . 1 \n. . . . \n"

	pzprLinks = "1 1 0 \n0 -1 0 \n0 0 0 \n1 0 0 0 \n1 0 0 -1 \n"
)

// penpaLines is what the board's Penpa+ link inflates to.
const (
	penpaLabels = ",0,0,0,0,Title: Frost%2C frozZen,Author: A Setter,,,OFF,false"
	penpaLines  = "square,4,3,38,0,1,1,190,152,83,83" + penpaLabels + `
[0,0,0,0]
{z9:zA,zG:["1","2","1"]}
{zR:{z_:[]},zU:{z_:[["symbol",18,zO,zQ]]},zS:{},zN:{},zY:{"18":[2,"circle_L",1],"27":[8,"circle_M",2],"29":[1,"circle_S",1]},zT:[[]],zL:{}}
{zL:{"18,19":3}}
[18,1,1,1,5,1,1,1,5,1,1,1]
[]`
)

var boardPenpa = penpa()

// penpa returns the board's Penpa+ link, with some of its text replaced.
func penpa(oldNew ...string) string {
	return penpaLink(strings.NewReplacer(oldNew...).Replace(penpaLines))
}

// colouredPenpa returns the board's link with the setting for custom colours, and those of its symbols.
func colouredPenpa(setting, colours string) string {
	return penpaLink(strings.Replace(penpaLines, penpaLabels, "", 1) + strings.Repeat("\n{}", 6) + "\n" + setting + "\n{zR:{z_:[]},zY:{" + colours + "}}\nx")
}

func penpaLink(text string) string {
	var data bytes.Buffer
	w, _ := flate.NewWriter(&data, flate.DefaultCompression)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return "https://example.org/penpa-edit/#m=edit&p=" + base64.StdEncoding.EncodeToString(data.Bytes())
}

func slashed(e Entry) string { return strings.Join(e.Puzzle.Text(), "/") }

// describe gives each entry as LINE:BOARD, then what else is known of it.
func describe(entries []Entry) string {
	var all []string
	for _, e := range entries {
		text := fmt.Sprintf("%d:%s", e.Line, strings.ReplaceAll(slashed(e), board, "B"))
		for _, detail := range [][2]string{{" title=", e.Title}, {" author=", e.Author}, {" extra=", e.Extra}} {
			if detail[1] != "" {
				text += detail[0] + detail[1]
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, " | ")
}

var readable = []struct{ name, text, want string }{
	{"typed", boardTyped, "1:B"},
	{"no last line end", "b...\n.w.w\n....", "1:B"},
	{"Windows", "\uFEFFb...\r\n.w.w\r\n....\r\n", "1:B"},
	{"old Mac", "\rb...\r.w.w\r....\r", "2:B"},
	{"indented, with spaces", "  B - - - \n  - W - W\n  - - - -\n", "1:B"},
	{"circles", "● · · ·\n· ○ · ○\n· · · ·\n", "1:B"},
	{"digits", "2000\n0101\n0000\n", "1:B"},
	{"hash first", "# . . .\n. o . o\n. . . .\n", "1:B"},
	{"mixed symbols", "@.-·\n0O.1\n-·0.\n", "1:B"},
	{"a spelling for each row", "*...\n-o-o\n0000\n", "1:B"},
	{"word processor's dots", "b…\n.w.w\n….\n", "1:B"},
	{"word processor's dashes", "b – – –\n– w – w\n— — — —\n", "1:B"},
	{"Japanese", "●・・・\n・〇・〇\n・・・・\n", "1:B"},
	{"emoji", "⚫\uFE0F...\n.⚪\uFE0F.⚪\n....\n", "1:B"},
	{"commas", "b, ., ., .\n.,w,.,w\n.,.,.,.\n", "1:B"},
	{"tabs", "2\t0\t0\t0\t\n0\t1\t0\t1\t\n0\t0\t0\t0\t\n", "1:B"},
	{"quoted cells", "sep=;\n" + `"b";".";".";"."` + "\n" + `".";"w";".";"w"` + "\n" + `".";".";".";"."`, "2:B"},
	{"a row in each cell", "\"b...\",\n\".w.w\",\n\"....\",\n", "1:B"},
	{"sheet with margins", ",,,,,\n,Frost,,,,\n,b,.,.,.,\n,.,w,.,w,\n,.,.,.,.,\n,,,,,\n", "3:B title=Frost"},
	{"code fence", "```text\n" + boardTyped + "```\n", "2:B"},
	{"title", "First frost\n" + boardTyped, "2:B title=First frost"},
	{"title as wide as the grid", "Easy\n" + boardTyped, "2:B title=Easy"},
	{"title set off", "Frost\n\n" + boardTyped, "3:B title=Frost"},
	{"underlined title", "Frost\n-----\n" + boardTyped, "3:B title=Frost"},
	{"Markdown title", "# All\n\n## Frost\n" + boardTyped, "4:B title=Frost"},
	{"title above many comments", "Frost\n" + strings.Repeat("// a remark\n", 40) + boardTyped, "42:B title=Frost"},
	{"number for a title", "#1\n" + boardTyped + "\n2.\n" + boardTyped + "\n12\n" + boardTyped, "2:B title=#1 | 7:B title=2. | 12:B title=12"},
	{"word of cell symbols", "Bow\n" + boardTyped, "2:B title=Bow"},
	{"title with a dot", "No. 1\n*...\n.o.o\n....\n", "2:B title=No. 1"},
	{"size in the title", "4x3: an easy one\n" + boardTyped, "2:B title=4x3: an easy one"},
	{"date for a title", "2021-12-01\n" + boardTyped, "2:B title=2021-12-01"},
	{"bracket in the title", "[easy] Frost\n" + boardTyped, "2:B title=[easy] Frost"},
	{"by line", "Stand by Me\nby A Setter\n" + boardTyped, "3:B title=Stand by Me author=A Setter"},
	{"labels", "TITLE: 2000\nauthor : A Setter\n2000\n0101\n0000\n", "3:B title=2000 author=A Setter"},
	{"labels in a sheet", "Author: A Setter,,,\nb,.,.,.\n.,w,.,w\n.,.,.,.\n", "2:B author=A Setter"},
	{"divider", boardTyped + "\n---\n\n" + boardTyped + "=====\n" + boardTyped, "1:B | 7:B | 11:B"},
	{"smallest", "..\n..\n", "1:../.."},

	{"no-break spaces", "#\u00a0Frost\nby\u00a0A\u00a0Setter\nb\u00a0.\u00a0.\u00a0.\n. w . w\n. . . .\n", "3:B title=Frost author=A Setter"},
	{"no-break space before a colon", "Title\u202f: Givre\u202f!\n//\u00a0a remark\n" + boardLink, "3:B title=Givre\u202f!"},
	{"no-break spaces in a report", strings.ReplaceAll("2x2 board, one solution\n\n  ●───┐\n  │   │\n  ·   ┘\n\nStep 1: So.\n", " ", "\u00a0"), "1:b./.."},
	{"spaced title as wide as the grid", "E A S Y\n" + boardTyped, "2:B title=E A S Y"},
	{"numbered title as wide as the grid", "No.7\n" + boardTyped, "2:B title=No.7"},
	{"date as wide as the grid", "2027-01-04\nb--------w\n----------\n", "2:b........w/.......... title=2027-01-04"},
	{"Japanese title as wide as the grid", "冬の真珠\n" + boardTyped, "2:B title=冬の真珠"},

	{"sheet", boardSheet, "1:B"},
	{"sheet with tabs", strings.ReplaceAll(boardSheet, ",", "\t"), "1:B"},
	{"sheet with semicolons and quotes", "sep=;\r\n" + `"●";"";"";""` + "\r\n; 1 ;;1\r\n;;;", "2:B"},
	{"sheet with blank outer rows", "\t\t\n\t\t\n\tw\t\n\t\t\n", "1:.../.../.w./..."},
	{"sheet with a dot in its last cell", "b,,,,\nw,,,w,\n,,,,.\n", "1:b..../w..w./....."},
	{"sheet with a title", `"Frost, first",,,` + "\nAuthor: A Setter,,,\n" + boardSheet, "3:B title=Frost, first author=A Setter"},
	{"sheet below a sentence", "Frost, at last\n" + boardSheet, "2:B title=Frost, at last"},
	{"sheets", boardSheet + "\n" + boardSheet + boardLink, "1:B | 5:B | 8:B"},
	{"sheets with titles", "One,,\nb,,\n,,w\nTwo,,\nw,,\n,,b\n", "2:b../..w title=One | 5:w../..b title=Two"},
	{"typed grids in one sheet", "b,.,,\n.,.,,\n,,,\nb,.,.,.\n.,w,.,w\n.,.,.,.\n", "1:b./.. | 4:B"},

	{"sheet that lost its end", "Size: 5x4,,,\n" + boardSheet, "2:b..../.w.w./...../....."},
	{"sheet with a spare end", `"Size",4 × 3,,,` + "\nb,,,,\n,w,,w,\n,,,,\n,,,,\n", "2:B"},
	{"size of a square", "Frost\nsize:\t3\nb\t\n\tw\n", "3:b../.w./... title=Frost"},
	{"size above other formats", "Size: 4x3\n" + boardTyped + "\nSize: 4x3\n" + boardLink, "2:B | 7:B"},

	{"table", "Title,Author,URL\nThin ice,A. Setter," + boardLink + "\nby the sea,," + boardID, "2:B title=Thin ice author=A. Setter | 3:B title=by the sea"},
	{"table in another order", "No.;Lien;Auteur;Notes;Titre\n1;" + boardLink + ";A, B;\"one\ntwo\";\"Say \"\"when\"\"\"\n;;;;\n2;" + boardID,
		`2:B title=Say "when" author=A, B | 5:B`},
	{"table of a form", "Guests\t\t\n\nYour name\tPuzzle title\tLink\tPenpa link\nA\tThaw\t" + boardLink + "\t" + boardPenpa, "4:B title=Thaw author=A"},
	{"table of a database", "puzzle_title,author_name,puzzle_url\nThaw,A," + boardLink, "2:B title=Thaw author=A"},
	{"table with plural headings", "Links,Authors,Titles\n" + boardLink + ",A,Thaw", "2:B title=Thaw author=A"},
	{"table that names a checker first", "Checked by,Setter,Puzzle,Link\nB,A,Thaw," + boardLink, "2:B title=Thaw author=A"},
	{"table of a form with no title", "Your name,Link\nA," + boardLink, "2:B author=A"},
	{"table with a blank title or margin", boardLink + ",,A\n,Thaw," + boardLink, "1:B author=A | 2:B title=Thaw"},
	{"tables joined", "Name,Link\nThaw," + boardLink + "\nURL,Setter\n" + boardID + ",A\n\n" + boardTyped, "2:B title=Thaw | 4:B author=A | 6:B"},
	{"table with a title of two lines", "Title,URL\n\"Thin\nice\"," + boardLink, "3:B title=Thin ice"},
	{"table in Markdown", "| Title | By | Link |\n|---|:-:|---|\n| Thaw | A | [play](" + boardLink + ") |", "3:B title=Thaw author=A"},
	{"table of one column", "URL\n" + boardLink + "\n" + boardID, "2:B | 3:B"},
	{"table with no header", boardLink + ",Thin ice,A. Setter\n\"Frost, first\",A," + boardID + ",\n" + boardLink + ", Thaw\n7\t" + boardID,
		"1:B title=Thin ice author=A. Setter | 2:B title=Frost, first author=A | 3:B title=Thaw | 4:B title=7"},
	{"sentence before a link", "Frost, at last, " + boardLink, "1:B title=Frost, at last"},
	{"links with commas", boardLink + "," + boardLink + ",mashu/2/2/0i", "1:B | 1:B | 1:../.b"},

	{"Penpa+ in its own colours", colouredPenpa("1", `"18":"rgb(0, 0, 0)","27":"#FFFFFF","29":zO,"19":"#ff0000"`), "1:B"},
	{"Penpa+ with colours turned off", colouredPenpa("0", `"27":"#000000"`), "1:B"},
	{"Penpa+", boardPenpa, "1:B title=Frost, frozen author=A Setter"},
	{"Penpa+ to solve", "See " + strings.Replace(boardPenpa, "#m=edit", "?m=solve", 1) + "&a=AAAA.", "1:B title=Frost, frozen author=A Setter"},
	{"Penpa+ escaped", "m=edit&p=" + url.QueryEscape(strings.SplitN(boardPenpa, "p=", 2)[1]), "1:B title=Frost, frozen author=A Setter"},
	{"Penpa+ with no title", "Thaw: " + penpa(penpaLabels, ""), "1:B title=Thaw"},
	{"Penpa+ with margins", penpa(penpaLabels, "", "square,4,3", "square,4,4", "[18,1,1,1,5,1,1,1,5,1,1,1]", "[18,1,1,1,5,1,1,1]"), "1:b.../.w.w"},
	{"Penpa+ turned", penpa(penpaLabels, "", "38,0,1,1", "38,90,1,1"), "1:..b/.w./.../.w."},
	{"Penpa+ mirrored", penpa(penpaLabels, "", "38,0,1,1", "38,0,-1,1"), "1:...b/w.w./...."},
	{"Penpa+ upside down", penpa(penpaLabels, "", "38,0,1,1", "38,0,1,-1"), "1:..../.w.w/b..."},

	{"link", boardLink, "1:B"},
	{"other hosts", "http://pzv.jp/p.html?masyu/4/3/i130\npuzz.link/p?pearl/4/3/i130\nmashu/4/3/i130\n?mashu//4/3/i130", "1:B | 2:B | 3:B | 4:B"},
	{"editor links", "p?mashu_edit/4/3/i130\np?masyu_play/4/3/i130\np?type=editor&mashu/4/3/i130\ntype=editor&pearl/4/3/i130", "1:B | 2:B | 3:B | 4:B"},
	{"trailing text", boardLink + "/\n" + boardLink + ".0\n" + boardLink + "&fbclid=x", "1:B | 2:B | 3:B"},
	{"escaped link", "https://puzz.link/p?mashu%2F4%2F3%2Fi130=&fbclid=x", "1:B"},
	{"links in prose", "Frost: <" + boardLink + ">, " + boardID + ".\n- [Thaw](" + boardLink + ")", "1:B title=Frost | 1:B | 2:B title=Thaw"},
	{"padded last digit", "mashu/2/2/0i", "1:../.b"},
	{"comments", "# Links\n// " + boardLink + "\nAuthor: A Setter\n" + boardLink + "\n# the end", "4:B author=A Setter"},

	{"game ID", boardID, "1:B"},
	{"game ID in a link", "https://example.org/pearl.html#4x3:BdWaWd\nhttps://example.org/#4x3dt%3ABdWaWd", "1:B | 2:B"},
	{"game ID of a square", "3:BdWaWa\n3de:Bh", "1:b../..w/.w. | 2:b../.../..."},
	{"title like a square's ID", "2:Winter\n" + boardTyped, "2:B title=2:Winter"},
	{"save files", boardSave + "NSTATES :1:2\nMOVE    :9:F2,0,0;M1\n" + boardSave + boardID, "1:B | 9:B | 15:B"},
	{"long run", "14x2:zaW", "1:............../.............w"},

	{"pzprv3", boardPzpr, "1:B"},
	{"pzprv3 with links", boardPzpr + pzprLinks + "\n" + boardPzpr + boardPzpr, "1:B | 14:B | 21:B"},
	{"pzprv3 on a line", strings.Repeat(strings.ReplaceAll(boardPzpr+pzprLinks, "\n", "/")+"\n", 2), "1:B | 2:B"},
	{"pzprv3 with both line ends", strings.ReplaceAll(boardPzpr+pzprLinks, "\n", "/\n"), "1:B"},
	{"pzprv3 info", strings.Replace(boardPzpr, "v3", "v3.1", 1) + pzprLinks + "\ninfo:{\n \"metadata\": {\n  \"author\": \"A/B\"\n }\n}\n" + boardID, "1:B author=A/B | 19:B"},
	{"pzprv3 info on a line", strings.ReplaceAll(boardPzpr, "\n", "/") + `/info:{/ "metadata": {"author": "A"}/}/`, "1:B author=A"},
	{"pzprv3 history", boardPzpr + "history:{\"datas\":[]}\n// a comment\n" + boardLink, "1:B | 10:B"},

	{"Pencilbox", boardPencilbox + pzprLinks + "\n" + boardPencilbox, "1:B | 12:B"},
	{"Pencilbox of cell symbols", "2\n2\n. 1\n2 .\n", "1:.w/b."},

	{"janko", boardJanko + boardJanko, "1:B | 9:B"},
	{"janko in full", "begin\npuzzle Masyu\nauthor A Setter\ntitle Two by two\nsource http://example.org/\nsize 2\nproblem\n1 -\n- 2\n" +
		"solution\nse sw\nne nw\nmoves\nZ1;aa,6;\nend\n", "1:w./.b title=Two by two author=A Setter"},
	{"janko with no end", "begin\nproblem\nb - - -\n- w - w\n- - - -\nsolution\n- - - -\n\n" + boardTyped, "1:B | 9:B"},

	{"JSONL", boardJSON + "\n\n" + boardJSON, "1:B | 3:B"},
	{"JSON keys", `{"id": 12345678901234567890, "tags": [1, {"a": "é"}], "author": "A", "title": null, "rows": 3, "cols": 4,` +
		`"grid": ["b...", ".w.w", "...."], "difficulty": "stale", "solution": ["stale"]}`,
		`1:B author=A extra="id":12345678901234567890,"tags":[1,{"a":"é"}],"title":null`},
	{"link record", `{"url":"https://example.org/frost","puzzlink_url":"` + boardLink + `","cols":4}`,
		`1:B extra="url":"https://example.org/frost","puzzlink_url":"` + boardLink + `"`},
	{"link record of a game ID", `{"grid":null,"link":"4x3:BdWaWd","author":"A"}`, `1:B author=A extra="link":"4x3:BdWaWd"`},
	{"grid before link", `{"url":"mashu/2/2/0i",` + boardJSON[1:], `1:B extra="url":"mashu/2/2/0i"`},
	{"a book's keys", `{"date":"2027-01-04","hints":[{"step":1,"rule":"fork"}],"steps":[{"rung":"hard","what_if":{}}],` + boardJSON[1:],
		`1:B extra="date":"2027-01-04","hints":[{"step":1,"rule":"fork"}]`},
	{"JSON list", "[\n " + boardJSON + ",\n {\n \"grid\": [\"b...\",\n\".w.w\", \"....\"]}\n]", "2:B | 3:B"},
	{"a build's JSON", `{"puzzles":[` + boardJSON + `],"editions":[]}`, "1:B"},

	{"mixed", boardTyped + boardLink + "\n" + boardJSON + "\n" + boardJanko + boardPzpr + boardID + "\nLast\n" + boardTyped,
		"1:B | 4:B | 5:B | 6:B | 14:B | 21:B | 23:B title=Last"},
}

func TestRead(t *testing.T) {
	for _, c := range readable {
		t.Run(c.name, func(t *testing.T) {
			entries, err := Read(c.text, math.MaxInt)
			if got := describe(entries); err != nil || got != c.want {
				t.Errorf("got %s, %v\nwant %s", got, err, c.want)
			}
		})
	}
}

func TestLargestBoard(t *testing.T) {
	entries, err := Read(strings.Repeat(strings.Repeat(".", 99)+"w\n", 100), math.MaxInt)
	if err != nil || len(entries) != 1 || entries[0].Puzzle.Dots() != 100*100 {
		t.Fatalf("got %d entries, %v", len(entries), err)
	}
}

func TestASheetThatAnEmptyLineMayHaveSplitSaysSo(t *testing.T) {
	for text, want := range map[string]bool{
		"b,,,w\n,,w,\n\nw,,b,\n,w,,b\n":         true,
		"b,,,w\n,,w,\n\nw,,b\n,w,\n":            false,
		"b,,,w\n,,w,\n\nTwo,,,\nw,,b,\n,w,,b\n": false,
	} {
		entries, err := Read(text, math.MaxInt)
		if err != nil || len(entries) != 2 || strings.Contains(entries[1].Caveat, "empty line") != want {
			t.Errorf("%q: got %v, %v", text, entries, err)
		}
	}
}

func TestOnlyASheetWithAnUnmarkedEndHasACaveat(t *testing.T) {
	for text, want := range map[string]string{
		boardSheet:                    `"Size: 4x3"`,
		"b,,,\n,w,,w\n":               `"Size: 4x2"`,
		"Size: 4x3\n" + boardSheet:    "",
		"b,,,\n,w,,w\n,,,.\n":         "",
		"b,.,.,.\n.,w,.,w\n.,.,.,.\n": "",
	} {
		entries, err := Read(text, math.MaxInt)
		if err != nil || !strings.Contains(entries[0].Caveat, want) || (want == "") != (entries[0].Caveat == "") {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
}

// To pass the spaces again for each piece of the line would take hours.
func TestSpacesAtTheEndOfALongLineArePassedOnce(t *testing.T) {
	const length = 1 << 20
	entries, err := Read(strings.ReplaceAll(boardPzpr, "\n", "/")+strings.Repeat("/", length)+strings.Repeat("\t", length), math.MaxInt)
	if got := describe(entries); err != nil || got != "1:B" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestReadingStopsOnceItHasEnough(t *testing.T) {
	entries, err := Read("["+strings.Repeat(boardJSON+",", 3)+"7]", 2)
	if got := describe(entries); err != nil || got != "1:B | 1:B" {
		t.Errorf("got %s, %v", got, err)
	}
}
