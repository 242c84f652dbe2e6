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

	"pearlbook/book/pool"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// LoopOf returns the fingerprint of a solved puzzle's answer, which its turned and mirrored copies share.
// A puzzle has one answer, so where no loop repeats, no puzzle does.
func LoopOf(r engine.Record) engine.Fingerprint { return r.Loops[0].Fingerprint() }

// Order asks for a puzzle for each of some slots.
type Order struct {
	Seed   string // sets the order apart from others of its recipes
	Slots  []int  // rising
	Recipe func(slot int) engine.Recipe
}

// OrderOf asks for the first slots of a complete recipe, whose pictures take turns.
func OrderOf(recipe engine.Recipe, seed string, count int) Order {
	order := Order{Seed: seed, Slots: make([]int, max(count, 0)), Recipe: recipe.Turn}
	for slot := range order.Slots {
		order.Slots[slot] = slot
	}
	return order
}

// Generator makes puzzles.
type Generator struct {
	Jobs     int
	Used     func(engine.Fingerprint) bool // whether a loop must not come again
	Generate func(context.Context, engine.Recipe, string) (engine.Record, error)

	settled *sync.Map // the group of each loop that this run has settled
}

// Emit receives a puzzle with its order's index and its slot. Its calls never overlap.
type Emit func(order, slot int, puzzle engine.Record) error

// Fill makes the puzzles of the orders, in the sequence that fails soonest and keeps every core busy.
// An order that cannot be filled gives a [*ShortError].
func (g Generator) Fill(ctx context.Context, orders []Order, emit Emit) error {
	return g.run(ctx, schedule(tasksOf(orders...)), emit)
}

// Stream makes the puzzles of one order slot by slot, so that a longer order starts with the same ones.
func (g Generator) Stream(ctx context.Context, order Order, emit func(slot int, puzzle engine.Record) error) error {
	return g.run(ctx, tasksOf(order), func(_, slot int, puzzle engine.Record) error { return emit(slot, puzzle) })
}

func (g Generator) run(ctx context.Context, tasks []task, emit Emit) error {
	for _, t := range tasks {
		if t.index > 0 {
			continue
		}
		if fault, ok := errors.AsType[*diag.Problem](t.recipe.Feasible()); ok {
			return &ShortError{Order: t.order, Recipe: t.recipe, Slot: t.slot, Fault: fault}
		}
	}
	g.settled = new(sync.Map)
	return pool.Ordered(ctx, g.Jobs, len(tasks),
		func(ctx context.Context, i int) (*search, error) { return g.begin(ctx, tasks[i]) },
		func(_ int, s *search) error {
			if s.farTooFew() {
				return s.shortError(true)
			}
			if err := g.advance(ctx, s); err != nil {
				return err
			}
			// Repeats of other puzzles than the group's own say nothing of how many are left.
			for _, loop := range s.loops {
				if owner, _ := g.settled.Load(loop); owner == s.group {
					s.repeats++
				}
			}
			g.settled.Store(s.loops[len(s.loops)-1], s.group)
			return emit(s.order, s.slot, s.found)
		})
}

// search is the state of one slot.
type search struct {
	task
	found     engine.Record        // by the last attempt that gave a puzzle
	loops     []engine.Fingerprint // of every such attempt
	exhausted int                  // the attempts that gave none
}

// maxExhausted is how many of a slot's attempts may give no puzzle. It starts small, since each has
// spent the generator's whole budget. It grows as a recipe proves itself, so that a long order
// does not fail on a run of bad luck.
func (t task) maxExhausted() int { return 3 + 2*bits.Len(uint(t.index)) }

// limits say when a recipe counts as used up. Harder puzzles cost more an attempt.
var limits = map[engine.Difficulty]struct {
	attempts int // for one slot
	repeats  int // about as many as take a second
	// No more puzzles are left than this, times the square of those so far, over their repeats.
	// Some loops are far likelier than others, so it was measured, on boards from 5x5 to 7x7.
	headroom float64
}{
	engine.Easy: {200, 5000, 3.5}, engine.Medium: {200, 5000, 3.5}, engine.Hard: {30, 400, 1.5}, engine.Expert: {15, 80, 0.9},
}

// farTooFew reports whether the recipe is sure to run out, and has taken long enough.
// Its last puzzles would take most of the time, only to make the error's count exact.
func (t task) farTooFew() bool {
	limit := limits[t.recipe.Difficulty]
	return t.repeats >= limit.repeats && float64(t.size-t.index) > limit.headroom*float64(t.index*t.index)/float64(t.repeats)
}

// begin holds back a recipe's later slots until its first has a puzzle, so that
// a hopeless recipe costs the same however many workers there are.
func (g Generator) begin(ctx context.Context, t task) (*search, error) {
	if t.index > 0 {
		select {
		case <-t.proven:
		case <-ctx.Done():
		}
	}
	s := &search{task: t}
	err := g.advance(ctx, s)
	if t.index == 0 && err == nil {
		close(t.proven)
	}
	return s, err
}

// advance makes attempts until the last one's loop is not used.
func (g Generator) advance(ctx context.Context, s *search) error {
	for len(s.loops) == 0 || g.isUsed(s.loops[len(s.loops)-1]) {
		attempts := len(s.loops) + s.exhausted
		if attempts >= limits[s.recipe.Difficulty].attempts || s.exhausted >= s.maxExhausted() {
			return s.shortError(len(s.loops) > s.exhausted)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		// A change to this text changes every puzzle that is not yet in a lock.
		found, err := g.Generate(ctx, s.recipe, fmt.Sprintf("%s slot %d attempt %d", s.seed, s.slot, attempts))
		switch {
		case errors.Is(err, engine.ErrExhausted):
			s.exhausted++
		case err != nil:
			return err
		default:
			s.found, s.loops = found, append(s.loops, LoopOf(found))
		}
	}
	return nil
}

func (g Generator) isUsed(loop engine.Fingerprint) bool {
	_, settled := g.settled.Load(loop)
	return settled || g.Used(loop)
}
