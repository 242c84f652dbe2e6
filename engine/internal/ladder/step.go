package ladder

// Rule names a kind of step. The rules are in order of simplicity.
type Rule uint8

// The rules.
const (
	WhiteOnWall    Rule = iota // runs along the wall
	BlackByWall                // has no room for an arm towards the wall
	AdjacentBlacks             // point away from each other
	ThreeWhites                // are each crossed sideways
	WhiteThrough               // a line goes straight through a white pearl
	BlackArm                   // an arm is two edges long, and has no twin opposite
	OnlyWay                    // a loose end with one open edge
	DeadEnd                    // a dot with one open edge is left out
	WhiteBlocked               // one axis is crossed, so it takes the other
	BlackBlocked               // one arm cannot run straight, so it takes the opposite
	WhiteTurn                  // no turn on one side, so a turn on the other
	WhiteNoTurn                // no turn on either side of one axis, so it takes the other
	ClosesEarly                // the loop rule
	DiagonalWhites             // the look-ahead that turns a black away from two diagonal whites
	LookAhead
	Fork
	Search
)

// Rung returns the rung that a rule belongs to.
func (r Rule) Rung() Rung {
	switch r {
	case ClosesEarly:
		return Medium
	case DiagonalWhites, LookAhead:
		return Hard
	case Fork:
		return Expert
	case Search:
		return Beyond
	}
	return Easy
}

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
	Edge     Edge
	AsLine   bool
	Lines    []Edge // besides Edge
	End      int    // where the rule breaks, or the loose end that forks
	Shuts    bool   // whether the loop would close too early
	Branches []WhatIf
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

func (b *board) whatIf(e edge, asLine bool, t trail) WhatIf {
	w := WhatIf{Edge: b.publicEdge(e), AsLine: asLine, End: b.number(t.end), Shuts: t.shuts}
	for _, line := range t.lines {
		if public := b.publicEdge(line); public != w.Edge {
			w.Lines = append(w.Lines, public)
		}
	}
	return w
}
