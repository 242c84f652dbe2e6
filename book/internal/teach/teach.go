// Package teach picks the small puzzles that an intro teaches with. They are generated like
// any others; of a few candidates for each rung, the clearest wins.
package teach

import (
	"context"
	"errors"
	"fmt"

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
	used := generator.Used
	generator.Used = batch.Loops{}
	err = generator.Run(ctx, []batch.Order{order}, func(_ int, candidate engine.Record) error {
		if used[candidate.Loops[0].Fingerprint()] {
			return nil
		}
		explained, err := engine.Explain(ctx, candidate.Puzzle)
		if err == nil && (best.Steps == nil || confusion(explained) < confusion(best)) {
			best = explained
		}
		return err
	})
	if errors.As(err, new(*batch.ShortError)) {
		return best, nil
	}
	return best, err
}
