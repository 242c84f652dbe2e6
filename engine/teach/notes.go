// Package teach picks the moments of a solve that a reader is shown: each puzzle's hints,
// and the fixed positions of the worked example and the lessons.
package teach

import (
	"math/bits"
	"slices"

	"pearlbook/engine"
	"pearlbook/engine/internal/grid"
)

// Notes are a solver's marks.
type Notes struct{ Lines, Crosses []engine.Edge }

// NotesOf returns what some steps of a puzzle have settled, less the obvious crosses.
func NotesOf(p engine.Puzzle, steps []engine.Step) (notes Notes) {
	for i := range steps {
		notes.Lines, notes.Crosses = append(notes.Lines, steps[i].Lines...), append(notes.Crosses, steps[i].Crosses...)
	}
	notes.Crosses = slices.DeleteFunc(notes.Crosses, newLines(p.Size(), notes.Lines).makeObvious)
	return notes
}

func appendOnly(kept, edges []engine.Edge, keep func(engine.Edge) bool) []engine.Edge {
	for _, e := range edges {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// lines are the known ones, by the dots that they leave.
type lines struct{ grid.Loop }

func newLines(size engine.Size, edges []engine.Edge) lines {
	l := lines{grid.NewLoop(grid.Size(size))}
	l.draw(edges)
	return l
}

func (l lines) draw(edges []engine.Edge) {
	for _, e := range edges {
		if e.From.Row == e.To.Row {
			l.Draw(l.number(e.From), grid.Right)
		} else {
			l.Draw(l.number(e.From), grid.Down)
		}
	}
}

func (l lines) number(d engine.Dot) int { return d.Row*l.Cols + d.Col }
func (l lines) count(d engine.Dot) int  { return bits.OnesCount8(uint8(l.Exits[l.number(d)])) }

// touch reports whether an edge has an end with so many lines.
func (l lines) touch(e engine.Edge, count int) bool {
	return l.count(e.From) == count || l.count(e.To) == count
}

// makeObvious reports whether nobody would write a cross, since it is at a dot that has both its lines.
func (l lines) makeObvious(cross engine.Edge) bool { return l.touch(cross, 2) }

// pathFrom follows the lines from a loose end to the other end. From any other dot it goes nowhere.
func (l lines) pathFrom(end engine.Dot) []engine.Dot {
	path, dot := []engine.Dot{end}, l.number(end)
	for heading := l.Exits[dot]; bits.OnesCount8(uint8(heading)) == 1; heading = l.Exits[dot] &^ heading.Opposite() {
		dot += l.Stride(heading)
		path = append(path, engine.Dot{Row: dot / l.Cols, Col: dot % l.Cols})
	}
	return path
}
