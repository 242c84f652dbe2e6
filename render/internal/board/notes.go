package board

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/internal/teach"
)

// Tally counts the lines at each dot.
type Tally = teach.Tally

// Trail returns the marks of a what-if, if there is one, and the dots where it breaks a rule.
func Trail(whatIf *engine.WhatIf) (marks teach.Notes, breaks []engine.Dot) {
	if whatIf == nil {
		return teach.Notes{}, nil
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
