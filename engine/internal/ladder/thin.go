package ladder

import "pearlbook/engine/internal/grid"

// A Group is the dots, by number, whose pearls are removed together.
// A lone pearl names its dot twice.
type Group [2]int

// Dots returns the group's dots, each once.
func (g *Group) Dots() []int {
	if g[0] == g[1] {
		return g[:1]
	}
	return g[:]
}

// Thin goes through the groups in order, and removes each one that the level can solve
// the puzzle without. The groups must hold all of the puzzle's pearls, and the level must
// solve it. Thin returns the groups that are left, in place and in order.
//
// Solving afresh for each group would repeat nearly all of the work. A pearl only adds
// knowledge, so what follows from the pearls outside a run of groups is worked out once
// for the whole run, and each half of the run starts from there.
func (s *Solver) Thin(p grid.Puzzle, answer grid.Loop, groups []Group, level Level) []Group {
	s.reset(answer)
	s.newPlan(level)
	t := thinning{s, p, groups[:0]}
	t.sift(groups, 0)
	return t.kept
}

type thinning struct {
	*Solver
	puzzle grid.Puzzle
	kept   []Group
}

// sift decides a run of groups. The board holds the pearls kept before it and all after it.
func (t *thinning) sift(run []Group, depth int) {
	if len(run) == 1 {
		t.kept = append(t.kept, run[0])
		return
	}
	start := len(t.kept)
	first, second := run[:len(run)/2], run[len(run)/2:]
	t.siftGiven(first, second, depth)
	t.siftGiven(second, t.kept[start:], depth)
}

// siftGiven decides a run with more groups on the board, and takes those off again.
func (t *thinning) siftGiven(run, given []Group, depth int) {
	before := t.mark
	outer, inner := t.planAt(depth), t.planAt(depth+1)
	inner.rung = outer.rung
	inner.lookAheads.copyFrom(&outer.lookAheads)
	inner.forks.copyFrom(&outer.forks)
	for _, group := range given {
		for _, number := range group.Dots() {
			t.place(t.dot(number), t.puzzle.Pearls[number])
		}
	}
	if t.climb(inner) {
		for _, group := range run {
			t.puzzle.Pearls[group[0]], t.puzzle.Pearls[group[1]] = grid.None, grid.None
		}
	} else {
		t.sift(run, depth+1)
	}
	t.undo(before)
}
