package book

import (
	"context"
	"sync"

	"pearlbook/engine"
)

// Cache keeps proofs, explanations and generated puzzles from one build to the next, for a program that
// builds a book many times. It changes no result. Its zero value is ready for use, and a nil one keeps nothing.
type Cache struct {
	values sync.Map
	used   sync.Map // the keys that have been asked for since the last build ended
}

// remember returns what compute does for a key, which must be comparable.
func remember[V any](c *Cache, key any, compute func() (V, error)) (V, error) {
	if c == nil {
		return compute()
	}
	c.used.Store(key, true)
	if value, known := c.values.Load(key); known {
		return value.(V), nil
	}
	value, err := compute()
	if err == nil {
		c.values.Store(key, value)
	}
	return value, err
}

// age forgets what the build that has just ended did not use.
func (c *Cache) age() {
	if c == nil {
		return
	}
	for key := range c.values.Range {
		if _, used := c.used.Load(key); !used {
			c.values.Delete(key)
		}
	}
	c.used.Clear()
}

// keyOf names some work on a board.
func keyOf(work any, p engine.Puzzle) any { return [2]any{work, p.String()} }

func (c *Cache) solve(ctx context.Context, p engine.Puzzle) (engine.Record, error) {
	return remember(c, keyOf("solve", p), func() (engine.Record, error) { return engine.Solve(ctx, p) })
}

func (c *Cache) grade(ctx context.Context, p engine.Puzzle) (engine.Record, error) {
	return remember(c, keyOf("grade", p), func() (engine.Record, error) { return engine.Grade(ctx, p) })
}

func (c *Cache) generate(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
	return remember(c, [2]any{recipe, seed}, func() (engine.Record, error) { return engine.Generate(ctx, recipe, seed) })
}

// Explained is [engine.Record.Explained]. The caller must not change the steps.
func (c *Cache) Explained(ctx context.Context, r engine.Record) (_ engine.Record, err error) {
	r.Steps, err = remember(c, keyOf("explain", r.Puzzle), func() ([]engine.Step, error) {
		explained, err := r.Explained(ctx)
		return explained.Steps, err
	})
	return r, err
}
