package ladder

// Edge is two neighbouring dots, by number, the lesser first.
type Edge [2]int

// Step is one deduction. Its crosses include the spare edges of dots that it gives two lines.
type Step struct {
	Rule           Rule
	Focus          []int
	Lines, Crosses []Edge
	WhatIf         *WhatIf
}

// WhatIf is an assumption and the lines by which it breaks a rule.
type WhatIf struct {
	Edge       Edge
	AsLine     bool
	Lines      []Edge // besides Edge
	End        int    // where the rule breaks, or the loose end that forks
	ClosesLoop bool   // whether the loop would close too early
	Branches   []WhatIf
}

func (b *board) publicEdge(e edge) Edge {
	e = e.forward()
	return Edge{b.number(e.from), b.number(e.to())}
}

// step describes a move whose events follow a mark.
func (b *board) step(m move, start mark, whatIf *WhatIf) Step {
	step := Step{Rule: m.rule, WhatIf: whatIf}
	for _, at := range m.focus {
		if at != nowhere {
			step.Focus = append(step.Focus, b.number(at))
		}
	}
	for _, e := range b.since(start) {
		if e.isLine() {
			step.Lines = append(step.Lines, b.publicEdge(e.edge()))
		} else if e.isEdge() {
			step.Crosses = append(step.Crosses, b.publicEdge(e.edge()))
		}
	}
	return step
}

func (b *board) whatIf(e edge, asLine bool, t proof) WhatIf {
	w := WhatIf{Edge: b.publicEdge(e), AsLine: asLine, End: b.number(t.end), ClosesLoop: t.closesLoop}
	for _, line := range t.lines {
		if public := b.publicEdge(line); public != w.Edge {
			w.Lines = append(w.Lines, public)
		}
	}
	return w
}
