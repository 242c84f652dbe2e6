package flow

import (
	"cmp"
	"fmt"
	"slices"

	"pearlbook/book/text"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

// The spaces of a table, in ems of its text. A column with an empty cell has room to write in.
const (
	widestGapEms, narrowestGapEms = 1.6, 0.7
	cellPaddingEms                = 0.25
	emptyCellEms                  = 4
)

var cellAligns = map[text.Align]typeset.Align{text.AlignCenter: typeset.Center, text.AlignRight: typeset.Right}

// table sets a table in the middle of the column, with rules above and below it and below its head, which each new page repeats.
func (c Column) table(block text.Block) []frame.Frame {
	widths, gap := c.columnWidths(block)
	if widths == nil {
		return nil
	}
	var rows []frame.Frame
	ruled := false // between its rows, as empty cells and those of several lines need
	for i, cells := range append([][]text.Cell{block.Head}, block.Rows...) {
		row, uneven := c.row(cells, i == 0, widths, gap)
		rows, ruled = append(rows, row), ruled || uneven && i > 0
	}
	rule, height := c.look.Rule("table", rows[0].Width), c.look.Height
	head := rule
	if block.Head != nil {
		head = frame.Stack(rule, rows[0], rule)
	}
	head, rows = head.Within(c.Width, 0.5), rows[1:]
	head.Keep = len(rows) > 0
	repeated := head.As(frame.Artifact)
	for i, row := range rows {
		if ruled || i == len(rows)-1 {
			row = frame.Stack(row, rule)
		}
		if head.Height+row.Height > height {
			c.refuse(block, fmt.Sprintf("row %d of this table is taller than a page", i+1), "Divide the row, or write its text as paragraphs.")
		}
		rows[i] = row.Within(c.Width, 0.5)
		rows[i].Head, rows[i].Keep = &repeated, i == len(rows)-2 && row.Height < height/4
	}
	frames := frame.Join(frame.Table, slices.Insert(rows, 0, head)...)
	if title := frame.Kept(c.centredCaption(block.Text)...); len(title) > 0 {
		frames = slices.Concat(title, frame.Spaced(title[0].Space, frames...))
	}
	return frames
}

func (c Column) refuse(table text.Block, message, hint string) {
	*c.faults = append(*c.faults, diag.Problem{Place: table.Place, Message: message, Hint: hint})
}

// row sets cells side by side, and reports whether any of them has other than one line.
func (c Column) row(cells []text.Cell, isHead bool, widths []float64, gap float64) (row frame.Frame, uneven bool) {
	inner, role := c.forCells(isHead), frame.TableCell
	if isHead {
		role = frame.HeaderCell
	}
	row.Height = inner.Body.LineHeight()
	for i, cell := range cells {
		inner.Width, inner.Align = widths[i], cellAligns[cell.Align]
		lines := inner.set(cell.Blocks)
		row.Put(frame.Stack(lines...).As(role), sum(widths[:i])+gap*float64(i), 0)
		uneven = uneven || len(lines) != 1
	}
	row.Width = sum(widths) + gap*float64(len(widths)-1)
	return row.Padded(0, cellPaddingEms*c.style("table").Size).As(frame.TableRow), uneven
}

func (c Column) forCells(isHead bool) Column {
	c.Body = c.style("table")
	if isHead {
		c.Body = c.style("table_head")
	}
	c.ImageHeight = min(cmp.Or(c.ImageHeight, c.look.Height), c.look.Height/2)
	return c
}

// columnWidths gives each column the width of its longest word, and shares out the rest of the room by what each could use.
func (c Column) columnWidths(block text.Block) (widths []float64, gap float64) {
	var least, most []float64
	for i, cells := range append([][]text.Cell{block.Head}, block.Rows...) {
		inner := c.forCells(i == 0)
		for j, cell := range cells {
			if j == len(least) {
				least, most = append(least, 0), append(most, 0)
			}
			narrow, wide := inner.extent(cell.Blocks)
			least[j], most[j] = max(least[j], narrow), max(most[j], wide)
		}
	}
	gaps, em := float64(len(least)-1), c.style("table").Size
	gap = min(max((c.Width-sum(most))/max(gaps, 1), narrowestGapEms*em), widestGapEms*em)
	spare := c.Width - sum(least) - gaps*gap
	if spare < 0 {
		const mm = float64(layouts.Millimetre)
		c.refuse(block, fmt.Sprintf("this table needs a width of %.0f mm, and the text is %.0f mm wide", (c.Width-spare)/mm+0.5, c.Width/mm-0.5),
			"Leave out a column, shorten its longest words and addresses, or swap its rows and columns.")
		return nil, 0
	}
	// Columns that want little get all of it first, so that short entries stay on one line.
	var wants []float64
	for i := range least {
		wants = append(wants, most[i]-least[i])
	}
	limit := frame.FairShare(spare, wants)
	for i := range least {
		widths = append(widths, least[i]+min(wants[i], limit))
	}
	return widths, gap
}

// extent returns the least width that a cell's blocks need, and the most that they could use.
func (c Column) extent(blocks []text.Block) (least, most float64) {
	em := c.Body.Size
	if len(blocks) == 0 {
		return em, emptyCellEms * em
	}
	for _, block := range blocks {
		narrow, wide := c.Body.Extent(Spans(block.Text))
		switch block.Kind {
		case text.Picture:
			_, width := c.pixels(block)
			narrow, wide = max(narrow, min(width, emptyCellEms*em)), max(narrow, width)
		case text.Code:
			code, _ := qrCode(block.Address)
			narrow, wide = max(narrow, code.Width), max(wide, code.Width)
		case text.List, text.Quotation, text.Table, text.Heading:
			narrow, wide = c.extent(append(slices.Concat(block.Items...), text.Block{Text: block.Text}))
			narrow, wide = narrow+2*indentEms*em, wide+2*indentEms*em
		}
		least, most = max(least, narrow), max(most, wide)
	}
	return least, most
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
