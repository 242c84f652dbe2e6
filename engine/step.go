package engine

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/slice"
)

// Step is one deduction of an explained solve.
type Step struct {
	Rule    string     // its name, such as "white-on-wall" or "look-ahead"
	Rung    Difficulty // the rung that the rule belongs to
	Focus   []Dot      // the dots that it is about, the main one first; empty in the zero Step
	Lines   []Edge     // the edges that it settles as lines
	Crosses []Edge     // the edges that it rules out
	WhatIf  *WhatIf    // the refuted assumption of a look-ahead, named or not, or of a fork
	Walk    []Square   // for "in-out", from one side of the edge that it settles round to the other
}

// Square is the space between four dots, which lies inside the loop or outside it.
type Square struct {
	// Corner is its lower right dot. A square along a wall has some dots off the board, and is outside.
	Corner Dot  `json:"corner"`
	Inside bool `json:"inside"`
}

// Closing returns the edge that would close the loop too early, if that is the step's whole argument.
func (s Step) Closing() (edge Edge, ok bool) {
	if s.technique().Grounds != ladder.ClosedPath || len(s.Crosses) == 0 {
		return Edge{}, false
	}
	return s.Crosses[0], true
}

// WhatIf is an assumption, followed until it breaks a rule.
type WhatIf struct {
	Edge     Edge     `json:"edge"`
	AsLine   bool     `json:"as_line"`          // whether Edge is assumed to be a line, or else crossed
	Lines    []Edge   `json:"lines"`            // the other lines that follow and that the break depends on, in order
	Crosses  []Edge   `json:"crosses"`          // likewise the other crosses, but for the spare edges of a dot with two lines
	End      Dot      `json:"end"`              // where a rule breaks or, with Branches, the loose end that forks
	Break    Break    `json:"break,omitempty"`  // empty if there are Branches
	Closing  Edge     `json:"closing,omitzero"` // for an [EarlyLoop], the line from End that would close it, which is not among Lines
	Branches []WhatIf `json:"branches"`         // a fork's two ways on
}

// Break is the way in which a what-if breaks a rule.
type Break string

// The ways to break a rule.
const (
	StrandedLine   Break = "stranded-line"   // a line has no way on
	WhiteDisobeyed Break = "white-disobeyed" // a white pearl's rule cannot be met
	BlackDisobeyed Break = "black-disobeyed" // a black pearl's rule cannot be met
	EarlyLoop      Break = "early-loop"      // the loop closes without some pearl or line
)

var breakNames = []Break{
	ladder.StrandedLine: StrandedLine, ladder.WhiteDisobeyed: WhiteDisobeyed, ladder.BlackDisobeyed: BlackDisobeyed, ladder.EarlyLoop: EarlyLoop,
}

// Length returns the number of lines that a solver must hold in mind: Edge if it is a line,
// Lines, and those of the branches. It is 0 for nil.
func (w *WhatIf) Length() int {
	if w == nil {
		return 0
	}
	lines := len(w.Lines)
	if w.AsLine {
		lines++
	}
	for i := range w.Branches {
		lines += w.Branches[i].Length()
	}
	return lines
}

// Technique is a rule of the explained solve.
type Technique struct {
	Name    string // as in [Step.Rule]
	Rung    Difficulty
	Defines bool   // whether it is the general rule of its rung
	Lesson  string // a small puzzle whose solve uses it, a row to a word; empty for search
}

func techniqueOf(t ladder.Technique) Technique {
	return Technique{t.Name, rungNames[t.Rung], t.Defines, t.Lesson}
}

// Technique returns the technique that the step's Rule names.
func (s Step) Technique() Technique { return techniqueOf(*s.technique()) }

// Techniques returns every rule, from the simplest.
func Techniques() []Technique { return slice.Map(ladder.Techniques, techniqueOf) }

// technique returns the step's row of the table, or the first if no rule has its name.
func (s Step) technique() *ladder.Technique { return &ladder.Techniques[ladder.Rules[s.Rule]] }

// KeyStep returns the index in Steps of the hardest deduction: the one of the highest
// rung, then of the longest what-if, then of the least simple rule. Of equals, it is the first.
// With no steps, it is 0.
func (r Record) KeyStep() int {
	key, most := 0, [3]int{}
	for i := range r.Steps {
		rule := ladder.Rules[r.Steps[i].Rule]
		if hardness := [3]int{int(rule.Rung()), r.Steps[i].WhatIf.Length(), int(rule)}; slices.Compare(hardness[:], most[:]) > 0 {
			key, most = i, hardness
		}
	}
	return key
}

// Stalls returns, in order, the indexes in Steps at which a solver is likely to be stuck: the
// steps above medium or, if there are none, the uses of the least simple rule. [Record.KeyStep] is among them.
func (r Record) Stalls() []int {
	if len(r.Steps) == 0 {
		return nil
	}
	key := r.Steps[r.KeyStep()].Rule
	var stalls []int
	for i, step := range r.Steps {
		if step.Rule == key || step.Rung != Easy && step.Rung != Medium {
			stalls = append(stalls, i)
		}
	}
	return stalls
}

// newStep shares no memory between steps, so that keeping one does not keep the others.
func newStep(answer grid.Loop, s *ladder.Step) Step {
	step := Step{
		Rule: ladder.Techniques[s.Rule].Name, Rung: rungNames[s.Rule.Rung()],
		Focus: converted(s.Focus(), newDot), Lines: converted(s.Lines, newEdge), Crosses: converted(s.Crosses, newEdge),
	}
	if s.WhatIf != nil {
		step.WhatIf = new(newWhatIf(*s.WhatIf))
	}
	for _, corner := range converted(s.Walk, newDot) {
		step.Walk = append(step.Walk, Square{corner, encloses(answer, corner)})
	}
	return step
}

// encloses counts the lines between the left wall and the square that has a lower right corner.
func encloses(loop grid.Loop, corner Dot) (inside bool) {
	for col := 0; col < corner.Col && corner.Row < loop.Rows; col++ {
		inside = inside != (loop.Exits[corner.Row*loop.Cols+col]&grid.Up != 0)
	}
	return inside
}

func newWhatIf(w ladder.WhatIf) WhatIf {
	following := w.Lines[slices.Index(w.Lines, w.Edge)+1:]
	whatIf := WhatIf{
		Edge: newEdge(w.Edge), AsLine: w.AsLine, Lines: converted(following, newEdge), Crosses: converted(w.Crosses, newEdge),
		End: newDot(w.End), Break: breakNames[w.Break], Branches: converted(w.Branches, newWhatIf),
	}
	if w.Break == ladder.EarlyLoop {
		whatIf.Closing = newEdge(w.Closing)
	}
	return whatIf
}

func newEdge(e ladder.Edge) Edge { return Edge{newDot(e.From), newDot(e.To())} }

func newDot(d ladder.Dot) Dot {
	row, col := d.Place()
	return Dot{row, col}
}

// converted is like slice.Map, but gives nil for an empty list.
func converted[From, To any](list []From, convert func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	return slice.Map(list, convert)
}
