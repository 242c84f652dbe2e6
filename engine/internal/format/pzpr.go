package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine/internal/grid"
)

const (
	pzprHeader = "pzprv3"
	pzprHint   = "Check the size, which is rows first and then columns, and that the file was copied whole."
)

var (
	// pzprTail is what pzpr may write after the board: the author, and the moves played.
	pzprTail = newPattern(`^(?:info|history):(.*)`)

	pencilboxSide = newPattern(`^[1-9]\d{0,2}\s*(/|$)`)
	pencilboxRow  = newPattern(`^(\s|[12-])*\.(\s|[.12-])*$`)

	// pzpr takes a slash for a line end and counts braces, even inside a string.
	pzprEscapes = strings.NewReplacer("/", `\u002f`, "{", `\u007b`, "}", `\u007d`)
)

// Pzpr returns an entry as a pzprv3 file, with the lines of a loop on its board. The title is an addition, which pzpr ignores.
func Pzpr(e Entry, loop grid.Loop) []byte {
	p := e.Puzzle
	out := fmt.Appendf(nil, "%s\nmashu\n%d\n%d\n", pzprHeader, p.Rows, p.Cols)
	block := func(rows, cols int, symbol func(dot int) byte) {
		for r := range rows {
			for c := range cols {
				out = append(out, symbol(r*p.Cols+c), ' ')
			}
			out = append(out, '\n')
		}
	}
	block(p.Rows, p.Cols, func(dot int) byte { return ".12"[p.Pearls[dot]] })
	block(p.Rows, p.Cols-1, func(dot int) byte { return "01"[min(loop.Exits[dot]&grid.Right, 1)] })
	block(p.Rows-1, p.Cols, func(dot int) byte { return "01"[min(loop.Exits[dot]&grid.Down, 1)] })
	if e.Author == "" && e.Title == "" {
		return out
	}
	author, title := pzprEscapes.Replace(quoteJSON(e.Author)), pzprEscapes.Replace(quoteJSON(e.Title))
	return fmt.Appendf(out, `info:{"metadata":{"author":%s,"title":%s}}`+"\n", author, title)
}

// nextPzpr is like next, but a slash may stand for a line end, and the two together are one end.
func (c *cursor) nextPzpr() span {
	line := c.peek()
	text, rest, _ := strings.Cut(line.text, "/")
	if rest == "" {
		c.next()
	} else {
		c.offset = line.end() - len(rest)
	}
	return span{text, line.offset}.trim(isSpace)
}

func (c cursor) peekPzpr() span { return c.nextPzpr() }

// opensPencilbox reports whether the next lines are a board's two sides and a row of its cells.
func (c cursor) opensPencilbox() bool {
	if !pencilboxSide.matches(c.peek()) {
		return false
	}
	rows, cols, cells := c.nextPzpr(), c.nextPzpr(), c.nextPzpr()
	width := strconv.Itoa(parseRow(cells).fields)
	return pencilboxSide.matches(cols) && pencilboxRow.matches(cells) && (width == cols.text || width == rows.text)
}

// readPzpr reads a pzprv3 file, or one of Pencilbox, which is the same without the first two lines.
func (r *reader) readPzpr() {
	start, kind := r.peek(), span{text: "mashu"}
	if strings.HasPrefix(start.text, pzprHeader) {
		_, kind = r.nextPzpr(), r.nextPzpr()
	}
	checkKind(kind)
	rows, cols := r.nextPzpr(), r.nextPzpr()
	if kind.text == "" || cols.text == "" {
		refuse(start.offset, "the pzprv3 file is cut off before its cells", pzprHint)
	}
	p := grid.Puzzle{Size: parseSize(cols, rows)}
	if flag := r.peekPzpr(); flag.text == "f" {
		refuseFlag(flag)
	}
	for _, cell := range r.readPzprBlock("cells", p.Cols, p.Rows, ".", "1", "2") {
		p.Pearls = append(p.Pearls, grid.Pearl(cell))
	}
	// The two blocks of lines and crosses are optional. Their shape is what shows that the size is right.
	for down := range 2 {
		if next := r.peekPzpr().text; next != "" && strings.ContainsAny(next[:1], ".-012") {
			r.readPzprBlock("links", p.Cols-1+down, p.Rows-down, "1", "0", "-1")
		}
	}
	title, author := r.readPzprTail()
	r.add(start.offset, Entry{Puzzle: p, Title: title, Author: author})
}

// readPzprBlock returns each item's index among some marks.
func (r *reader) readPzprBlock(what string, cols, rows int, marks ...string) (items []int) {
	for i := range rows {
		line := r.nextPzpr()
		if line.text == "" {
			refuse(line.offset, fmt.Sprintf("the file is cut off after %d of its %d rows of %s", i, rows, what), pzprHint)
		}
		for item := range line.words(isSpace) {
			switch index := slices.Index(marks, item.text); {
			case index >= 0:
				items = append(items, index)
			case what == "links":
				refuse(item.offset, item.quoted()+" stands after the last row of cells, where only 1, 0 and -1 may", pzprHint)
			case item.text == "-":
				refuse(item.offset, `"-" is a pearl of unknown colour`, "Make it 1 for white or 2 for black, or a dot if the cell is empty.")
			default:
				refuse(item.offset, item.quoted()+" is not a cell in this kind of file",
					"A cell is a dot, 1 for white or 2 for black, with spaces between. "+pzprHint)
			}
		}
		if found := len(items) - i*cols; found != cols {
			refuse(line.offset, fmt.Sprintf("the grid is ragged: row %d of the %s has %d, and the size calls for %d", i+1, what, found, cols), pzprHint)
		}
	}
	return items
}

func (r *reader) readPzprTail() (title, author string) {
	var info struct {
		Metadata struct{ Title, Author string }
	}
	r.skipPzprBlanks()
	if tail := pzprTail.find(r.peek()); tail != nil {
		length, err := decodeJSON(r.input[tail[1].offset:], &info)
		if err != nil { // perhaps slashes stand for its line ends
			length, err = decodeJSON(strings.ReplaceAll(tail[1].text, "/", " "), &info)
		}
		if err != nil {
			refuse(tail[0].offset, "the details after the board are damaged or cut off",
				"Copy the file again, or delete the details: the puzzle is whole without them.")
		}
		r.offset = tail[1].offset + length
		r.skipPzprBlanks()
	}
	return info.Metadata.Title, info.Metadata.Author
}

func (c *cursor) skipPzprBlanks() {
	for !c.done() && c.peekPzpr().text == "" && !strings.HasPrefix(c.input[c.offset:], "// ") {
		c.nextPzpr()
	}
}
