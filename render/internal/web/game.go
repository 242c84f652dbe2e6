package web

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine"
	"pearlbook/render/internal/board"
)

// game is what the script knows of a puzzle. Dots and edges are numbered as player/grid.js says.
type game struct {
	ID    string   `json:"id"`
	Grid  []string `json:"grid"`
	Steps []step   `json:"steps"`
}

// step is one deduction. player/hints.js describes its fields.
type step struct {
	Text    string `json:"text"`
	Focus   []int  `json:"focus"`
	Lines   []int  `json:"lines,omitempty"`
	Crosses []int  `json:"crosses,omitempty"`
	Trail   []int  `json:"trail,omitempty"`
	Without []int  `json:"without,omitempty"`
	Breaks  []int  `json:"breaks,omitempty"`
	LeansOn []int  `json:"leansOn,omitempty"`
}

// puzzleID names a puzzle in the browser's storage. It comes from the pearls alone, so
// progress outlasts a new title or number, and never passes to a puzzle's replacement.
func puzzleID(p engine.Puzzle) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(p.Rows(), "/"))))
}

func (w *writer) game(p engine.Puzzle, steps []engine.Step) game {
	g, n, notes := game{ID: puzzleID(p), Grid: p.Rows()}, numbering(p.Size()), newNotes(p)
	for _, s := range steps {
		out := step{Text: w.Typeset(s.Say(w.Spec.Labels)), Lines: n.edges(s.Lines...), LeansOn: n.edges(notes.usedBy(s)...)}
		out.Crosses = n.edges(notes.take(s)...)
		marks, breaks := board.Trail(s.WhatIf)
		out.Focus, out.Breaks = n.dots(s.Focus), n.dots(breaks)
		out.Trail, out.Without = n.edges(marks.Lines...), n.edges(marks.Crosses...)
		g.Steps = append(g.Steps, out)
	}
	return g
}

type numbering engine.Size

func (n numbering) dot(d engine.Dot) int { return d.Row*n.Cols + d.Col }

func (n numbering) dots(dots []engine.Dot) []int {
	var numbers []int
	for _, d := range dots {
		numbers = append(numbers, n.dot(d))
	}
	return numbers
}

func (n numbering) edges(edges ...engine.Edge) []int {
	var numbers []int
	for _, e := range edges {
		numbers = append(numbers, 2*n.dot(e.From)+e.To.Row-e.From.Row)
	}
	return numbers
}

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
