package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pearlbook/engine/diag"
)

const recordHint = `Write one record a line, such as {"grid":["b...",".w.w","...."]}.`

// ownKeys are those of the board, and those that pearlbook works out. An input's values for them do not
// pass through, so that nothing stale or unproved is ever passed on.
var ownKeys = []string{
	"grid", "rows", "cols", "solutions", "solution", "second_solution", "differences",
	"difficulty", "rating_basis", "rating_note", "reach", "effort", "search_nodes", "steps", "contradiction",
}

// linkKeys are where collections of puzzles keep their links.
var linkKeys = []string{"url", "link", "puzzle_url", "puzzlink_url"}

// jsonStart tells a JSON list from a title in brackets.
var jsonStart = newPattern(`^(\{|\[\s*($|[{\["\]]))`)

// quoteJSON returns a text as a JSON string.
func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

// jsonString returns the text of a JSON string, and "" for any other value.
func jsonString(value span) (text string) {
	_ = json.Unmarshal([]byte(value.text), &text)
	return text
}

// decodeJSON reads the value that a text starts with, and returns its length.
func decodeJSON(text string, value any) (int, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(value)
	return int(decoder.InputOffset()), err
}

// eachMember visits the keys and values of a valid JSON object, or the items of a valid list with no keys.
func eachMember(whole span, visit func(key string, value span)) {
	decoder := json.NewDecoder(strings.NewReader(whole.text))
	for open, _ := decoder.Token(); decoder.More(); {
		key := json.Token("")
		if open == json.Delim('{') {
			key, _ = decoder.Token()
		}
		var raw json.RawMessage
		_ = decoder.Decode(&raw)
		end := int(decoder.InputOffset())
		visit(key.(string), whole.slice(end-len(raw), end))
	}
}

// readJSON reads a record, a list of them, or an object with such a list under "puzzles".
func (r *reader) readJSON() {
	start := r.peek().offset
	length, err := decodeJSON(r.input[start:], new(json.RawMessage))
	if err != nil {
		r.refuseSyntax(start, err)
	}
	r.offset = start + length
	value := span{r.input[start:r.offset], start}
	if value.text[0] == '{' {
		top := parseRecord(value)
		if value = top.members["puzzles"]; top.members["grid"].text != "" || !strings.HasPrefix(value.text, "[") {
			r.addRecord(top)
			return
		}
	}
	eachMember(value, func(_ string, item span) { r.addRecord(parseRecord(item)) })
}

func (r *reader) refuseSyntax(start int, err error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := start + int(syntax.Offset) - 1
		if symbol, _ := utf8.DecodeRuneInString(r.input[at:]); symbol > unicode.MaxASCII && isSpace(symbol) {
			refuse(at, "this is not valid JSON: it has a no-break space, or another that is not plain", "Replace those with plain spaces.")
		}
		if r.input[at] != '\n' && !strings.HasSuffix(r.input[:at+1], "\n{") {
			refuse(at, fmt.Sprintf("this is not valid JSON: %v", err), recordHint)
		}
	}
	refuse(start, "this JSON record is cut off", "Close each of its quotes and brackets. "+recordHint)
}

// record is a JSON object.
type record struct {
	span
	members map[string]span
	extra   string // those that pass through
}

func parseRecord(object span) record {
	if object.text[0] != '{' {
		refuse(object.offset, object.quoted()+" is not a record", recordHint)
	}
	members, extra := map[string]span{}, new(bytes.Buffer)
	eachMember(object, func(key string, value span) {
		if _, seen := members[key]; seen {
			refuse(value.offset, fmt.Sprintf("the record has %s twice", diag.Quote(key)), "Keep one of the two.")
		}
		members[key] = value
		if isLabel := (key == "title" || key == "author") && jsonString(value) != ""; !isLabel && !slices.Contains(ownKeys, key) {
			extra.WriteString("," + quoteJSON(key) + ":")
			_ = json.Compact(extra, []byte(value.text)) // it is known to be valid
		}
	})
	return record{object, members, strings.TrimPrefix(extra.String(), ",")}
}

func (r *reader) addRecord(rec record) {
	e := r.parseBoard(rec)
	checkSide("rows", rec.members["rows"], e.Puzzle.Rows)
	checkSide("cols", rec.members["cols"], e.Puzzle.Cols)
	e.Title, e.Author = cmp.Or(jsonString(rec.members["title"]), e.Title), cmp.Or(jsonString(rec.members["author"]), e.Author)
	e.Extra = rec.extra
	r.add(rec.offset, e)
}

// parseBoard reads a record's grid, or else the first of its links that holds a puzzle.
func (r *reader) parseBoard(rec record) (e Entry) {
	board := rec.members["grid"]
	if board.text == "" || board.text == "null" {
		for _, key := range linkKeys {
			if links := linksIn(span{text: jsonString(rec.members[key])}, false); len(links) == 1 {
				readEncoded(rec.members[key].offset, func() { e = r.parseLink(links[0]) })
				return e
			}
		}
		refuse(rec.offset, `the record has no "grid", and no puzzle's link under "url"`, recordHint)
	}
	if board.text[0] != '[' {
		refuse(board.offset, `"grid" must be a list of rows`, recordHint)
	}
	var rows []row
	eachMember(board, func(_ string, item span) {
		if item.text[0] != '"' {
			refuse(item.offset, `a row of "grid" must be a string`, recordHint)
		}
		r := parseRow(span{jsonString(item), item.offset + 1})
		if r.fault != nil {
			refuse(r.fault.offset, r.fault.message, `Write an empty cell as ".", a white pearl as "w" and a black one as "b".`)
		}
		rows = append(rows[:min(len(rows), maxRows)], r) // past the limit, they are checked but not kept
	})
	return Entry{Puzzle: puzzleOf(rows, sizeOf(rows), board.offset)}
}

// checkSide refuses a record whose stated size is not that of its grid.
func checkSide(key string, value span, side int) {
	stated, _ := strconv.ParseFloat(strings.Trim(value.text, `"`), 64)
	if value.text != "" && value.text != "null" && stated != float64(side) {
		refuse(value.offset, fmt.Sprintf("%q is %.20s, but the grid has %d", key, value.text, side), "Correct the grid or the number. Only the grid is needed.")
	}
}
