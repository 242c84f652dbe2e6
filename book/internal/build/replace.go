package build

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/internal/diag"
	"pearlbook/internal/spec"
)

// Replace gives each of the numbers a new puzzle of the same recipe, with an effort near its
// neighbours', and bars the old one for good. It writes nothing, and returns the lock to be
// saved and the new entries. The lock must match the spec, so that nothing else moves.
func Replace(ctx context.Context, s *spec.Spec, numbers []int, options Options) (lock.File, []Entry, error) {
	d, err := newDraft(s)
	if err != nil {
		return lock.File{}, nil, err
	}
	if err := d.stale(); err != nil {
		return lock.File{}, nil, WithRemedy(err, "Build the book first, and take the numbers from that build.")
	}
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	entries := d.entries()
	if problems := d.checkReplaceable(numbers, entries); len(problems) > 0 {
		return lock.File{}, nil, problems
	}
	others, err := d.readSeries()
	if err != nil {
		return lock.File{}, nil, err
	}
	generator, tick := d.generator(others, options), options.Counter(len(numbers))
	var replaced []Entry
	for _, number := range numbers {
		p := d.parts[entries[number-1].Section]
		if err := d.replace(ctx, generator, p, number-p.first); err != nil {
			return lock.File{}, nil, err
		}
		replaced = append(replaced, p.entry(number-p.first))
		tick()
	}
	d.state.Data = d.nextLock().Bytes()
	d.state.Kept, d.state.Made, d.state.Dropped = len(entries)-len(numbers), len(numbers), len(numbers)
	return d.state, replaced, nil
}

func (d *draft) checkReplaceable(numbers []int, entries []Entry) diag.Problems {
	var problems diag.Problems
	for _, number := range numbers {
		if number < 1 || number > len(entries) {
			problems = append(problems, diag.Problem{Place: d.spec.Place(""),
				Message: fmt.Sprintf("there is no puzzle %d", number), Hint: fmt.Sprintf("The book's numbers run from 1 to %d.", len(entries))})
			if number > 0 {
				break // the numbers are sorted, so the rest are too high as well
			}
		} else if p := d.parts[entries[number-1].Section]; p.Imported() {
			problems = append(problems, diag.Problem{Place: p.placeOf(entries[number-1].Record),
				Message: fmt.Sprintf("puzzle %d is imported, so there is no recipe to make another from", number),
				Hint:    "Put another puzzle in its place in this file, and build again."})
		}
	}
	return problems
}

// errNearEnough ends the search for a replacement early.
var errNearEnough = errors.New("found a puzzle between its neighbours")

// replace generates candidates for a slot, and takes the first whose effort lies between its
// neighbours' or, failing that, the nearest.
func (d *draft) replace(ctx context.Context, generator batch.Generator, p part, slot int) error {
	low, high, err := neighbourEfforts(ctx, p.puzzles, slot)
	if err != nil {
		return err
	}
	order := d.order(p)
	order.Seed += fmt.Sprintf(" replacement %d", len(d.locked.Rejected))
	order.First, order.End = 0, order.Affordable()
	trial := generator
	trial.Used = maps.Clone(generator.Used) // the candidates that lose stay free
	best, miss := engine.Record{}, math.Inf(1)
	err = trial.Run(ctx, []batch.Order{order}, func(_ int, r engine.Record) error {
		if distance := max(low-r.Rating.Effort, r.Rating.Effort-high); distance < miss {
			best, miss = r, distance
		}
		if miss <= 0 {
			return errNearEnough
		}
		return nil
	})
	short, ranOut := errors.AsType[*batch.ShortError](err)
	switch {
	case ranOut && short.Got == 0:
		return WithRemedy(fmt.Errorf("puzzle %d cannot be replaced: %s %s puzzles have run out", p.first+slot, p.Recipe.Difficulty, p.Recipe.Size),
			"Keep it, or give its section a larger size, which remakes that section.")
	case err != nil && !ranOut && !errors.Is(err, errNearEnough):
		return err
	}
	d.locked.Rejected = append(d.locked.Rejected, p.puzzles[slot])
	p.puzzles[slot], generator.Used[batch.LoopOf(best)] = best, true
	return nil
}

// neighbourEfforts returns the efforts on either side of a slot, the lower first; at a section's
// end, the slot's own stands in. They are graded anew, as the lock's may be another release's.
func neighbourEfforts(ctx context.Context, puzzles []engine.Record, slot int) (low, high float64, err error) {
	before, err := engine.Grade(ctx, puzzles[max(slot-1, 0)].Puzzle)
	if err != nil {
		return 0, 0, err
	}
	after, err := engine.Grade(ctx, puzzles[min(slot+1, len(puzzles)-1)].Puzzle)
	return min(before.Rating.Effort, after.Rating.Effort), max(before.Rating.Effort, after.Rating.Effort), err
}
