package format

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"pearlbook/engine/internal/grid"
)

// A report is a puzzle and what is known of it, for a person to read: its labels, a heading, drawings and steps.
// A board alone is drawn as a typed grid. With a loop, its dots are spread out to make
// room for the lines, which are double where a second loop does not share them:
//
//	● · · ·      ●───────┐   ·
//	· ○ · ○      ║       │
const (
	answerPitch   = 4 // characters from one dot to the next
	secondHeading = "A second solution. The two differ where the line is double"
)

var (
	reportHeading = newPattern(`^(\d+)x(\d+)\sboard,\s(not\ssolved\syet|(no|one|two\sor\smore)\ssolutions?|undecided)([:,]\s|$)`)
	secondLine    = newPattern(`^` + strings.ReplaceAll(secondHeading, " ", `\s`))
	stepLine      = newPattern(`^(Step\s\d+:\s|(draw|cross\sout)\sr\d+c\d+-)`)

	pearlGlyphs = [...]string{grid.None: "·", grid.White: "○", grid.Black: "●"}
	loopGlyphs  = [16]string{
		0: "·", grid.Left | grid.Right: "─", grid.Up | grid.Down: "│",
		grid.Right | grid.Down: "┌", grid.Down | grid.Left: "┐", grid.Up | grid.Right: "└", grid.Up | grid.Left: "┘",
	}
	// These two are indexed by stroke.
	acrossGlyphs = [...]string{"   ", "───", "═══"}
	downGlyphs   = [...]string{"    ", "│   ", "║   "}
)

// Report returns a report up to its steps, with a summary that starts with the verdict, and up to two loops.
func Report(e Entry, summary string, loops []grid.Loop) []byte {
	p := e.Puzzle
	out := fmt.Appendf(nil, "%s%s%s board, %s\n\n", label("Title", e.Title), label("Author", e.Author), p.Size, summary)
	if len(loops) == 0 {
		for r := range p.Rows {
			out = appendLine(out, p.Size, r, func(dot int) string { return pearlGlyphs[p.Pearls[dot]] + " " })
		}
		return out
	}
	first, second := loops[0], loops[len(loops)-1]
	out = appendAnswer(out, p, first, second)
	if len(loops) == 1 {
		return out
	}
	out = append(out, "\n"+secondHeading+", in the cells"...)
	for dot := range p.Pearls {
		if first.Exits[dot] != second.Exits[dot] {
			out = fmt.Appendf(out, " r%dc%d", dot/p.Cols+1, dot%p.Cols+1)
		}
	}
	return appendAnswer(append(out, ":\n\n"...), p, second, first)
}

// label keeps an input's text to one line, and its control codes from the terminal.
func label(name, text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return isSpace(r) || unicode.IsControl(r) })
	if len(words) == 0 {
		return ""
	}
	return name + ": " + strings.Join(words, " ") + "\n"
}

// appendAnswer draws a loop on its board, and doubles the lines that the other loop lacks.
func appendAnswer(out []byte, p grid.Puzzle, loop, other grid.Loop) []byte {
	stroke := func(dot int, direction grid.Exits) grid.Exits {
		drawn := loop.Exits[dot] & direction
		return min(drawn, 1) + min(drawn&^other.Exits[dot], 1)
	}
	for r := range p.Rows {
		if r > 0 {
			out = appendLine(out, p.Size, r, func(dot int) string { return downGlyphs[stroke(dot, grid.Up)] })
		}
		out = appendLine(out, p.Size, r, func(dot int) string {
			if pearl := p.Pearls[dot]; pearl != grid.None {
				return pearlGlyphs[pearl] + acrossGlyphs[stroke(dot, grid.Right)]
			}
			return loopGlyphs[loop.Exits[dot]] + acrossGlyphs[stroke(dot, grid.Right)]
		})
	}
	return out
}

// appendLine appends a line of a drawing, which has some glyphs for each dot of a row.
func appendLine(out []byte, size grid.Size, row int, glyphs func(dot int) string) []byte {
	out = append(out, "  "...)
	for col := range size.Cols {
		out = append(out, glyphs(row*size.Cols+col)...)
	}
	return append(bytes.TrimRight(out, " "), '\n')
}

// readReport takes the puzzle from a report's first drawing, and passes over the rest.
func (r *reader) readReport() {
	heading := reportHeading.find(r.next())
	size := parseSize(heading[1], heading[2])
	r.add(heading[0].offset, Entry{Puzzle: r.readDrawing(size)})
	r.skip(isBlank)
	if secondLine.matches(r.peek()) {
		r.next()
		r.readDrawing(size)
	}
	r.skip(stepLine.matches)
}

// readDrawing reads the pearls of either kind of drawing.
func (r *reader) readDrawing(size grid.Size) grid.Puzzle {
	r.skip(isBlank)
	first := r.peek()
	if count(first.text) != (size.Cols-1)*answerPitch+1 {
		rows := r.nextRows(row.isClean)
		if len(rows) < size.Rows && !isBlank(r.peek()) {
			parseRow(r.peek()).check()
		}
		return puzzleOf(rows, size, first.offset)
	}
	rows := []row{answerRow(r.next())}
	for len(rows) < size.Rows && !r.done() {
		r.next() // the lines between two rows
		rows = append(rows, answerRow(r.next()))
	}
	return puzzleOf(rows, size, first.offset)
}

// answerRow reads a row of dots with the loop drawn through them.
func answerRow(line span) row {
	var symbols []byte
	column := 0
	for glyph := range line.locate(strings.SplitSeq(line.text, "")) {
		switch {
		case column%answerPitch != 0:
			if glyph.trim(isSpace).text != "" && !strings.ContainsAny(glyph.text, "─═") {
				refuse(glyph.offset, glyph.quoted()+" stands between two dots of the picture",
					"Keep the picture as it was printed, or give the puzzle as a typed grid.")
			}
		case strings.ContainsAny(glyph.text, "─│┌┐└┘"):
			symbols = append(symbols, '.')
		default:
			dot := parseRow(glyph)
			dot.check()
			symbols = append(symbols, dot.symbols...)
		}
		column++
	}
	return row{span: line, symbols: string(symbols)}
}
