package format

import (
	"fmt"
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

	pzprLinks = "1 1 0 \n0 -1 0 \n0 0 0 \n1 0 0 0 \n1 0 0 -1 \n"
)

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
	{"long run", "14x2:zaW", "1:............../.............w"},

	{"pzprv3", boardPzpr, "1:B"},
	{"pzprv3 with links", boardPzpr + pzprLinks + "\n" + boardPzpr + boardPzpr, "1:B | 14:B | 21:B"},
	{"pzprv3 on a line", strings.Repeat(strings.ReplaceAll(boardPzpr+pzprLinks, "\n", "/")+"\n", 2), "1:B | 2:B"},
	{"pzprv3 with both line ends", strings.ReplaceAll(boardPzpr+pzprLinks, "\n", "/\n"), "1:B"},
	{"pzprv3 info", strings.Replace(boardPzpr, "v3", "v3.1", 1) + pzprLinks + "\ninfo:{\n \"metadata\": {\n  \"author\": \"A/B\"\n }\n}\n" + boardID, "1:B author=A/B | 19:B"},
	{"pzprv3 info on a line", strings.ReplaceAll(boardPzpr, "\n", "/") + `/info:{/ "metadata": {"author": "A"}/}/`, "1:B author=A"},
	{"pzprv3 history", boardPzpr + "history:{\"datas\":[]}\n// a comment\n" + boardLink, "1:B | 10:B"},

	{"janko", boardJanko + boardJanko, "1:B | 9:B"},
	{"janko in full", "begin\npuzzle Masyu\nauthor A Setter\ntitle Two by two\nsource http://example.org/\nsize 2\nproblem\n1 -\n- 2\n" +
		"solution\nse sw\nne nw\nmoves\nZ1;aa,6;\nend\n", "1:w./.b title=Two by two author=A Setter"},
	{"janko with no end", "begin\nproblem\nb - - -\n- w - w\n- - - -\nsolution\n- - - -\n\n" + boardTyped, "1:B | 9:B"},

	{"JSONL", boardJSON + "\n\n" + boardJSON, "1:B | 3:B"},
	{"JSON keys", `{"id": 12345678901234567890, "tags": [1, {"a": "é"}], "author": "A", "title": null, "rows": 3, "cols": 4,` +
		`"grid": ["b...", ".w.w", "...."], "difficulty": "stale", "solution": ["stale"]}`,
		`1:B author=A extra="id":12345678901234567890,"tags":[1,{"a":"é"}],"title":null`},
	{"JSON list", "[\n " + boardJSON + ",\n {\n \"grid\": [\"b...\",\n\".w.w\", \"....\"]}\n]", "2:B | 3:B"},
	{"a build's JSON", `{"puzzles":[` + boardJSON + `],"editions":[]}`, "1:B"},

	{"mixed", boardTyped + boardLink + "\n" + boardJSON + "\n" + boardJanko + boardPzpr + boardID + "\nLast\n" + boardTyped,
		"1:B | 4:B | 5:B | 6:B | 14:B | 21:B | 23:B title=Last"},
}

func TestRead(t *testing.T) {
	for _, c := range readable {
		t.Run(c.name, func(t *testing.T) {
			entries, err := Read(c.text)
			if got := describe(entries); err != nil || got != c.want {
				t.Errorf("got %s, %v\nwant %s", got, err, c.want)
			}
		})
	}
}

func TestLargestBoard(t *testing.T) {
	entries, err := Read(strings.Repeat(strings.Repeat(".", 99)+"w\n", 100))
	if err != nil || len(entries) != 1 || entries[0].Puzzle.Dots() != 100*100 {
		t.Fatalf("got %d entries, %v", len(entries), err)
	}
}
