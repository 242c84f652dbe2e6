// Package teach picks the small puzzles that an intro teaches with. They are dealt like
// any others; of a few candidates for each rung, the clearest wins.
package teach

import (
	"context"
	"errors"
	"fmt"

	"pearlbook/book/internal/deal"
	"pearlbook/engine"
)

// candidates is how many puzzles are looked at for each rung.
var candidates = map[engine.Difficulty]int{engine.Easy: 80, engine.Medium: 30, engine.Hard: 20, engine.Expert: 8}

// sizes are tried in turn, in case a book has used up all the puzzles of the first.
var sizes = []engine.Size{{Cols: 6, Rows: 6}, {Cols: 7, Rows: 6}, {Cols: 7, Rows: 7}, {Cols: 8, Rows: 8}}

// Pick returns a puzzle of the rung with its steps. An easy one is good to follow from
// start to end; in any other, the key step is a short instance of that rung's technique.
func Pick(ctx context.Context, dealer deal.Dealer, seed string, rung engine.Difficulty) (engine.Record, error) {
	for _, size := range sizes {
		recipe, err := engine.Recipe{Difficulty: rung, Size: size}.Complete()
		if err != nil {
			return engine.Record{}, err
		}
		best, err := clearest(ctx, dealer, deal.Order{Recipe: recipe, Seed: fmt.Sprintf("%q lesson", seed), End: candidates[rung]})
		if err != nil || best.Steps != nil {
			return best, err
		}
	}
	return engine.Record{}, fmt.Errorf("found no small %s puzzle to teach with in the intro; try another seed, or an intro of your own", rung)
}

// clearest returns the zero record if the order gives no puzzle at all.
func clearest(ctx context.Context, dealer deal.Dealer, order deal.Order) (best engine.Record, err error) {
	err = dealer.Deal(ctx, []deal.Order{order}, func(_ int, candidate engine.Record) error {
		explained, err := engine.Explain(ctx, candidate.Puzzle)
		if err == nil && (best.Steps == nil || confusion(explained) < confusion(best)) {
			best = explained
		}
		return err
	})
	if errors.As(err, new(*deal.ShortError)) {
		return best, nil
	}
	return best, err
}
