package outline

import (
	"cmp"
	"strings"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

// Describe returns what a listener is told in place of a tile's board: enough to set a puzzle up, or to trace its loop.
func (w Words) Describe(t Tile) string {
	switch e := t.Entry; t.Use {
	case Hint:
		from, size := t.Hint.Window.Corner, t.Size()
		return w.Get("spoken_hint", "number", e.Number, "rows", span(from.Row+1, from.Row+size.Rows), "cols", span(from.Col+1, from.Col+size.Cols))
	case Answer:
		path := teach.Corners(e.Loops[0].Path())
		return w.fill("spoken_answer", "number", e.Number, "row", path[0].Row+1, "column", path[0].Col+1, "moves", w.list(w.moves(path)))
	default:
		size := t.Size()
		name := w.Get("spoken_puzzle", "number", e.Number, "difficulty", w.Difficulty(e.Rating.Difficulty), "cols", size.Cols, "rows", size.Rows)
		return strings.Join(append([]string{name}, w.pearlsByRow(teach.Diagram{Puzzle: e.Puzzle})...), " ")
	}
}

// figure returns diagrams of one board with their caption, which says what is drawn on them. A listener is also told their pearls.
func (w Words) figure(caption []text.Span, diagrams ...teach.Diagram) text.Figure {
	size := diagrams[0].View().Size
	sentences := append([]string{w.Get("spoken_figure", "cols", size.Cols, "rows", size.Rows)}, w.pearlsByRow(diagrams[0])...)
	return text.Figure{Diagrams: diagrams, Caption: caption, Alt: strings.Join(sentences, " ")}
}

// pearlsByRow returns a sentence for each row in view that has pearls.
func (w Words) pearlsByRow(d teach.Diagram) (sentences []string) {
	view := d.View()
	labels := map[engine.Pearl]string{engine.White: "spoken_white", engine.Black: "spoken_black"}
	for row := range view.Rows {
		var pearls []string
		for col := range view.Cols {
			if label, isPearl := labels[d.Puzzle.At(engine.Dot{Row: view.Corner.Row + row, Col: view.Corner.Col + col})]; isPearl {
				pearls = append(pearls, w.fill(label, "column", col+1))
			}
		}
		if pearls != nil {
			sentences = append(sentences, w.fill("spoken_row", "row", row+1, "pearls", w.list(pearls)))
		}
	}
	return sentences
}

// moves names the straight run from each of a loop's corners to the next.
func (w Words) moves(corners []engine.Dot) (moves []string) {
	labels := map[engine.Dot]string{{Row: -1}: "spoken_up", {Row: 1}: "spoken_down", {Col: -1}: "spoken_left", {Col: 1}: "spoken_right"}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		label, length := labels[engine.Dot{Row: cmp.Compare(to.Row, from.Row), Col: cmp.Compare(to.Col, from.Col)}], to.Row-from.Row+to.Col-from.Col
		moves = append(moves, w.fill(label, "count", max(length, -length)))
	}
	return moves
}
