package web

import (
	"slices"

	"pearlbook/engine"
)

// notes follows an explained solve as a player would write it down, in order to tell
// which earlier crosses a step needs. Players leave crosses out, so a hint has to
// account for those before its own reasoning makes sense.
type notes struct {
	puzzle  engine.Puzzle
	lines   map[engine.Dot]int
	crossed map[engine.Edge]bool
}

func newNotes(p engine.Puzzle) *notes {
	return &notes{puzzle: p, lines: map[engine.Dot]int{}, crossed: map[engine.Edge]bool{}}
}

// take makes a step, and returns those of its crosses that are worth writing.
func (n *notes) take(s engine.Step) []engine.Edge {
	for _, e := range s.Lines {
		n.lines[e.From]++
		n.lines[e.To]++
	}
	for _, e := range s.Crosses {
		n.crossed[e] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Crosses), n.isObvious)
}

// isObvious reports whether an edge touches a dot that has both its lines.
func (n *notes) isObvious(e engine.Edge) bool { return n.lines[e.From] == 2 || n.lines[e.To] == 2 }

// usedBy returns the crosses so far that lie where the next step looks, less the obvious ones.
func (n *notes) usedBy(s engine.Step) []engine.Edge {
	var used []engine.Edge
	for _, e := range n.readBy(s) {
		if n.crossed[e] && !n.isObvious(e) && !slices.Contains(used, e) {
			used = append(used, e)
		}
	}
	return used
}

// readBy returns the edges at which a cross could matter to a step.
func (n *notes) readBy(s engine.Step) []engine.Edge {
	switch s.Rule {
	case "white-on-wall", "black-by-wall", "adjacent-blacks", "three-whites", "diagonal-whites",
		"white-through", "black-arm", "closes-early", "search":
		return nil // these follow from pearls and lines alone
	case "white-blocked":
		return edgesAt(s.Focus[0])
	case "black-blocked", "white-no-turn":
		// Only what is parallel to the new line can have shut the other way.
		return slices.DeleteFunc(n.governedBy(s.Focus[0]), func(e engine.Edge) bool {
			return len(s.Lines) > 0 && isAcross(e) != isAcross(s.Lines[0])
		})
	}
	dots := slices.Clone(s.Focus)
	for _, try := range tries(s.WhatIf) {
		dots = append(dots, try.End, try.Edge.From, try.Edge.To)
		for _, e := range try.Lines {
			dots = append(dots, e.From, e.To)
		}
	}
	var edges []engine.Edge
	for _, d := range dots {
		edges = append(edges, n.governedBy(d)...)
	}
	return edges
}

// governedBy returns the edges that the rule of a dot speaks of: its own, and at its
// neighbours the straights for a black pearl or the turns for a white one.
func (n *notes) governedBy(d engine.Dot) []engine.Edge {
	edges, pearl := edgesAt(d), n.puzzle.At(d)
	if pearl == engine.NoPearl {
		return edges
	}
	for _, arm := range edgesAt(d) {
		for _, e := range slices.Concat(edgesAt(arm.From), edgesAt(arm.To)) {
			if straight := isAcross(e) == isAcross(arm); straight == (pearl == engine.Black) {
				edges = append(edges, e)
			}
		}
	}
	return edges
}

func isAcross(e engine.Edge) bool { return e.From.Row == e.To.Row }

// edgesAt returns a dot's four edges, even those that would leave the board.
func edgesAt(d engine.Dot) []engine.Edge {
	at := func(down, right int) engine.Dot { return engine.Dot{Row: d.Row + down, Col: d.Col + right} }
	return []engine.Edge{{From: at(-1, 0), To: d}, {From: at(0, -1), To: d}, {From: d, To: at(0, 1)}, {From: d, To: at(1, 0)}}
}
