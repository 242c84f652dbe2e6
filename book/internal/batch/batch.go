// Package batch fills slots with puzzles whose loops are all different.
//
// A slot gets the first of its attempts that repeats nothing in an earlier slot. Workers
// look ahead, against the loops settled so far. That set only grows, so what they pass over
// is rightly passed over, and what they find is checked again when its turn comes.
// The result is that of one worker going slot by slot.
package batch

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"sync"

	"pearlbook/book/internal/pool"
	"pearlbook/engine"
	"pearlbook/internal/recipekey"
)

// Loops is a set of answers, each standing for its turned and mirrored copies too.
// A puzzle has one answer, so where no loop repeats, no puzzle does.
type Loops map[engine.Fingerprint]bool

// LoopOf returns the fingerprint of a solved puzzle's answer.
func LoopOf(r engine.Record) engine.Fingerprint { return r.Loops[0].Fingerprint() }

// Order asks for the slots from First up to, but without, End.
type Order struct {
	Recipe     engine.Recipe
	Seed       string // sets the order apart from others of its recipe
	First, End int
}

// Generator generates puzzles.
type Generator struct {
	Jobs     int
	Used     Loops // must not come again; Run adds those that it makes
	Generate func(context.Context, engine.Recipe, string) (engine.Record, error)
}

// Run fills the orders and passes each puzzle to emit, with its order's index.
// The puzzles of one order come by slot; the orders themselves come as [schedule] has them.
func (g Generator) Run(ctx context.Context, orders []Order, emit func(order int, puzzle engine.Record) error) error {
	r := run{Generator: g, orders: orders}
	slots := schedule(orders)
	return pool.Ordered(ctx, g.Jobs, len(slots),
		func(ctx context.Context, i int) (search, error) { return r.advance(ctx, search{slot: slots[i]}) },
		func(_ int, s search) (err error) {
			if r.holds(s.loop) {
				if s, err = r.advance(ctx, s); err != nil {
					return err
				}
			}
			r.add(s.loop)
			return emit(s.order, s.found)
		})
}

// run is what the workers of one [Generator.Run] share.
type run struct {
	Generator
	orders []Order
	mutex  sync.RWMutex // guards Used
}

func (r *run) holds(loop engine.Fingerprint) bool {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	return r.Used[loop]
}

func (r *run) add(loop engine.Fingerprint) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.Used[loop] = true
}

// search is the state of one slot.
type search struct {
	slot
	attempts  int
	exhausted int // the attempts that gave no puzzle at all
	found     engine.Record
	loop      engine.Fingerprint
}

// maxExhausted is how many of a slot's attempts may give no puzzle. It starts small, since each has
// spent the generator's whole budget. It grows as an order proves itself, so that a long one
// does not fail on a run of bad luck.
func (s slot) maxExhausted() int { return 3 + 2*bits.Len(uint(s.number)) }

// maxAttempts is when a recipe counts as used up. Harder puzzles cost more an attempt.
var maxAttempts = map[engine.Difficulty]int{engine.Easy: 200, engine.Medium: 200, engine.Hard: 30, engine.Expert: 15}

// advance goes on to the slot's next attempt whose loop is not used yet.
func (r *run) advance(ctx context.Context, s search) (search, error) {
	order := r.orders[s.order]
	for s.attempts < maxAttempts[order.Recipe.Difficulty] && s.exhausted < s.maxExhausted() {
		if err := ctx.Err(); err != nil {
			return s, err
		}
		// A change to this text changes every puzzle that is not yet in a lock.
		seed := fmt.Sprintf("%q %s slot %d attempt %d", order.Seed, recipekey.Seed(order.Recipe), s.number, s.attempts)
		s.attempts++
		found, err := r.Generate(ctx, order.Recipe, seed)
		if errors.Is(err, engine.ErrExhausted) {
			s.exhausted++
			continue
		}
		if err != nil {
			return s, err
		}
		if s.found, s.loop = found, LoopOf(found); !r.holds(s.loop) {
			return s, nil
		}
	}
	return s, &ShortError{Order: s.order, Recipe: order.Recipe, Got: s.number, Wanted: order.End, Repeats: s.attempts > 2*s.exhausted}
}
