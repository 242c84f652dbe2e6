package ladder_test

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/slice"
)

// The plain ladder knows dots by their numbers, so it is shown steps in those terms.
type (
	edge   [2]int
	square struct{ Row, Col int }

	numbered struct {
		Rule           ladder.Rule
		Focus          []int
		Lines, Crosses []edge
		WhatIf         *whatIf
		Walk           []square
	}

	whatIf struct {
		Edge, Closing  edge
		AsLine         bool
		Lines, Crosses []edge // besides Edge
		End            int
		Break          ladder.Break
		Branches       []whatIf
	}
)

func number(size grid.Size, s *ladder.Step) numbered {
	dotOf := func(d ladder.Dot) int { row, col := d.Place(); return row*size.Cols + col }
	squareOf := func(d ladder.Dot) square { row, col := d.Place(); return square{row, col} }
	edgeOf := func(e ladder.Edge) edge { return edge{dotOf(e.From), dotOf(e.To())} }
	var whatIfOf func(ladder.WhatIf) whatIf
	whatIfOf = func(w ladder.WhatIf) whatIf {
		lines, crosses := slice.Map(w.Lines[slices.Index(w.Lines, w.Edge)+1:], edgeOf), slice.Map(w.Crosses, edgeOf)
		return whatIf{edgeOf(w.Edge), edgeOf(w.Closing), w.AsLine, lines, crosses, dotOf(w.End), w.Break, slice.Map(w.Branches, whatIfOf)}
	}
	step := numbered{Rule: s.Rule, Focus: slice.Map(s.Focus(), dotOf), Lines: slice.Map(s.Lines, edgeOf), Crosses: slice.Map(s.Crosses, edgeOf)}
	if s.WhatIf != nil {
		step.WhatIf = new(whatIfOf(*s.WhatIf))
	}
	if s.Walk != nil {
		step.Walk = slice.Map(s.Walk, squareOf)
	}
	return step
}
