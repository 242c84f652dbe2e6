// Package board draws a puzzle, with whatever is written on it, as page items.
package board

import (
	"slices"

	"pearlbook/engine"
)

// Diagram is a board and what is drawn on it. It has no size on paper.
type Diagram struct {
	Puzzle engine.Puzzle
	Loop   []engine.Dot // a finished loop

	Shaded  []engine.Dot // where to look
	Known   Notes        // what was found before, in grey
	Found   Notes        // what the diagram is about, in black
	Suppose Notes        // an assumption and what follows from it, dashed
	Boxed   []engine.Dot // the place of a hint, or where an assumption breaks a rule
}

// Answer returns a solved puzzle with its loop.
func Answer(r engine.Record) Diagram {
	return Diagram{Puzzle: r.Puzzle, Loop: r.Loops[0].Path()}
}

// Hint returns a puzzle with the place of a step shaded. It shows no line.
func Hint(p engine.Puzzle, step engine.Step) Diagram {
	d, size, centre := Diagram{Puzzle: p}, p.Size(), step.Focus[0]
	d.Boxed = []engine.Dot{centre}
	for row := max(centre.Row-1, 0); row <= min(centre.Row+1, size.Rows-1); row++ {
		for col := max(centre.Col-1, 0); col <= min(centre.Col+1, size.Cols-1); col++ {
			d.Shaded = append(d.Shaded, engine.Dot{Row: row, Col: col})
		}
	}
	return d
}

// Moment returns an explained solve as it stands at one of its steps. A what-if is
// shown by its trail, without the conclusion, which would lie on top of it.
func Moment(r engine.Record, index int) Diagram {
	step := r.Steps[index]
	d := Diagram{Puzzle: r.Puzzle, Known: notesOf(r.Steps[:index])}
	if step.WhatIf == nil {
		d.Shaded, d.Found = step.Focus, Notes{step.Lines, step.Crosses}
		return d
	}
	d.Shaded = []engine.Dot{step.WhatIf.Edge.From, step.WhatIf.Edge.To}
	d.Suppose, d.Boxed = Trail(step.WhatIf)
	return d
}

// Corners returns the dots at which a loop turns.
func Corners(path []engine.Dot) []engine.Dot {
	var turns []engine.Dot
	for i, dot := range path {
		before, after := path[(i+len(path)-1)%len(path)], path[(i+1)%len(path)]
		if before.Row != after.Row && before.Col != after.Col {
			turns = append(turns, dot)
		}
	}
	return turns
}

// Pearls returns the dots that hold a pearl of one colour, in reading order.
func Pearls(p engine.Puzzle, colour engine.Pearl) []engine.Dot {
	var dots []engine.Dot
	for row := range p.Size().Rows {
		for col := range p.Size().Cols {
			if dot := (engine.Dot{Row: row, Col: col}); p.At(dot) == colour {
				dots = append(dots, dot)
			}
		}
	}
	return dots
}

// Pips shows a difficulty as a row of little pearls, of which one is filled (true) for each rung.
// The row ends at expert, unless the puzzle lies beyond that.
func Pips(d engine.Difficulty) []bool {
	ladder := engine.Difficulties()
	rung := slices.Index(ladder, d)
	pips := make([]bool, max(rung, slices.Index(ladder, engine.Expert))+1)
	for i := range rung + 1 {
		pips[i] = true
	}
	return pips
}

// Notes are a solver's marks.
type Notes struct{ Lines, Crosses []engine.Edge }

// Trail returns the marks of a what-if, if there is one, and the dots where it breaks a rule.
func Trail(whatIf *engine.WhatIf) (marks Notes, breaks []engine.Dot) {
	if whatIf == nil {
		return Notes{}, nil
	}
	for _, w := range slices.Concat([]engine.WhatIf{*whatIf}, whatIf.Branches) {
		if w.AsLine {
			marks.Lines = append(marks.Lines, w.Edge)
		} else {
			marks.Crosses = append(marks.Crosses, w.Edge)
		}
		marks.Lines = append(marks.Lines, w.Lines...)
		if len(w.Branches) == 0 {
			breaks = append(breaks, w.End)
		}
	}
	return marks, breaks
}

// Tally counts the lines at each dot.
type Tally map[engine.Dot]int

// Add counts some lines.
func (t Tally) Add(lines []engine.Edge) {
	for _, e := range lines {
		t[e.From]++
		t[e.To]++
	}
}

// Obvious reports whether nobody would write a cross, since it is at a dot that has both its lines.
func (t Tally) Obvious(cross engine.Edge) bool { return t[cross.From] == 2 || t[cross.To] == 2 }

// notesOf returns what steps have settled, less the obvious crosses.
func notesOf(steps []engine.Step) Notes {
	var notes Notes
	for _, step := range steps {
		notes.Lines, notes.Crosses = append(notes.Lines, step.Lines...), append(notes.Crosses, step.Crosses...)
	}
	tally := Tally{}
	tally.Add(notes.Lines)
	notes.Crosses = slices.DeleteFunc(notes.Crosses, tally.Obvious)
	return notes
}
