package engine

import (
	"cmp"
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// Step is one deduction of an explained solve.
type Step struct {
	Rule    string     // its name, such as "white-on-wall" or "look-ahead"
	Rung    Difficulty // the rung that the rule belongs to
	Focus   []Dot      // the dots that it is about, the main one first; empty only in the zero Step
	Lines   []Edge     // the edges that it settles as lines
	Crosses []Edge     // the edges that it rules out
	WhatIf  *WhatIf    // the refuted assumption of a look-ahead or fork

	text string // the sentence of a step that was read from JSON with no focus to word it from
}

// WhatIf is an assumption, followed until it breaks a rule.
type WhatIf struct {
	Edge     Edge
	AsLine   bool     // whether Edge is assumed to be a line, or else crossed
	Lines    []Edge   // the other lines that follow and that the break depends on, in order
	End      Dot      // where a rule breaks or, with Branches, the loose end that forks
	Branches []WhatIf // a fork's two ways on

	breach breach
}

// A breach is the way in which a what-if breaks a rule.
type breach uint8

const (
	lineStranded breach = iota
	loopTooShort
	whiteDisobeyed
	blackDisobeyed
)

// rule returns the step's place in the order of simplicity, or 0 if no rule has its name.
func (s Step) rule() ladder.Rule {
	rule, _ := ladder.RuleNamed(s.Rule)
	return rule
}

func (s Step) technique() *ladder.Technique { return &ladder.Techniques[s.rule()] }

// KeyStep returns the index in Steps of the hardest deduction: the one of the highest
// rung, then of the longest what-if, then of the least simple rule. Of equals, it is the first.
// With no steps, it is 0.
func (r Record) KeyStep() int {
	key := 0
	for i, step := range r.Steps {
		best := r.Steps[key]
		if cmp.Or(
			slices.Index(rungNames, step.Rung)-slices.Index(rungNames, best.Rung),
			step.WhatIf.length()-best.WhatIf.length(),
			cmp.Compare(step.rule(), best.rule()),
		) > 0 {
			key = i
		}
	}
	return key
}

// length returns the number of lines that a solver must hold in mind.
func (w *WhatIf) length() int {
	if w == nil {
		return 0
	}
	lines := len(w.Lines)
	if w.AsLine {
		lines++
	}
	for i := range w.Branches {
		lines += w.Branches[i].length()
	}
	return lines
}

func newStep(p grid.Puzzle, s ladder.Step) Step {
	step := Step{
		Rule:    ladder.Techniques[s.Rule].Name,
		Rung:    rungNames[s.Rule.Rung()],
		Focus:   dotsAt(p.Size, s.Focus),
		Lines:   edgesAt(p.Size, s.Lines),
		Crosses: edgesAt(p.Size, s.Crosses),
	}
	if s.WhatIf != nil {
		step.WhatIf = new(newWhatIf(p, *s.WhatIf))
	}
	return step
}

func newWhatIf(p grid.Puzzle, w ladder.WhatIf) WhatIf {
	whatIf := WhatIf{
		Edge: edgeAt(p.Size, w.Edge), AsLine: w.AsLine, Lines: edgesAt(p.Size, w.Lines), End: dotAt(p.Size, w.End),
	}
	switch {
	case w.ClosesLoop:
		whatIf.breach = loopTooShort
	case p.Pearls[w.End] == grid.White:
		whatIf.breach = whiteDisobeyed
	case p.Pearls[w.End] == grid.Black:
		whatIf.breach = blackDisobeyed
	}
	for _, branch := range w.Branches {
		whatIf.Branches = append(whatIf.Branches, newWhatIf(p, branch))
	}
	return whatIf
}

func edgeAt(size grid.Size, e ladder.Edge) Edge { return Edge{dotAt(size, e[0]), dotAt(size, e[1])} }

func edgesAt(size grid.Size, numbered []ladder.Edge) []Edge {
	var edges []Edge
	for _, e := range numbered {
		edges = append(edges, edgeAt(size, e))
	}
	return edges
}
