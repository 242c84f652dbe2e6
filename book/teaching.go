package book

import (
	"context"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/pool"
	"pearlbook/book/internal/teach"
	"pearlbook/engine"
)

var ladder = engine.Difficulties()

// addTeaching adds the hints, the worked example and the lessons. It comes after the
// book's own puzzles, so that it avoids them and has no say in them.
func (b *Book) addTeaching(ctx context.Context, seed string, generator batch.Generator) error {
	top, err := b.study(ctx, generator.Jobs)
	if err != nil || !b.Intro.BuiltIn {
		return err
	}
	if b.Example, err = teach.Pick(ctx, generator, seed, engine.Easy); err != nil {
		return err
	}
	for _, rung := range ladder[1 : top+1] {
		if rung == engine.Beyond {
			break // search is not a technique to teach
		}
		lesson, err := teach.Pick(ctx, generator, seed, rung)
		if err != nil {
			return err
		}
		b.Lessons = append(b.Lessons, lesson)
	}
	return nil
}

// study fills in the hints, and returns the highest rung of the ladder that a reader needs.
// A rating by density does not tell that, so such puzzles are solved to find out.
func (b *Book) study(ctx context.Context, jobs int) (top int, err error) {
	type finding struct {
		rung engine.Difficulty
		hint engine.Step
	}
	err = pool.Ordered(ctx, jobs, len(b.Entries),
		func(ctx context.Context, i int) (finding, error) {
			entry := b.Entries[i]
			if !b.Hints && (entry.Rating.Basis != engine.Density || !b.Intro.BuiltIn) {
				return finding{rung: entry.Rating.Difficulty}, nil
			}
			explained, err := engine.Explain(ctx, entry.Puzzle)
			found := finding{rung: explained.Rating.Difficulty}
			if b.Hints && len(explained.Steps) > 0 {
				found.hint = explained.Steps[explained.KeyStep()]
			}
			return found, err
		},
		func(i int, found finding) error {
			b.Entries[i].Hint, top = found.hint, max(top, slices.Index(ladder, found.rung))
			return nil
		})
	return top, err
}
