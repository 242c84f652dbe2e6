package text

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"
)

var (
	// headRule is the line of dashes and bars below a table's head.
	headRule = regexp.MustCompile(`^[\s:|]*(?:\|[ :]*-|-+[ :]*\|)[-\s:|]*$`)
	tableRow = regexp.MustCompile(`^\s*(?:\|(?: .*|\S*)\||\+[-=:]{2,}[-=:+]*\+)\s*$`)
)

// tableFinder checks a table's size before goldmark fills its short rows with cells.
// It refuses the lines of a table that goldmark does not take for one.
type tableFinder struct{}

func (tableFinder) Transform(node *ast.Paragraph, in input.Reader, context parser.Context) {
	r, lines := context.(*reader), node.Lines().Sliced(0, node.Lines().Len())
	if i := slices.IndexFunc(lines, func(line input.Segment) bool { return headRule.Match(line.Value(r.source)) }); i > 0 {
		r.countTable(lines[i].Start, len(lines)-i-1, bytes.Count(bytes.Trim(lines[i].Value(r.source), " \t\n|"), []byte("|"))+1)
		extension.NewTableParagraphTransformer().Transform(node, in, context)
	}
	for _, line := range lines[:node.Lines().Len()] {
		if typed := line.Value(r.source); headRule.Match(typed) || tableRow.Match(typed) {
			r.refuse(line.Start, "this line is part of a table that has no head, or whose head and dashes differ in their columns",
				"Start it with a row such as | Size | Count |, and below that |---|---|. Leave no blank line between its rows.")
		}
	}
}

func (r *reader) countTable(offset, rows, columns int) {
	r.tables++
	r.limit(offset, r.tables, maxTables, "a text", "tables")
	r.limit(offset, rows, maxRows, "a table", "rows")
	r.limit(offset, columns, maxColumns, "a table", "columns")
}

// alignedTo finds an alignment in goldmark's name for it, or in the attributes of HTML.
var alignedTo = regexp.MustCompile(`center|right`)

// pipeTable adds a table with bars between its cells.
func (b *builder) pipeTable(node *extended.Table) {
	var rows [][]Cell
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		if first := row.FirstChild().Lines(); row != node.FirstChild() && first.Len() > 0 && blockID.Match(b.lineFrom(first.At(0).Start)) {
			continue // Obsidian's name for the table
		}
		var cells []Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, Cell{Blocks: b.blocks(cell), Align: Align(alignedTo.FindString(node.Alignments[len(cells)].String()))})
		}
		if last := row.LastChild().Lines(); last.Len() > 0 && len(bytes.Trim(b.lineFrom(last.At(0).Stop), " \t|")) > 0 {
			b.refuse(last.At(0).Stop, "this row has more cells than the table's head", `Add a column to the head, or write \| for a bar inside a cell.`)
		}
		rows = append(rows, cells)
	}
	b.table(node.FirstChild().FirstChild().Pos(), rows)
}

// table adds a head and the rows below it. It leaves out a head with no words, which exports write for a table that has none.
func (b *builder) table(offset int, rows [][]Cell) {
	if !slices.ContainsFunc(rows[0], func(c Cell) bool { return c.Blocks != nil }) {
		rows[0] = nil
	}
	b.add(Block{Kind: Table, Head: rows[0], Rows: rows[1:], Place: b.Place(b.lineAt(offset))})
}
