package ladder

import "pearlbook/engine/internal/grid"

// Step is one deduction. Its crosses include the spare edges of dots that it gives two lines.
type Step struct {
	Rule           Rule
	Lines, Crosses []Edge
	WhatIf         *WhatIf
	Walk           []Dot // the squares from one side of the edge that it decides round to the other

	focus focus
	scope verdict // for an easy rule: the part of each focus dot's verdict that it explains
	edge  Edge    // for any other rule: the edge that it decides
}

// A focus is padded with nowhere.
type focus [4]Dot

// Focus returns the dots that the step is about, the main one first.
func (s *Step) Focus() []Dot {
	dots := s.focus[:]
	for dots[len(dots)-1] == nowhere {
		dots = dots[:len(dots)-1]
	}
	return dots
}

func edgeStep(rule Rule, e Edge) Step { return Step{Rule: rule, focus: focus{e.From, e.To()}, edge: e} }

// WhatIf is an assumption, with only the lines and crosses that its contradiction depends on.
type WhatIf struct {
	Edge     Edge
	AsLine   bool
	Lines    []Edge // in the order drawn, from Edge if that is a line
	Crosses  []Edge // likewise, but for Edge and the spare edges of dots with two lines
	End      Dot    // where the rule breaks, or the loose end that forks
	Break    Break
	Closing  Edge     // the line that would close an EarlyLoop
	Branches []WhatIf // a fork's two ways on

	ringHasEdge bool  // whether the early loop runs along Edge
	events      int32 // lines, crosses and denials
}

// Break is the way in which a what-if breaks a rule.
type Break uint8

// The ways to break a rule. The trunk of a fork breaks none.
const (
	NoBreak Break = iota
	StrandedLine
	WhiteDisobeyed
	BlackDisobeyed
	EarlyLoop
)

// breakAt gives, by its pearl, the break of a dot that has no shape left.
var breakAt = [...]Break{grid.None: StrandedLine, grid.White: WhiteDisobeyed, grid.Black: BlackDisobeyed}

// A cost orders what-ifs: by their lines, then by all their events. It is 0 only for no what-if.
type cost int32

const (
	costPerLine cost = 1 << 12
	// mostForEvents keeps the events of a fork and its branches from adding up to a line.
	mostForEvents = costPerLine / 4
)

func (c cost) lines() int { return int(c / costPerLine) }

func (w *WhatIf) cost() cost {
	if w == nil {
		return 0
	}
	total := cost(len(w.Lines))*costPerLine + min(cost(w.events)+1, mostForEvents)
	for i := range w.Branches {
		total += w.Branches[i].cost()
	}
	return total
}
