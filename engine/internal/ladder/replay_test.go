package ladder_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

func (b *plain) fact(e edge, line bool) fact {
	if e[1]-e[0] == b.Cols {
		return fact{e[0], grid.Down, line}
	}
	return fact{e[0], grid.Right, line}
}

func (b *plain) knows(f fact) bool {
	if f.line {
		return b.lines[f.dot]&f.direction != 0
	}
	return b.crosses[f.dot]&f.direction != 0
}

func (b *plain) claims(step numbered) (facts []fact) {
	for i, e := range slices.Concat(step.Lines, step.Crosses) {
		facts = append(facts, b.fact(e, i < len(step.Lines)))
	}
	return facts
}

// canAdvance reports whether a rung, with no limit on reach, can decide any edge.
func (b *plain) canAdvance(rung ladder.Rung) bool {
	if rung >= ladder.Hard {
		return slices.ContainsFunc(b.assumptions(), func(f fact) bool {
			return b.refutes(f, ladder.Level{Rung: rung, Reach: ladder.Unlimited})
		})
	}
	after := b.clone()
	after.settle(rung)
	return len(after.assumptions()) < len(b.assumptions())
}

// showing returns a copy of the board that may cross any edge, but draw only a what-if's lines.
func (b *plain) showing(whatIfs ...whatIf) *plain {
	var shown []edge
	for _, w := range whatIfs {
		shown = append(append(shown, w.Edge), w.Lines...)
	}
	limited := b.clone()
	limited.may = func(f fact) bool {
		other := f.dot + b.Stride(f.direction)
		return !f.line || slices.Contains(shown, edge{min(f.dot, other), max(f.dot, other)})
	}
	return limited
}

// breaks reports whether a what-if breaks a rule by the lines that it shows.
func (b *plain) breaks(w whatIf) bool {
	trunk, holds := b.showing(w).suppose(b.fact(w.Edge, w.AsLine))
	if len(w.Branches) == 0 {
		return !holds
	}
	var ways grid.Exits
	for _, branch := range w.Branches {
		way := b.fact(branch.Edge, true)
		if trunk.showing(w, branch).mayGo(way) && trunk.undecided(way.dot)&way.direction != 0 {
			return false
		}
		if way.dot == w.End {
			ways |= way.direction
		} else {
			ways |= way.direction.Opposite()
		}
	}
	return trunk.isLooseEnd(w.End) && trunk.undecided(w.End)&^ways == 0
}

// consequences returns a copy of the board with what a step's own rule gives.
func (b *plain) consequences(step numbered, answer grid.Loop) (*plain, error) {
	after := b.clone()
	switch step.Rule.Rung() {
	case ladder.Easy:
		for _, dot := range slices.Concat(step.Focus, step.Focus) {
			for range 2 { // a pearl's own edges, then those beyond them
				facts, _ := after.easyFacts(dot)
				after.decideAll(facts)
			}
		}
	case ladder.Medium:
		after.decideAll(b.loopFacts())
	case ladder.Beyond:
		found := b.fact(step.Lines[0], true)
		found.line = answer.Exits[found.dot]&found.direction != 0
		after.decide(found)
	default:
		if step.Walk != nil {
			found, err := b.acrossWalk(step)
			if err != nil {
				return nil, err
			}
			after.decide(found)
			break
		}
		if !b.breaks(*step.WhatIf) {
			return nil, fmt.Errorf("the lines of %+v break no rule", *step.WhatIf)
		}
		after.decide(b.fact(step.WhatIf.Edge, !step.WhatIf.AsLine))
	}
	after.crossSpareEdges()
	return after, nil
}

// acrossWalk returns what a walk shows of the edge that it goes round, if it passes only decided edges.
func (b *plain) acrossWalk(step numbered) (fact, error) {
	between := func(p, q square) (e edge, onBoard bool) {
		row, col := min(p.Row, q.Row), min(p.Col, q.Col)
		if dot := row*b.Cols + col; p.Row == q.Row {
			return edge{dot - b.Cols, dot}, row > 0 && row < b.Rows
		}
		return edge{row*b.Cols + col - 1, row*b.Cols + col}, col > 0 && col < b.Cols
	}
	changes, last := false, step.Walk[len(step.Walk)-1]
	for i, q := range step.Walk {
		p := step.Walk[(i+len(step.Walk)-1)%len(step.Walk)]
		if down, across := q.Row-p.Row, q.Col-p.Col; down*down+across*across != 1 {
			return fact{}, fmt.Errorf("the walk jumps from %v to %v", p, q)
		}
		if e, onBoard := between(p, q); i > 0 && onBoard && !b.knows(b.fact(e, false)) {
			if changes = !changes; !b.knows(b.fact(e, true)) {
				return fact{}, fmt.Errorf("the walk passes the open edge %v", e)
			}
		}
	}
	e, _ := between(step.Walk[0], last)
	return b.fact(e, changes), nil
}

// crossSpareEdges crosses the other edges of each dot that has two lines.
func (b *plain) crossSpareEdges() {
	for dot, lines := range b.lines {
		for _, spare := range each(b.undecided(dot)) {
			if len(each(lines)) == 2 {
				b.decide(fact{dot, spare, false})
			}
		}
	}
}

var simpler = [...]ladder.Rung{ladder.Medium: ladder.Easy, ladder.Hard: ladder.Medium, ladder.Expert: ladder.Medium, ladder.Beyond: ladder.Expert}

// replay takes a step, if it is new, follows from its rule, and is of the lowest rung available.
// A fork may go before a long look-ahead, which another test holds.
func (b *plain) replay(step numbered, answer grid.Loop) error {
	if rung := step.Rule.Rung(); rung > ladder.Easy && b.canAdvance(simpler[rung]) {
		return errors.New("a simpler step is available")
	}
	after, err := b.consequences(step, answer)
	if err != nil {
		return err
	}
	claims := b.claims(step)
	if len(claims) == 0 {
		return errors.New("it settles nothing")
	}
	for _, f := range claims {
		if !after.knows(f) || !b.decide(f) {
			return fmt.Errorf("%+v does not follow, or is not new", f)
		}
	}
	return nil
}

func TestEveryExplainedStepFollowsFromTheRules(t *testing.T) {
	t.Parallel()
	solver, used := newSolver(t), map[ladder.Rule]bool{}
	samples := slices.Concat(unique(t, grid.Size{Cols: 8, Rows: 7}, 12), unique(t, grid.Size{Cols: 7, Rows: 12}, 3))
	for _, s := range append(samples, drawn(t, beyondForks), drawn(t, flankedBlack), drawn(t, insideAndOutside)) {
		rating, steps := explained(solver, s)
		board := newPlain(s.Puzzle)
		for i, step := range steps {
			if err := board.replay(step, s.answer); err != nil {
				t.Fatalf("step %d of %v is %+v, but %v", i+1, s, step, err)
			}
			used[step.Rule] = true
		}
		if !slices.Equal(board.lines, s.answer.Exits) {
			t.Errorf("the steps of %v draw %x, which is not its answer", s, board.lines)
		}
		if silent := solver.Explain(s.Puzzle, s.answer, nil); !reflect.DeepEqual(silent, rating) {
			t.Errorf("%v is %+v when explained, but %+v when only rated", s, rating, silent)
		}
	}
	for rule := range ladder.Search + 1 {
		// The named look-aheads have a test of their own, on more samples.
		if !used[rule] && (rule.Rung() != ladder.Hard || rule == ladder.LookAhead) {
			t.Errorf("no sample uses %s", ladder.Techniques[rule].Name)
		}
	}
}
