package teach

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// Hint is a stall of an explained solve, with the part of the board that a reader is shown.
// A reader's hint is a run of these, which ends with one that pays.
type Hint struct {
	Step int    `json:"step"` // its place in the explained solve, from 1
	Rule string `json:"rule"`
	Run  int    `json:"run"` // which of the puzzle's runs it belongs to, from 1

	Deduction engine.Step `json:"-"`
	Window    Window      `json:"-"`
	// Known holds the earlier lines that touch the window, and the earlier crosses there that the deduction may need.
	Known Notes `json:"-"`

	joined  []Ends
	isDry   bool // it wins so little that its run goes on to the next stall
	rank    int  // a book with more hints than this for a puzzle shows it
	isUsual bool // whether a book that gives no number shows it
}

// A Quota says how many runs of hints a puzzle gets. The zero Quota gives none.
type Quota struct {
	Usual bool // from the first stall and, from hard up, from the hardest
	Most  int  // up to so many, of which the others are given only to a puzzle that has fewer steps so far
}

// Union returns the quota that gives the hints of both.
func (q Quota) Union(other Quota) Quota {
	return Quota{q.Usual || other.Usual, max(q.Most, other.Most)}
}

func (q Quota) gives(h *Hint) bool { return q.Usual && h.isUsual || h.rank < q.Most }

// Runs returns those of a puzzle's hints that are within the quota, run by run.
func (q Quota) Runs(hints []Hint) (runs [][]*Hint) {
	goesOn := false
	for i := range hints {
		if h := &hints[i]; q.gives(h) {
			if !goesOn {
				runs = append(runs, nil)
			}
			runs[len(runs)-1], goesOn = append(runs[len(runs)-1], h), h.isDry
		}
	}
	return runs
}

// Hints returns those of an explained puzzle, in solving order. One run starts at the first
// stall, and each further one at the hardest stall that is left.
func Hints(r engine.Record, quota Quota) []Hint {
	stalls := r.Stalls()
	var hints []Hint
	left, key := slices.Clone(stalls), hardest(r.Steps, stalls)
	for run, start := 0, 0; len(left) > 0; run, start = run+1, hardest(r.Steps, left) {
		// Below hard the stalls are all of one rule, so that the key step is the first.
		h := Hint{rank: len(hints), isUsual: run == 0 || left[start] == stalls[key], isDry: true}
		if h.isUsual {
			h.rank = run
		}
		if !quota.gives(&h) {
			break
		}
		for at := slices.Index(stalls, left[start]); h.isDry && slices.Contains(left, stalls[at]); at++ {
			h.isDry = at+1 < len(stalls) && isDry(r.Steps[stalls[at]:stalls[at+1]])
			hints, left = append(hints, h.at(r, stalls[at])), slices.Delete(left, start, start+1)
		}
	}
	slices.SortFunc(hints, func(a, b Hint) int { return a.Step - b.Step })
	for i, run := range quota.Runs(hints) {
		for _, h := range run {
			h.Run = i + 1
		}
	}
	return hints
}

// isDry reports whether the steps from one stall to the next draw too few lines to get a reader moving.
// Below hard none is, since the next stall needs only the rule that this one has just shown.
func isDry(steps []engine.Step) bool {
	const mostLines = 2
	if rung := steps[0].Rung; rung == engine.Easy || rung == engine.Medium {
		return false
	}
	lines := 0
	for _, step := range steps {
		lines += len(step.Lines)
	}
	return lines <= mostLines
}

// hardest returns the place among some indexes of the one with the hardest step.
func hardest(steps []engine.Step, indexes []int) int {
	some := engine.Record{Steps: slice.Map(indexes, func(i int) engine.Step { return steps[i] })}
	return some.KeyStep()
}

// at returns the hint for a step, with the window that shows most of what the step needs.
func (h Hint) at(r engine.Record, index int) Hint {
	step, before := r.Steps[index], r.Steps[:index]
	h.Step, h.Rule, h.Deduction = index+1, step.Rule, step
	drawn := newLines(r.Puzzle.Size(), nil)
	for i := range before {
		drawn.draw(before[i].Lines)
	}
	paths, grounds := closedPaths(drawn, step), step.Grounds(r.Puzzle)
	needed, helpful := slices.Clone(watched(step)), dotsOf(slices.Concat(grounds, step.Lines))
	for _, path := range paths {
		needed = append(needed, path[0], path[len(path)-1])
	}
	h.Window = windowFor(r.Puzzle.Size(), edgeOf(step), needed, helpful)
	isNeeded := func(cross engine.Edge) bool {
		return h.Window.Touches(cross) && !drawn.makeObvious(cross) && slices.Contains(grounds, cross)
	}
	for i := range before {
		h.Known.Lines = appendOnly(h.Known.Lines, before[i].Lines, h.Window.Touches)
		h.Known.Crosses = appendOnly(h.Known.Crosses, before[i].Crosses, isNeeded)
	}
	for _, path := range paths {
		if ends := (Ends{path[0], path[len(path)-1]}); h.Window.count(ends[:]) == len(ends) && h.Window.count(path) < len(path) {
			h.joined = append(h.joined, ends)
		}
	}
	return h
}

// Diagram returns a hint's window. It shows no line that is still to be found.
func (h Hint) Diagram(p engine.Puzzle) Diagram {
	step := h.Deduction
	d := Diagram{Puzzle: p, Window: h.Window, Known: h.Known, Asked: []engine.Edge{edgeOf(step)}, Joined: h.joined}
	if step.Walk == nil {
		d.Shaded = watched(step)
	} else {
		d.Walk = step.Walk[1 : len(step.Walk)-1] // the sides of its ends are for the reader to find
	}
	return d
}

// watched returns the dots that a pattern is about, and where a what-if forks or breaks a rule. A pattern that closes a loop needs no such place.
func watched(step engine.Step) []engine.Dot {
	switch w := step.WhatIf; {
	case w != nil && step.Technique().Defines:
		return []engine.Dot{w.End}
	case w != nil && w.Break != engine.EarlyLoop && !slices.Contains(step.Focus, w.End):
		return append(slices.Clone(step.Focus), w.End)
	}
	return step.Focus
}

// edgeOf returns the edge that a step is about.
func edgeOf(step engine.Step) engine.Edge {
	if step.WhatIf != nil {
		return step.WhatIf.Edge
	}
	return slices.Concat(step.Lines, step.Crosses)[0]
}

func dotsOf(edges []engine.Edge) (dots []engine.Dot) {
	for _, e := range edges {
		dots = append(dots, e.From, e.To)
	}
	return dots
}
