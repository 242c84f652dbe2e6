package format

import (
	"bytes"
	"strings"

	"pearlbook/engine/internal/grid"
)

// A board alone is drawn as a typed grid. With a loop, its dots are spread out to make
// room for the lines, which are double where a second loop does not share them:
//
//	● · · ·      ●───────┐   ·
//	· ○ · ○      ║       │
const (
	drawingIndent = "  "
	answerPitch   = 4 // characters from one dot to the next
)

var (
	pearlGlyphs = [...]string{grid.None: "·", grid.White: "○", grid.Black: "●"}
	loopGlyphs  = [16]string{
		0: "·", grid.Left | grid.Right: "─", grid.Up | grid.Down: "│",
		grid.Right | grid.Down: "┌", grid.Down | grid.Left: "┐", grid.Up | grid.Right: "└", grid.Up | grid.Left: "┘",
	}
	// These two are indexed by stroke.
	acrossGlyphs = [...]string{"   ", "───", "═══"}
	downGlyphs   = [...]string{"    ", "│   ", "║   "}
)

func appendBoard(out []byte, p grid.Puzzle) []byte {
	for r := range p.Rows {
		out = append(out, drawingIndent...)
		for _, pearl := range p.Pearls[r*p.Cols:][:p.Cols] {
			out = append(append(out, pearlGlyphs[pearl]...), ' ')
		}
		out = endLine(out)
	}
	return out
}

// appendAnswer draws a loop on its board, and doubles the lines that the other loop lacks.
func appendAnswer(out []byte, p grid.Puzzle, loop, other grid.Loop) []byte {
	stroke := func(dot int, direction grid.Exits) grid.Exits {
		drawn := loop.Exits[dot] & direction
		return min(drawn, 1) + min(drawn&^other.Exits[dot], 1)
	}
	for r := range p.Rows {
		first := r * p.Cols
		if r > 0 {
			out = append(out, drawingIndent...)
			for dot := first; dot < first+p.Cols; dot++ {
				out = append(out, downGlyphs[stroke(dot, grid.Up)]...)
			}
			out = endLine(out)
		}
		out = append(out, drawingIndent...)
		for dot := first; dot < first+p.Cols; dot++ {
			glyph := loopGlyphs[loop.Exits[dot]]
			if p.Pearls[dot] != grid.None {
				glyph = pearlGlyphs[p.Pearls[dot]]
			}
			out = append(append(out, glyph...), acrossGlyphs[stroke(dot, grid.Right)]...)
		}
		out = endLine(out)
	}
	return out
}

func endLine(out []byte) []byte { return append(bytes.TrimRight(out, " "), '\n') }

// readDrawing reads the pearls of either kind of drawing.
func (r *reader) readDrawing(size grid.Size) (grid.Puzzle, *fault) {
	r.skipBlanks()
	start := r.peek().offset
	var rows []row
	if width := len([]rune(r.peek().text)); width == (size.Cols-1)*answerPitch+1 {
		rows = append(rows, answerRow(r.next()))
		for len(rows) < size.Rows && !r.done() {
			r.next() // the lines between two rows
			rows = append(rows, answerRow(r.next()))
		}
	} else {
		for len(rows) < size.Rows && !isBlank(r.peek().text) {
			rows = append(rows, parseRow(r.next()))
		}
		if !isBlank(r.peek().text) && parseRow(r.peek()).fault == nil {
			rows = append(rows, parseRow(r.next())) // a row too many, for checkRows to refuse
		}
	}
	if f := checkRows(rows, size, start); f != nil {
		return grid.Puzzle{}, f
	}
	return puzzleOf(rows), nil
}

// answerRow reads a row of dots with the loop drawn through them.
func answerRow(line span) row {
	r, column := row{span: line}, 0
	for i, glyph := range line.text {
		switch {
		case column%answerPitch != 0:
			if !strings.ContainsRune(" ─═", glyph) && r.fault == nil {
				r.fault = faultf(line.offset+i, "%q stands between two dots of the picture", string(glyph)).withHint(
					"Keep the picture as it was printed, or give the puzzle as a typed grid.")
			}
		case strings.ContainsRune("─│┌┐└┘", glyph):
			r.symbols = append(r.symbols, '.')
		default:
			r.addSymbols(span{string(glyph), line.offset + i})
		}
		column++
	}
	return r
}
