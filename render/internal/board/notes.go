package board

import (
	"slices"

	"pearlbook/engine"
)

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
