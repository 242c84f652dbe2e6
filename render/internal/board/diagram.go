// Package board draws a puzzle, with whatever is written on it, as page items.
package board

import "pearlbook/engine"

// Diagram is a board and what is drawn on it. It has no size on paper.
type Diagram struct {
	Puzzle engine.Puzzle
	Loop   []engine.Dot // a finished loop

	Shaded  []engine.Dot // where to look
	Known   Notes        // what was found before, in grey
	Found   Notes        // what the diagram is about, in black
	Suppose Notes        // an assumption and what follows from it, dashed
	Boxed   []engine.Dot // the very spot: of a hint, or where an assumption breaks a rule
}

// Notes are a solver's marks.
type Notes struct{ Lines, Crosses []engine.Edge }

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
	d.follow(*step.WhatIf)
	return d
}

func (d *Diagram) follow(w engine.WhatIf) {
	if w.AsLine {
		d.Suppose.Lines = append(d.Suppose.Lines, w.Edge)
	} else {
		d.Suppose.Crosses = append(d.Suppose.Crosses, w.Edge)
	}
	d.Suppose.Lines = append(d.Suppose.Lines, w.Lines...)
	if len(w.Branches) == 0 {
		d.Boxed = append(d.Boxed, w.End)
	}
	for _, branch := range w.Branches {
		d.follow(branch)
	}
}

// notesOf returns what steps have settled, less the crosses that nobody would
// write: those at a dot which has both its lines.
func notesOf(steps []engine.Step) Notes {
	var notes Notes
	lines := map[engine.Dot]int{}
	for _, step := range steps {
		for _, e := range step.Lines {
			notes.Lines = append(notes.Lines, e)
			lines[e.From]++
			lines[e.To]++
		}
	}
	for _, step := range steps {
		for _, e := range step.Crosses {
			if lines[e.From] < 2 && lines[e.To] < 2 {
				notes.Crosses = append(notes.Crosses, e)
			}
		}
	}
	return notes
}
