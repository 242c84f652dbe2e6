package ladder_test

import (
	"math/rand/v2"
	"testing"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

func TestTheStepsOfABrokenPuzzleFollowFromTheRulesAndBreakOne(t *testing.T) {
	t.Parallel()
	solver, random := newSolver(t), rand.New(rand.NewPCG(1, 2))
	broken, contradicted := 0, 0
	for broken < 300 {
		size := grid.Size{Cols: 4 + random.IntN(5), Rows: 4 + random.IntN(4)}
		p := grid.Puzzle{Size: size, Pearls: make([]grid.Pearl, size.Dots())}
		for range size.Dots() / 5 {
			p.Pearls[random.IntN(size.Dots())] = []grid.Pearl{grid.White, grid.White, grid.Black}[random.IntN(3)]
		}
		if result, _ := counter.Count(t.Context(), p, counter.Budget); len(result.Loops) > 0 {
			continue
		}
		broken++
		board := newPlain(p)
		found, _ := solver.Contradict(p, func(own *ladder.Step) {
			step := number(size, own)
			if step.WhatIf != nil && !board.breaks(*step.WhatIf) {
				t.Fatalf("%v: the lines of %+v break no rule", p, *step.WhatIf)
			}
			board.decideAll(board.claims(step))
		})
		if found == ladder.NoBreak {
			continue
		}
		if contradicted++; board.settle(ladder.Easy) {
			t.Errorf("%v: the steps end in %+v, but the rules hold", p, found)
		}
	}
	if contradicted < broken*95/100 {
		t.Errorf("only %d of %d puzzles come to a contradiction", contradicted, broken)
	}
}
