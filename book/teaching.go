package book

import (
	"context"

	"pearlbook/book/pool"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

// Hint is a place where a solver stalls. Step is its place in the puzzle's explained solve, from 1, Rule names
// its technique, and Run says which of the puzzle's hints it is a step of. The other fields describe the window that is printed.
type Hint = teach.Hint

// addTeaching explains each puzzle once, for its hints and for a site's player. The intro's lessons
// need a puzzle's hardest step, which a rating by density does not tell, so such puzzles are explained too.
func (b *Book) addTeaching(ctx context.Context, options Options) error {
	quota, hasSite := b.Hints.Quota(), false
	for _, e := range b.Editions {
		quota, hasSite = quota.Union(b.Resolve(e).Hints.Quota()), hasSite || e.Target.Traits().Site
	}
	return pool.Each(ctx, options.Jobs, len(b.Entries), func(ctx context.Context, i int) error {
		e := &b.Entries[i]
		if quota == (teach.Quota{}) && !hasSite && e.Rating.Basis != engine.Density {
			return nil
		}
		explained, err := options.Cache.Explained(ctx, e.Record)
		if err != nil {
			return err
		}
		e.Hint = explained.Steps[explained.KeyStep()]
		if hasSite {
			e.Explained = explained.Steps
		}
		e.Hints, err = remember(options.Cache, keyOf(quota, e.Puzzle), func() ([]Hint, error) { return teach.Hints(explained, quota), nil })
		return err
	})
}
