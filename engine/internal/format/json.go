package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pearlbook/engine/internal/grid"
)

const recordHint = `Write one record a line, such as {"grid":["b...",".w.w","...."]}.`

// computedKeys are those that pearlbook works out. An input's values for them are dropped,
// so that nothing stale or unproved is ever passed on.
var computedKeys = []string{
	"solutions", "solution", "second_solution", "differences",
	"difficulty", "rating_basis", "rating_note", "reach", "effort", "search_nodes", "steps",
}

// jsonList tells a JSON list from a title in brackets.
var jsonList = regexp.MustCompile(`^\[\s*($|[{\["\]])`)

func opensJSON(line string) bool { return strings.HasPrefix(line, "{") || jsonList.MatchString(line) }

// AppendString appends a text as a JSON string.
func AppendString(out []byte, text string) []byte {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r >= utf8.RuneSelf }) {
		return append(append(append(out, '"'), text...), '"')
	}
	quoted, _ := json.Marshal(text) // a string cannot fail
	return append(out, quoted...)
}

// readJSON reads a record, a list of them, or an object with such a list under "puzzles".
func (r *reader) readJSON() *fault {
	start := r.peek().offset
	decoder := json.NewDecoder(strings.NewReader(r.input[start:]))
	if err := decoder.Decode(new(json.RawMessage)); err != nil {
		return r.syntaxFault(start, err)
	}
	r.offset = start + int(decoder.InputOffset())
	return r.addRecords(span{r.input[start:r.offset], start})
}

func (r *reader) syntaxFault(start int, err error) *fault {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := start + int(syntax.Offset) - 1
		if r.input[at] != '\n' && !strings.HasSuffix(r.input[:at+1], "\n{") {
			return faultf(at, "this is not valid JSON: %v", err).withHint(recordHint)
		}
	}
	return faultf(start, "this JSON record is cut off").withHint("Close each of its quotes and brackets. " + recordHint)
}

// members yields the keys and values of a valid JSON object, or the items of a valid
// list with no keys.
func members(value span) iter.Seq2[string, span] {
	return func(yield func(string, span) bool) {
		decoder := json.NewDecoder(strings.NewReader(value.text))
		open, _ := decoder.Token()
		for decoder.More() {
			var key string
			if open == json.Delim('{') {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			var raw json.RawMessage
			if decoder.Decode(&raw) != nil {
				return
			}
			end := int(decoder.InputOffset())
			if !yield(key, value.slice(end-len(raw), end)) {
				return
			}
		}
	}
}

func (r *reader) addRecords(value span) *fault {
	if value.text[0] == '{' {
		rec, f := parseRecord(value)
		if f != nil {
			return f
		}
		if rec.grid.text != "" || !strings.HasPrefix(rec.puzzles.text, "[") {
			return r.addRecord(rec)
		}
		value = rec.puzzles
	}
	for _, item := range members(value) {
		rec, f := parseRecord(item)
		if f == nil {
			f = r.addRecord(rec)
		}
		if f != nil {
			return f
		}
	}
	return nil
}

// record is a JSON object, sorted into the members that are read and those that pass through.
type record struct {
	span
	grid, rows, cols, puzzles span
	title, author             string
	extra                     bytes.Buffer
}

func parseRecord(object span) (*record, *fault) {
	if object.text[0] != '{' {
		return nil, faultf(object.offset, "%s is not a record", object.quoted()).withHint(recordHint)
	}
	rec, seen := &record{span: object}, map[string]bool{}
	for key, value := range members(object) {
		if seen[key] {
			return nil, faultf(value.offset, "the record has %s twice", span{text: key}.quoted()).withHint("Keep one of the two.")
		}
		seen[key] = true
		rec.take(key, value)
	}
	return rec, nil
}

func (rec *record) take(key string, value span) {
	switch {
	case key == "grid":
		rec.grid = value
	case key == "rows":
		rec.rows = value
	case key == "cols":
		rec.cols = value
	case key == "title" && jsonString(value) != "":
		rec.title = jsonString(value)
	case key == "author" && jsonString(value) != "":
		rec.author = jsonString(value)
	case !slices.Contains(computedKeys, key):
		if key == "puzzles" {
			rec.puzzles = value
		}
		if rec.extra.Len() > 0 {
			rec.extra.WriteByte(',')
		}
		rec.extra.Write(append(AppendString(nil, key), ':'))
		_ = json.Compact(&rec.extra, []byte(value.text)) // it is known to be valid
	}
}

// jsonString returns the text of a JSON string, and "" for any other value.
func jsonString(value span) (text string) {
	_ = json.Unmarshal([]byte(value.text), &text)
	return text
}

func (r *reader) addRecord(rec *record) *fault {
	rows, f := rec.parseRows()
	if f != nil {
		return f
	}
	size := grid.Size{Cols: usualWidth(rows), Rows: len(rows)}
	if f := checkRows(rows, size, rec.grid.offset); f != nil {
		return f
	}
	if f := checkSide("rows", rec.rows, size.Rows); f != nil {
		return f
	}
	if f := checkSide("cols", rec.cols, size.Cols); f != nil {
		return f
	}
	r.add(rec.offset, Entry{Puzzle: puzzleOf(rows), Title: rec.title, Author: rec.author, Extra: rec.extra.String()})
	return nil
}

func (rec *record) parseRows() ([]row, *fault) {
	if rec.grid.text == "" {
		return nil, faultf(rec.offset, `the record has no "grid"`).withHint(recordHint)
	}
	if rec.grid.text[0] != '[' {
		return nil, faultf(rec.grid.offset, `"grid" must be a list of rows`).withHint(recordHint)
	}
	var rows []row
	for _, item := range members(rec.grid) {
		if item.text[0] != '"' {
			return nil, faultf(item.offset, `a row of "grid" must be a string`).withHint(recordHint)
		}
		r := parseRow(span{jsonString(item), item.offset + 1})
		if r.fault != nil {
			r.fault.offset = min(r.fault.offset, item.end()) // decoding can lengthen a broken string
			return nil, r.fault.withHint(`Write an empty cell as ".", a white pearl as "w" and a black one as "b".`)
		}
		if rows = append(rows, r); len(rows) > maxRows {
			break
		}
	}
	return rows, nil
}

// checkSide refuses a record whose stated size is not that of its grid.
func checkSide(key string, value span, side int) *fault {
	if value.text == "" || value.text == "null" {
		return nil
	}
	if stated, err := strconv.ParseFloat(strings.Trim(value.text, `"`), 64); err == nil && stated == float64(side) {
		return nil
	}
	return faultf(value.offset, "%q is %.20s, but the grid has %d", key, value.text, side).withHint("Correct the grid or the number. Only the grid is needed.")
}
