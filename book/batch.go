package book

import (
	"context"

	"pearlbook/book/internal/pool"
	"pearlbook/engine"
)

// Options say how work is run. None of them changes which puzzles come of it.
type Options struct {
	// Jobs is how many puzzles are worked on at once, or 0 for one a core.
	Jobs int
	// Progress, if set, is told as puzzles are finished. Its calls never overlap.
	Progress func(done, total int)
}

func (o Options) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// Examine runs work, such as [engine.Solve] or [engine.Grade], on each record's puzzle,
// on every core. It passes the results to emit in order, each with its record's index and source.
func Examine(ctx context.Context, records []engine.Record, options Options,
	work func(context.Context, engine.Puzzle) (engine.Record, error), emit func(int, engine.Record) error,
) error {
	return pool.Ordered(ctx, options.Jobs, len(records),
		func(ctx context.Context, i int) (engine.Record, error) { return work(ctx, records[i].Puzzle) },
		func(i int, result engine.Record) error {
			result.Source = records[i].Source
			options.report(i+1, len(records))
			return emit(i, result)
		})
}
