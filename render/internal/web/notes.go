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
	for _, e := range s.Grounds(n.puzzle) {
		if n.crossed[e] && !n.isObvious(e) {
			used = append(used, e)
		}
	}
	return used
}
