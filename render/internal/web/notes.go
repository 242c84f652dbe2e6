package web

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/render/internal/board"
)

// notes follows an explained solve as a player would write it down, in order to tell
// which earlier crosses a step needs. Players leave crosses out, so a hint has to
// account for those before its own reasoning makes sense.
type notes struct {
	puzzle  engine.Puzzle
	lines   board.Tally
	crossed map[engine.Edge]bool
}

func newNotes(p engine.Puzzle) *notes {
	return &notes{puzzle: p, lines: board.Tally{}, crossed: map[engine.Edge]bool{}}
}

// take makes a step, and returns those of its crosses that are worth writing.
func (n *notes) take(s engine.Step) []engine.Edge {
	n.lines.Add(s.Lines)
	for _, e := range s.Crosses {
		n.crossed[e] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Crosses), n.lines.Obvious)
}

// usedBy returns the crosses so far that lie where the next step looks, less the obvious ones.
func (n *notes) usedBy(s engine.Step) []engine.Edge {
	var used []engine.Edge
	for _, e := range s.Grounds(n.puzzle) {
		if n.crossed[e] && !n.lines.Obvious(e) {
			used = append(used, e)
		}
	}
	return used
}
