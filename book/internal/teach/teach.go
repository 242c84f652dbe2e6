// Package teach picks the small puzzles that an intro teaches with. They are generated like
// any others; of a few candidates for each rung, the clearest wins.
package teach

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
)

// auditions says how many candidates each rung gets, and the side of their boards.
// Look-aheads and forks are rare on 6x6, and so are slow to find there.
var auditions = map[engine.Difficulty]struct{ count, side int }{
	engine.Easy: {40, 6}, engine.Medium: {20, 6}, engine.Hard: {16, 7}, engine.Expert: {12, 7},
}

// maxSide bounds the larger boards that are tried when a book has used up the small ones.
const maxSide = 9

// Pick returns a puzzle of the rung with its steps. An easy one is good to follow from
// start to end; in any other, the key step is a short instance of that rung's technique.
// Its loop is added to those that the generator has used.
func Pick(ctx context.Context, generator batch.Generator, seed string, rung engine.Difficulty) (engine.Record, error) {
	audition := auditions[rung]
	for side := audition.side; side <= maxSide; side++ {
		recipe, err := engine.Recipe{Difficulty: rung, Size: engine.Size{Cols: side, Rows: side}}.Complete()
		if err != nil {
			return engine.Record{}, err
		}
		best, err := clearest(ctx, generator, batch.Order{Recipe: recipe, Seed: fmt.Sprintf("%q lesson", seed), End: audition.count})
		if err != nil {
			return engine.Record{}, err
		}
		if best.Steps != nil {
			generator.Used[best.Loops[0].Fingerprint()] = true
			return best, nil
		}
	}
	return engine.Record{}, fmt.Errorf("found no small %s puzzle to teach with in the intro; try another seed, or an intro of your own", rung)
}

// clearest returns the zero record if the order gives no puzzle that is free.
// The candidates depend on the seed alone: a used loop only rules itself out. So a later
// volume or a replaced puzzle leaves an intro as it was, unless it takes that very loop.
func clearest(ctx context.Context, generator batch.Generator, order batch.Order) (best engine.Record, err error) {
	used, penalty := generator.Used, lessonPenalty
	if order.Recipe.Difficulty == engine.Easy {
		penalty = examplePenalty
	}
	generator.Used = batch.Loops{}
	err = generator.Run(ctx, []batch.Order{order}, func(_ int, candidate engine.Record) error {
		if used[candidate.Loops[0].Fingerprint()] {
			return nil
		}
		explained, err := engine.Explain(ctx, candidate.Puzzle)
		if err == nil && (best.Steps == nil || penalty(explained) < penalty(best)) {
			best = explained
		}
		return err
	})
	if errors.As(err, new(*batch.ShortError)) {
		return best, nil
	}
	return best, err
}

// flaw outweighs any count of steps or lines.
const flaw = 100

// examplePenalty asks for a wall rule of each colour, and then for a long loop in few steps of many kinds.
func examplePenalty(r engine.Record) int {
	rules := map[string]bool{}
	for _, step := range r.Steps {
		rules[step.Rule] = true
	}
	const perKindOfStep = 3
	score := len(r.Steps) - perKindOfStep*len(rules) - len(r.Loops[0].Path())
	for colour, depth := range map[engine.Pearl]int{engine.White: 0, engine.Black: 1} {
		if !slices.ContainsFunc(r.Steps, func(s engine.Step) bool {
			return len(s.Lines) > 0 && r.Puzzle.At(s.Focus[0]) == colour && wallDistance(r.Puzzle.Size(), s.Focus[0]) <= depth
		}) {
			score += flaw
		}
	}
	return score
}

// lessonPenalty asks for a short what-if, on a board that is not yet crowded with lines.
func lessonPenalty(r engine.Record) int {
	key := r.KeyStep()
	score := 0
	for _, step := range r.Steps[:key] {
		score += len(step.Lines)
	}
	step := r.Steps[key]
	if step.Rung != r.Rating.Difficulty {
		score += 10 * flaw
	}
	if step.WhatIf == nil {
		return score
	}
	if !step.WhatIf.AsLine {
		score += flaw // "suppose the loop went here" is easier to draw than "suppose it did not"
	}
	if ways := step.WhatIf.Branches; len(ways) == 2 && entangled(ways[0], ways[1], step.WhatIf.End) {
		score += flaw // one picture shows both ways on
	}
	// Lines enough to show a chain of reasons, and few enough to take in at a glance.
	const plainLines, perLineAmiss = 3, 8
	extra := trailLength(*step.WhatIf) - plainLines - len(step.WhatIf.Branches)
	return score + perLineAmiss*max(extra, -extra)
}

// entangled reports whether the lines of two branches meet anywhere but at their fork.
func entangled(a, b engine.WhatIf, fork engine.Dot) bool {
	dots := func(w engine.WhatIf) (dots []engine.Dot) {
		for _, e := range append([]engine.Edge{w.Edge}, w.Lines...) {
			dots = append(dots, e.From, e.To)
		}
		return dots
	}
	return slices.ContainsFunc(dots(a), func(d engine.Dot) bool { return d != fork && slices.Contains(dots(b), d) })
}

func trailLength(w engine.WhatIf) int {
	length := len(w.Lines)
	for _, branch := range w.Branches {
		length += trailLength(branch)
	}
	return length
}

func wallDistance(size engine.Size, d engine.Dot) int {
	return min(d.Row, d.Col, size.Rows-1-d.Row, size.Cols-1-d.Col)
}
