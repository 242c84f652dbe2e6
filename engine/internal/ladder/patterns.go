package ladder

import (
	"slices"

	"pearlbook/engine/internal/grid"
)

// A pattern recognises a look-ahead that has a name, and returns the dots that its sentence is about.
// It tests the board first, which is cheap, and then that the shortest proof is the one that
// the sentence tells. So a name is only ever given to a sound look-ahead.
type pattern func(t *trial) (focus, bool)

// A trial is a line that the answer lacks, assumed in one direction.
type trial struct {
	*Solver
	line      Edge
	candidate *candidate
	reach     int
	proof     *WhatIf // once breaksWithin has reported true
}

// findNamed finds a look-ahead of the simplest named rule that has one, up to a hardest rule.
func (s *Solver) findNamed(w *worklist, hardest Rule) bool {
	w.update(&s.board)
	trials := s.trials[:0]
	for i := range w.candidates {
		if c := &w.candidates[i]; c.outcome != holds && !s.inAnswer(c.edge) {
			trials = append(trials, trial{s, c.edge, c, w.reach, nil}, trial{s, c.edge.reversed(), c, w.reach, nil})
		}
	}
	s.trials = trials
	for rule := range hardest + 1 {
		match := Techniques[rule].match
		for i := 0; match != nil && i < len(trials); i++ {
			if dots, ok := match(&trials[i]); ok {
				s.step = Step{Rule: rule, WhatIf: trials[i].proof, focus: dots, edge: trials[i].candidate.edge}
				return true
			}
		}
	}
	return false
}

// breaksWithin reports whether the trial has a proof of at most so many lines, its own included.
func (t *trial) breaksWithin(lines int) bool {
	c := t.candidate
	if t.measure(c, t.reach, lines); c.cost == 0 || c.cost.lines() > lines {
		return false
	}
	t.proof = t.shortestProof(c)
	return true
}

// closesWithin reports whether the trial's line lies on an early loop that takes at most so many lines.
func (t *trial) closesWithin(lines int) bool {
	return t.breaksWithin(lines) && t.proof.Break == EarlyLoop && t.proof.ringHasEdge
}

func (t *trial) from(pearl grid.Pearl) bool { return t.cells[t.line.From].pearl() == pearl }

// isEmpty reports whether a dot has no pearl and no line, and no open edge but these.
func (b *board) isEmpty(at Dot, open grid.Exits) bool {
	return b.cells[at].pieces() == 0 && b.cells[at].open() == open
}

// The most lines of each kind of named look-ahead, apart from one that closes the loop.
const (
	pearlLines    = 2 // an arm of a black pearl, or a way through a white one
	closingLines  = 3
	squareLines   = 3
	corridorLines = 5
	diagonalLines = 4 // the arm's first, one of each white's, and one of the other arm's
)

// hasOnly reports whether the proof has no line but the trial's own and one other.
func (t *trial) hasOnly(other Edge) bool {
	return len(t.proof.Lines) == 1 || len(t.proof.Lines) == 2 && t.proof.Lines[1] == other.forward()
}

// pocket is an empty dot P whose only two ways lead to the ends of one path.
//
//	┌───┐
//	o P o
func pocket(t *trial) (focus, bool) {
	at, end := t.line.From, t.line.To()
	if t.cells[at].pieces() != 0 {
		return focus{}, false
	}
	out, adjacent := between(at, t.mates[end])
	ok := adjacent && out != t.line && t.isEmpty(at, t.line.side.exit()|out.side.exit()) &&
		t.closesWithin(1) && t.proof.Closing == out.forward()
	return focus{at, min(end, out.To()), max(end, out.To())}, ok
}

// corridor is a chain of empty dots, each with just two open edges, from one end of a path to the other.
//
//	┌─────┐
//	o . . o
func corridor(t *trial) (focus, bool) {
	start, e, lines := t.line.From, t.line, 1
	if !t.cells[start].looseEnd() {
		return focus{}, false
	}
	for ; lines <= corridorLines && t.cells[e.To()].pieces() == 0; lines++ {
		ahead := t.cells[e.To()].open() &^ e.side.opposite().exit()
		if ahead&(ahead-1) != 0 {
			return focus{}, false
		}
		e = Edge{e.To(), firstSide(ahead)}
	}
	ok := e.To() == t.mates[start] && t.closesWithin(lines-1) && len(t.proof.Lines) == lines-1
	return focus{start, t.line.To()}, ok
}

// whiteCloses is a way through a white pearl that soon closes the loop.
func whiteCloses(t *trial) (focus, bool) {
	return focus{t.line.From, t.line.To()}, t.from(grid.White) && t.closesWithin(closingLines)
}

// squarePocket is a square of which three dots are empty and have no way out of it. The line
// leaves the dot P that is opposite the entrance E.
//
//	P─o
//	│ │
//	o─E─
func squarePocket(t *trial) (focus, bool) {
	at, along := t.line.From, t.line.side
	aside := firstSide(t.cells[at].open() &^ along.axis())
	one, other, entrance := at.next(along), at.next(aside), at.next(along).next(aside)
	offSquare := func(e Edge) bool { return !e.touches(one) && !e.touches(other) }
	ok := aside.axis() != along.axis() && t.isEmpty(at, along.exit()|aside.exit()) &&
		t.isEmpty(one, along.opposite().exit()|aside.exit()) && t.isEmpty(other, along.exit()|aside.opposite().exit()) &&
		t.breaksWithin(squareLines) && !slices.ContainsFunc(t.proof.Lines, offSquare)
	return focus{at, entrance, one, other}, ok
}

// blackCloses is an arm of a black pearl that soon closes the loop.
func blackCloses(t *trial) (focus, bool) {
	return focus{t.line.From, t.line.To()}, t.from(grid.Black) && t.closesWithin(closingLines)
}

// gapWhites is an arm of a black pearl that ends on the first of two whites in line.
//
//	b─.─w w
func gapWhites(t *trial) (focus, bool) {
	first, second := t.line.beyond().To(), t.line.beyond().beyond().To()
	ok := t.from(grid.Black) && t.toWall(t.line.From, t.line.side) > pearlLines && t.cells[t.line.To()].pearl() == grid.None &&
		t.cells[first].pearl() == grid.White && t.cells[second].pearl() == grid.White &&
		t.breaksWithin(pearlLines)
	if ok {
		// The shortest proof has one line, but it is by crosses alone and is harder to see.
		arm := []Edge{t.line.forward(), t.line.beyond().forward()}
		t.proof = &WhatIf{Edge: arm[0], AsLine: true, Lines: arm, End: first, Break: WhiteDisobeyed}
	}
	return focus{t.line.From, first, second}, ok
}

// diagonalWhites is an arm of a black pearl that runs between two whites. Both must then run
// beside it, which leaves the other arm no straight.
//
//	w . w
//	. b .
func diagonalWhites(t *trial) (focus, bool) {
	at, across := t.line.From, t.line.side.across()
	one, other := t.line.To().next(across), t.line.To().next(across.opposite())
	ok := t.from(grid.Black) && t.toWall(at, across) > 0 && t.toWall(at, across.opposite()) > 0 &&
		t.cells[one].pearl() == grid.White && t.cells[other].pearl() == grid.White &&
		t.breaksWithin(diagonalLines) && t.proof.End == at && t.proof.Break == BlackDisobeyed
	return focus{at, min(one, other), max(one, other)}, ok
}

// blackFails is an arm of a black pearl that breaks a rule with no line but its own two.
func blackFails(t *trial) (focus, bool) {
	return focus{t.line.From, t.line.To()}, t.from(grid.Black) && t.breaksWithin(pearlLines) && t.hasOnly(t.line.beyond())
}

// whiteFails is a way through a white pearl that breaks a rule with no line but the pearl's own two.
func whiteFails(t *trial) (focus, bool) {
	return focus{t.line.From, t.line.To()}, t.from(grid.White) && t.breaksWithin(pearlLines) && t.hasOnly(t.line.reversed().beyond())
}
