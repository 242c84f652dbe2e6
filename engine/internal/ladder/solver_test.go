package ladder_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pearlbook/engine/internal/bruteforce"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

func fastGrade(solver *ladder.Solver, s sample) ladder.Level {
	rung := solver.Explain(s.Puzzle, s.answer, nil).Rung
	return ladder.Level{Rung: rung, Reach: solver.Reach(s.Puzzle, s.answer, rung)}
}

// drawnLines returns the lines that the solver has just drawn.
func drawnLines(solver *ladder.Solver, answer grid.Loop) []grid.Exits {
	lines := solver.Unsolved()
	for dot, missing := range lines {
		lines[dot] = answer.Exits[dot] &^ missing
	}
	return lines
}

func TestGradesAgreeWithThePlainLadder(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	solver, rungs := newSolver(t), map[ladder.Rung]bool{}
	samples := slices.Concat(unique(t, grid.Size{Cols: 7, Rows: 6}, 8), unique(t, grid.Size{Cols: 6, Rows: 9}, 4))
	for _, s := range append(samples, drawn(t, beyondForks)) {
		got, want := fastGrade(solver, s), grade(s.Puzzle)
		if rungs[want.Rung] = true; got != want {
			t.Errorf("%v is %+v, want %+v", s, got, want)
		}
	}
	if len(rungs) < 5 {
		t.Errorf("the samples cover only the rungs %v", rungs)
	}
}

// Most of these boards have several solutions, so the two ladders must stall at the same lines.
func TestEachLevelDrawsTheLinesThatThePlainLadderDoes(t *testing.T) {
	t.Parallel()
	solver, random := newSolver(t), rand.New(rand.NewPCG(1, 2))
	for round := range rounds(400) {
		size := grid.Size{Cols: 4 + random.IntN(5), Rows: 4 + random.IntN(5)}
		level := ladder.Level{Rung: ladder.Rung(round % 4), Reach: []int{1, 2, 3, 4, ladder.Unlimited}[round%5]}
		if round%7 == 0 {
			size = grid.Size{Cols: 19, Rows: 4} // wider than a footprint
		}
		s := sprinkled(randomLoop(size, random), 0.4+random.Float64()/2, random)
		reference := newPlain(s.Puzzle)
		if got, want := solver.Solves(s.Puzzle, s.answer, level), reference.climb(level); got != want {
			t.Fatalf("%+v solves %v: %v, want %v", level, s, got, want)
		}
		if got := drawnLines(solver, s.answer); !slices.Equal(got, reference.lines) {
			t.Fatalf("%+v on %v draws\n%x, want\n%x", level, s, got, reference.lines)
		}
	}
}

func TestNoLevelDrawsALineThatSomeSolutionLacks(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	solver, random := newSolver(t), rand.New(rand.NewPCG(3, 4))
	every, solved := bruteforce.Loops(grid.Size{Cols: 5, Rows: 5}), 0
	for _, answer := range every {
		s := sprinkled(answer, 0.75, random)
		if solver.Solves(s.Puzzle, answer, ladder.Level{Rung: ladder.Expert, Reach: ladder.Unlimited}) {
			solved++
		}
		lines := drawnLines(solver, answer)
		for _, solution := range bruteforce.Solutions(s.Puzzle, every) {
			for dot, exits := range solution.Exits {
				if lines[dot]&^exits != 0 {
					t.Fatalf("on %v the ladder draws %x, which rules out %v", s, lines, solution.Text())
				}
			}
		}
	}
	if solved < len(every)/20 {
		t.Errorf("only %d of %d boards were solved", solved, len(every))
	}
}

func TestOneLookAheadIsJudgedAsThePlainLadderWould(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const reach = 3
	solver, outcomes := newSolver(t), map[bool]int{}
	for _, s := range unique(t, grid.Size{Cols: 7, Rows: 7}, 10) {
		stuck := newPlain(s.Puzzle)
		want := stuck.climb(ladder.Level{Rung: ladder.Medium}) || slices.ContainsFunc(stuck.assumptions(), func(f fact) bool {
			return stuck.refutes(f, ladder.Level{Rung: ladder.Hard, Reach: reach}) &&
				stuck.with(f.opposite()).climb(ladder.Level{Rung: ladder.Medium})
		})
		if outcomes[want]++; solver.YieldsToOneLookAhead(s.Puzzle, s.answer, reach) != want {
			t.Errorf("%v yields to one look-ahead: %v, want %v", s, !want, want)
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the samples all have the same outcome: %v", outcomes)
	}
}

func TestThinningRemovesWhatSolvingAfreshWould(t *testing.T) {
	t.Parallel()
	solver, random := newSolver(t), rand.New(rand.NewPCG(5, 6))
	for round, s := range unique(t, grid.Size{Cols: 18, Rows: 7}, 4) {
		level := ladder.Level{Rung: ladder.Rung(round % 4), Reach: 2 + round%3}
		got := sprinkled(s.answer, 1, random).Puzzle
		if !solver.Solves(got, s.answer, level) {
			level.Rung++
		}
		want := grid.Puzzle{Size: got.Size, Pearls: slices.Clone(got.Pearls)}
		var groups []ladder.Group
		for _, dot := range random.Perm(got.Dots()) {
			if pearl := want.Pearls[dot]; pearl != grid.None {
				groups = append(groups, ladder.Group{dot, dot})
				if want.Pearls[dot] = grid.None; !solver.Solves(want, s.answer, level) {
					want.Pearls[dot] = pearl
				}
			}
		}
		if solver.Thin(got, s.answer, groups, level); !slices.Equal(got.Pearls, want.Pearls) {
			t.Errorf("thinning at %+v leaves %v, want %v", level, got.Text(), want.Text())
		}
	}
}
