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
	shaded := differences(r)
	var items []page.Item
	for i := range max(1, len(r.Loops)) {
		diagram := board.Diagram{Puzzle: r.Puzzle, Shaded: shaded}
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
	first, second := r.Loops[0].Rows(), r.Loops[1].Rows()
	for row := range min(len(first), len(second)) {
		for col := range min(len(first[row]), len(second[row])) {
			if first[row][col] != second[row][col] {
				dots = append(dots, engine.Dot{Row: row, Col: col})
			}
		}
	}
	return dots
}
