package ladder_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
	"pearlbook/engine/internal/setter"
)

// A sample is a puzzle with a loop that obeys it.
type sample struct {
	grid.Puzzle
	answer grid.Loop
}

func (s sample) String() string { return "\n" + strings.Join(s.Text(), "\n") + "\n" }

func newSolver(t testing.TB) *ladder.Solver {
	solver := ladder.New(t.Context())
	t.Cleanup(solver.Release)
	return solver
}

// rounds returns fewer rounds of samples under -short.
func rounds(usual int) int {
	if testing.Short() {
		return (usual + 3) / 4
	}
	return usual
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs many samples, or the plain ladder's forks")
	}
}

// explained returns the steps that solve a sample.
func explained(solver *ladder.Solver, s sample) (rating ladder.Rating, steps []numbered) {
	rating = solver.Explain(s.Puzzle, s.answer, func(step *ladder.Step) { steps = append(steps, number(s.Size, step)) })
	return rating, steps
}

// eachWhatIf visits the steps of some samples that have a what-if, with the board as it then stands.
func eachWhatIf(t *testing.T, samples []sample, visit func(sample, *plain, numbered)) {
	solver := newSolver(t)
	for _, s := range samples {
		_, steps := explained(solver, s)
		board := newPlain(s.Puzzle)
		for _, step := range steps {
			if step.WhatIf != nil {
				visit(s, board, step)
			}
			board.decideAll(board.claims(step))
		}
	}
}

func length(w whatIf) int {
	lines := len(w.Lines) + asInt(w.AsLine)
	for _, branch := range w.Branches {
		lines += length(branch)
	}
	return lines
}

// drawn reads a picture of a puzzle, and finds one of its solutions.
func drawn(t testing.TB, picture string) sample {
	t.Helper()
	p, err := grid.ParsePuzzle(strings.Fields(picture))
	if err != nil {
		t.Fatal(err)
	}
	result, err := counter.Count(t.Context(), p, counter.Budget)
	if err != nil || len(result.Loops) == 0 {
		t.Fatalf("%s has no solution (%v)", picture, err)
	}
	return sample{p, result.Loops[0]}
}

// sprinkled keeps each pearl that a loop obeys with some chance, so it may have other solutions.
func sprinkled(answer grid.Loop, chance float64, random *rand.Rand) sample {
	p := grid.NewPuzzle(answer.Size)
	for dot := range p.Pearls {
		if random.Float64() < chance {
			p.Pearls[dot] = answer.PearlAt(dot)
		}
	}
	return sample{p, answer}
}

func randomLoop(size grid.Size, random *rand.Rand) grid.Loop {
	style := loops.Style{Length: size.Dots() * (30 + random.IntN(60)) / 100, Heat: 100 + random.IntN(200)}
	answer := grid.NewLoop(size)
	loops.Winding(size, style, rand.NewPCG(random.Uint64(), 0)).Trace(answer)
	return answer
}

// unique returns puzzles with one solution, of every rung up to Expert and some beyond.
func unique(t testing.TB, size grid.Size, rounds int) (samples []sample) {
	t.Helper()
	solver := newSolver(t)
	for round := range rounds {
		for _, params := range []setter.Params{
			{Level: ladder.Level{Rung: ladder.Easy}},
			{Level: ladder.Level{Rung: ladder.Medium}},
			{Level: ladder.Level{Rung: ladder.Hard, Reach: 2 + round%4}},
			{Level: ladder.Level{Rung: ladder.Expert, Reach: 3 + round%3}},
			{ByDensity: true},
		} {
			params.Size = size
			made, ok := setter.Generate(t.Context(), solver, params, fmt.Sprint(round))
			if !ok {
				t.Fatalf("no puzzle for %+v", params)
			}
			samples = append(samples, sample{made.Puzzle, made.Answer})
		}
	}
	return samples
}

const beyondForks = `
	....b..
	.......
	..b..w.
	...w...
	b.....b
	.......
	.......`

// The black pearl at row 4, column 3 has two whites diagonally below it.
const flankedBlack = `
	..w..w.
	.w..b..
	.......
	..b.b..
	.w.w...
	w......
	.....b.`

// A black pearl faces two whites across a gap.
const facingPair = `
	........
	...bb.w.
	b.......
	b....w.w
	..w.....
	.......b
	.ww.b...
	........`

const insideAndOutside = `
	.w.w...
	..w....
	....w..
	..w....`
