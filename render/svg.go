package render

import (
	"cmp"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/svg"
)

// SVG draws a record's puzzle with cells of 10 mm. A record that holds a loop is drawn
// with it, and one that holds two as two boards side by side, shaded where they differ.
func SVG(r engine.Record) []byte {
	const cell = float64(10 * layouts.Millimetre)
	pen, size := board.Pen{Style: book.Cells}, r.Puzzle.Size()
	var items []page.Item
	for i := range max(1, len(r.Loops)) {
		diagram := board.Diagram{Puzzle: r.Puzzle, Shaded: differences(r)}
		if len(r.Loops) > 0 {
			diagram.Loop = r.Loops[i].Path()
		}
		items = append(items, pen.Draw(diagram, page.Point{X: float64(i*(size.Cols+1)) * cell}, cell)...)
	}
	title := cmp.Or(r.Source.Title, "Masyu "+size.String())
	return svg.Write(items, page.Bounds(items).Inset(-cell/4), svg.Options{Title: title})
}

// differences returns the dots that two loops pass differently.
func differences(r engine.Record) []engine.Dot {
	if len(r.Loops) < 2 {
		return nil
	}
	var dots []engine.Dot
	second := r.Loops[1].Rows()
	for row, exits := range r.Loops[0].Rows() {
		for col := range len(exits) {
			if exits[col] != second[row][col] {
				dots = append(dots, engine.Dot{Row: row, Col: col})
			}
		}
	}
	return dots
}
