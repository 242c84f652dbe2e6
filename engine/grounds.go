package engine

import (
	"slices"

	"pearlbook/engine/internal/ladder"
)

// Grounds returns the edges of a puzzle at which an earlier cross could matter to one of its steps,
// each once. A solver who writes no crosses needs to be told of those before the step makes sense.
func (s Step) Grounds(p Puzzle) []Edge {
	var grounds []Edge
	for _, e := range s.possibleGrounds(p) {
		if p.Size().holds(e.From) && p.Size().holds(e.To) && !slices.Contains(grounds, e) {
			grounds = append(grounds, e)
		}
	}
	return grounds
}

// possibleGrounds may repeat an edge, and may leave the board.
func (s Step) possibleGrounds(p Puzzle) []Edge {
	if len(s.Focus) == 0 {
		return nil
	}
	switch s.technique().Grounds {
	case ladder.NoCrosses:
		return nil
	case ladder.OwnCrosses:
		return s.Focus[0].edges()
	case ladder.ParallelCrosses:
		return slices.DeleteFunc(p.coveredBy(s.Focus[0]), func(e Edge) bool { return len(s.Lines) > 0 && !e.parallel(s.Lines[0]) })
	}
	var edges []Edge
	for _, d := range slices.Concat(s.Focus, s.WhatIf.dots()) {
		edges = append(edges, p.coveredBy(d)...)
	}
	return edges
}

// dots returns the dots that a what-if, if there is one, and its branches touch.
func (w *WhatIf) dots() []Dot {
	if w == nil {
		return nil
	}
	dots := []Dot{w.End, w.Edge.From, w.Edge.To}
	for _, e := range slices.Concat(w.Lines, w.Crosses) {
		dots = append(dots, e.From, e.To)
	}
	for i := range w.Branches {
		dots = append(dots, w.Branches[i].dots()...)
	}
	return dots
}

// coveredBy returns the edges that the rule of a dot covers: its own, and at its
// neighbours the straights for a black pearl or the turns for a white one.
func (p Puzzle) coveredBy(d Dot) []Edge {
	edges, pearl := d.edges(), p.At(d)
	if pearl == NoPearl {
		return edges
	}
	for _, arm := range d.edges() {
		for _, e := range slices.Concat(arm.From.edges(), arm.To.edges()) {
			if e.parallel(arm) == (pearl == Black) {
				edges = append(edges, e)
			}
		}
	}
	return edges
}

func (e Edge) parallel(other Edge) bool {
	return (e.From.Row == e.To.Row) == (other.From.Row == other.To.Row)
}

// edges returns a dot's four edges, even those that would leave the board.
func (d Dot) edges() []Edge {
	at := func(down, right int) Dot { return Dot{d.Row + down, d.Col + right} }
	return []Edge{{at(-1, 0), d}, {at(0, -1), d}, {d, at(0, 1)}, {d, at(1, 0)}}
}
