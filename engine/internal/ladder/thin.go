package ladder

import (
	"slices"

	"pearlbook/engine/internal/grid"
)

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

// Thin takes a puzzle that a level solves. It goes through some of its groups in order, and
// removes each one that the level can solve it without. It overwrites groups.
//
// Solving afresh for each group would repeat nearly all of the work. A pearl only adds
// knowledge, so what follows from the pearls outside a run of groups is worked out once
// for the whole run, and each half of the run starts from there.
func (s *Solver) Thin(p grid.Puzzle, answer grid.Loop, groups []Group, level Level) {
	t := thinning{s, slices.Clone(p.Pearls), groups[:0]}
	for _, g := range groups {
		p.Pearls[g[0]], p.Pearls[g[1]] = grid.None, grid.None
	}
	s.load(p, answer)
	if len(groups) > 0 {
		t.thinRun(groups, nil, s.newPlan(level))
	}
	for _, g := range t.kept {
		p.Pearls[g[0]], p.Pearls[g[1]] = t.pearls[g[0]], t.pearls[g[1]]
	}
}

type thinning struct {
	*Solver
	pearls []grid.Pearl
	kept   []Group
}

// thinRun decides a run of groups. With the given groups, which it takes off again, the board
// holds every pearl that was kept before the run and every one that comes after it.
func (t *thinning) thinRun(run, given []Group, plan plan) {
	defer t.undo(t.mark)
	for _, group := range given {
		for _, number := range group.Dots() {
			t.place(t.dots[number], t.pearls[number])
		}
	}
	t.settle()
	run = slices.DeleteFunc(run, t.redundant)
	// A glance keeps no worklist, so one for a long run would only be repeated for its halves.
	for len(run) > 0 && (len(run) <= 2 || !plan.Glance) && t.ascend(&plan) {
		run = slices.DeleteFunc(run, t.redundant)
	}
	if len(run) <= 1 {
		t.kept = append(t.kept, run...)
	} else {
		start := len(t.kept)
		first, second := run[:len(run)/2], run[len(run)/2:]
		t.thinRun(first, second, plan.clone())
		t.thinRun(second, t.kept[start:], plan)
	}
}

// redundant reports whether the lines drawn so far obey a group's pearls. Those can
// then add nothing, so the rest solve the puzzle without them.
func (t *thinning) redundant(g Group) bool {
	return t.obeyed(g[0]) && (g[0] == g[1] || t.obeyed(g[1]))
}

func (t *thinning) obeyed(number int) bool {
	at := t.dots[number]
	arms := t.cells[at].lines()
	if !t.cells[at].full() {
		return false
	}
	one, other := t.cells[at.next(firstSide(arms))], t.cells[at.next(firstSide(arms&(arms-1)))]
	if t.pearls[number] == grid.Black {
		return one.full() && other.full()
	}
	return one.lines().Turns() || other.lines().Turns()
}
