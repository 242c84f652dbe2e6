package text

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// The lines of the tables that Pandoc writes, whose cells stand in columns as on a typewriter.
const (
	gridRule   = ` *\+(?:[-=:]+\+)+[ \t]*\n`
	columnRule = ` *-{2,}(?: +-{2,})+[ \t]*\n`
	wholeRule  = `  +-{3,}[ \t]*\n` // Pandoc indents its tables, and not its dividers
	dashedRule = `(?:` + columnRule + `|` + wholeRule + `)`
	anyLines   = `(?:.*\n)*?`
)

var (
	anyRule    = regexp.MustCompile(`^(?:` + gridRule + `|` + dashedRule + `)`)
	dashRun    = regexp.MustCompile(`[-=:]+`)
	typedForms = regexp.MustCompile(`^(?:` + strings.Join([]string{
		gridRule + `(?: *[|+].*\n)+`,
		// Rules above and below, with a head or with none.
		wholeRule + `(?:.+\n)+?(?:` + columnRule + `|` + wholeRule + `.+\n)` + anyLines + dashedRule,
		wholeRule + anyLines + wholeRule,
		columnRule + anyLines + dashedRule,
		// A head with no rule above it.
		`.+\n` + columnRule + `(?:.+\n)*?(?:` + dashedRule + `|\n|$)`,
	}, "|") + `)`)
)

// typedTable is one of Pandoc's tables.
type typedTable struct {
	*reader
	start     int
	lines     []string
	isGrid    bool    // it has lines between all its cells
	columns   [][]int // where the dashes of each start and end
	belowHead int     // the index of the rule below its head, or 0
}

func (c cursor) typedTable() ast.Node {
	start, second := bytes.LastIndexByte(c.source[:c.start], '\n')+1, c.start+len(c.lineFrom(c.start))+1
	if !anyRule.Match(c.source[start:]) && !anyRule.Match(c.source[second:]) || !util.IsBlank(c.source[start:c.start]) || util.IsBlank(c.lineFrom(second)) {
		return nil
	}
	typed := strings.TrimRight(string(typedForms.Find(c.source[start:])), "\n")
	if typed == "" {
		return nil
	}
	// One cell in a box is written as a head above no rows.
	if box := typed + "\n\n" + string(c.lineFrom(start)); bytes.HasPrefix(c.source[start:], []byte(box+"\n")) && len(c.lineFrom(start+len(box)+1)) == 0 {
		typed = box
	}
	c.skipTo(start + len(typed))
	t := typedTable{reader: c.reader, start: start, lines: strings.Split(typed, "\n")}
	return act(t.read)
}

func (t *typedTable) read(b *builder) {
	t.findColumns()
	rows, firstLine := t.findRows(), t.lineAt(t.start)
	t.countTable(t.start, len(rows)-1, len(t.columns))
	t.depth++
	cells := make([][]Cell, len(rows))
	for i, row := range rows {
		texts := make([][]string, len(t.columns))
		for line := row.from; line < row.to; line++ {
			for column, piece := range t.cut(line) {
				texts[column] = append(texts[column], strings.TrimRight(strings.TrimPrefix(piece, " "), " "))
			}
		}
		for column, lines := range texts {
			cell := t.newReader(strings.TrimLeft(strings.Join(lines, "\n"), " "), firstLine+row.from)
			cells[i] = append(cells[i], Cell{cell.read(0, !t.isGrid), t.align(column)})
		}
	}
	t.depth--
	b.table(t.start, cells)
}

// findColumns finds the head too. The columns are those of the rule that has the most, so that a merged cell is noticed.
func (t *typedTable) findColumns() {
	var rules []int
	for i, line := range t.lines {
		if anyRule.MatchString(line + "\n") {
			rules = append(rules, i)
			if columns := dashRun.FindAllStringIndex(line, -1); len(columns) > len(t.columns) {
				t.columns = columns
			}
		}
	}
	t.isGrid = strings.Contains(t.lines[rules[0]], "+")
	switch {
	case rules[0] > 0:
		t.belowHead = rules[0]
	case t.isGrid && len(rules) > 1 && strings.Contains(t.lines[rules[1]], "="),
		!t.isGrid && len(rules) > 2 && (len(t.columns) > 1 || t.lines[rules[1]+1] != ""):
		t.belowHead = rules[1]
	}
}

// typedRow runs from one of a table's lines up to another.
type typedRow struct{ from, to int }

// findRows returns the head, which may be empty, and the rows. Each row is one line, unless rules or blank lines stand between them.
func (t *typedTable) findRows() (rows []typedRow) {
	if t.belowHead == 0 {
		rows = []typedRow{{}}
	}
	areParted := t.isGrid || slices.Contains(t.lines, "")
	for i, line := range t.lines {
		switch last := len(rows) - 1; {
		case line == "" || anyRule.MatchString(line+"\n"):
		case last >= 0 && rows[last].to == i && (areParted || i < t.belowHead):
			rows[last].to++
		default:
			rows = append(rows, typedRow{i, i + 1})
		}
	}
	return rows
}

// cut divides a line where its columns start. A wide character takes two places.
func (t *typedTable) cut(line int) []string {
	pieces := make([]string, len(t.columns))
	rest, place := t.lines[line], 0
	for column := range pieces {
		size := len(rest)
		if column+1 < len(pieces) {
			for size = 0; size < len(rest) && place < t.columns[column+1][0]; {
				letter, _, width, _ := uniseg.FirstGraphemeClusterInString(rest[size:], -1)
				size, place = size+len(letter), place+width
			}
		}
		piece, whole := rest[:size], size == len(rest) || strings.HasSuffix(rest[:size], " ")
		rest = rest[size:]
		if t.isGrid {
			piece, whole = strings.CutSuffix(strings.TrimRight(piece, " "), "|")
			if column == 0 {
				piece = strings.TrimPrefix(strings.TrimLeft(piece, " "), "|")
			}
		}
		pieces[column] = piece
		if !whole {
			t.refuse(t.start+len(strings.Join(t.lines[:line+1], "\n")), "this row of a table runs across its columns",
				"Split any merged cells, and line each cell up with the dashes of its column.")
		}
	}
	return pieces
}

// align reads a column's alignment from the colons of a grid, or from where its title stands above its dashes.
func (t *typedTable) align(column int) Align {
	var left, right bool
	if from, to := t.columns[column][0], t.columns[column][1]; t.isGrid {
		rule := t.lines[t.belowHead]
		left, right = from < len(rule) && rule[from] == ':', to <= len(rule) && rule[to-1] == ':'
	} else if t.belowHead > 0 {
		title := strings.TrimRight(t.cut(min(t.belowHead-1, 1))[column], " ")
		if column == 0 {
			title = title[min(from, len(title)):]
		}
		left, right = uniseg.StringWidth(title) < to-from, strings.HasPrefix(title, " ")
	}
	switch {
	case left && right:
		return AlignCenter
	case right:
		return AlignRight
	}
	return AlignLeft
}
