// Package deal fills slots with puzzles whose loops are all different.
//
// A slot gets the first of its attempts that repeats nothing in an earlier slot. Workers
// look ahead, against the loops settled so far. That set only grows, so what they pass over
// is rightly passed over, and what they find is checked again when its turn comes.
// The result is that of one worker going slot by slot.
package deal

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"sync"

	"pearlbook/book/internal/pool"
	"pearlbook/engine"
)

// Loops is a set of answers, each standing for its turned and mirrored copies too.
// A puzzle has one answer, so where no loop repeats, no puzzle does.
type Loops map[engine.Fingerprint]bool

// Order asks for the slots from First up to, but without, End.
type Order struct {
	Recipe     engine.Recipe
	Seed       string // sets the order apart from others of its recipe
	First, End int
}

// Dealer generates puzzles.
type Dealer struct {
	Jobs     int
	Used     Loops // must not come again; Deal adds those that it deals
	Generate func(context.Context, engine.Recipe, string) (engine.Record, error)
}

// ShortError says that an order could not be filled.
type ShortError struct {
	Order   int  // an index into the orders
	Slot    int  // the first one left empty
	Repeats bool // whether puzzles were found, but none that was new
}

func (e *ShortError) Error() string {
	return fmt.Sprintf("no new puzzle for slot %d of order %d", e.Slot, e.Order)
}

// Deal fills the orders and passes each puzzle to emit, with its order's index.
// The puzzles of one order come by slot; the orders themselves come as [schedule] has them.
func (d Dealer) Deal(ctx context.Context, orders []Order, emit func(order int, puzzle engine.Record) error) error {
	t := table{Dealer: d, orders: orders}
	slots := schedule(orders)
	return pool.Ordered(ctx, d.Jobs, len(slots),
		func(ctx context.Context, i int) (search, error) { return t.advance(ctx, search{slot: slots[i]}) },
		func(_ int, s search) (err error) {
			if t.holds(s.loop) {
				if s, err = t.advance(ctx, s); err != nil {
					return err
				}
			}
			t.add(s.loop)
			return emit(s.order, s.found)
		})
}

// table is what the workers of one deal share.
type table struct {
	Dealer
	orders []Order
	mutex  sync.RWMutex // guards Used
}

func (t *table) holds(loop engine.Fingerprint) bool {
	t.mutex.RLock()
	defer t.mutex.RUnlock()
	return t.Used[loop]
}

func (t *table) add(loop engine.Fingerprint) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.Used[loop] = true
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
func (t *table) advance(ctx context.Context, s search) (search, error) {
	order := t.orders[s.order]
	for s.attempts < maxAttempts[order.Recipe.Difficulty] && s.exhausted < s.maxExhausted() {
		if err := ctx.Err(); err != nil {
			return s, err
		}
		// A change to this text, or to the fields of a Recipe, changes every puzzle that is not yet in a lock.
		seed := fmt.Sprintf("%q %v slot %d attempt %d", order.Seed, order.Recipe, s.number, s.attempts)
		s.attempts++
		found, err := t.Generate(ctx, order.Recipe, seed)
		if errors.Is(err, engine.ErrExhausted) {
			s.exhausted++
			continue
		}
		if err != nil {
			return s, err
		}
		if s.found, s.loop = found, found.Loops[0].Fingerprint(); !t.holds(s.loop) {
			return s, nil
		}
	}
	return s, &ShortError{Order: s.order, Slot: s.number, Repeats: s.attempts > 2*s.exhausted}
}
