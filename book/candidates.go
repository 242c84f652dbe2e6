package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"pearlbook/book/internal/batch"
	"pearlbook/book/spec"
	"pearlbook/engine"
)

const (
	// MaxCandidates is the most that one puzzle is offered.
	MaxCandidates = 120
	// drawsPerCandidate trades time for a nearer effort: a candidate is the best fit of so many puzzles.
	drawsPerCandidate = 2
)

// Candidates returns puzzles that could take a number. Each is proved, fits the place's recipe, and repeats nothing in the
// lock or the series. Until a puzzle is replaced, a higher count starts with the same ones. There are fewer if the recipe runs out.
func (e Editor) Candidates(ctx context.Context, number, count int) ([]engine.Record, error) {
	_, found, err := e.offer(ctx, number, count)
	return found, err
}

// offer returns the candidates that a user chooses from, with the draft that they are for.
func (e Editor) offer(ctx context.Context, number, count int) (*draft, []engine.Record, error) {
	d, targets, err := e.openToReplace(ctx, number)
	if err != nil {
		return nil, nil, err
	}
	if count < 1 || count > MaxCandidates {
		return nil, nil, Problems{{Message: fmt.Sprintf("there is no candidate %d", count), Hint: fmt.Sprintf("They run from 1 to %d.", MaxCandidates)}}
	}
	found, err := d.candidates(ctx, targets[0], count, drawsPerCandidate, e.Options.start(count))
	return d, found, err
}

// errEnough ends a stream of puzzles early.
var errEnough = errors.New("no more puzzles are wanted")

// candidates returns from one to count new puzzles of the target's recipe. Each is the first of
// so many draws whose effort lies between the target's neighbours' or, failing that, the nearest.
func (d *draft) candidates(ctx context.Context, target item, count, draws int, tick func()) (found []engine.Record, err error) {
	low, high, err := d.neighbourEfforts(ctx, target)
	if err != nil {
		return nil, err
	}
	recipe, least := target.recipe(), 0.0
	seed := fmt.Sprintf("%s replacement %d of %x", d.seedOf(target.part), len(d.next.Rejected), batch.LoopOf(target.locked.Record))
	err = d.generator().Stream(ctx, batch.OrderOf(recipe, seed, count*draws), func(i int, r engine.Record) error {
		if miss := max(0, low-r.Rating.Effort, r.Rating.Effort-high); i%draws == 0 {
			found, least = append(found, r), miss
			tick()
		} else if miss < least {
			found[len(found)-1], least = r, miss
		}
		if len(found) == count && least == 0 {
			return errEnough
		}
		return nil
	})
	switch ranOut := errors.As(err, new(*batch.ShortError)); {
	case ranOut && found == nil:
		return nil, withRemedy(fmt.Errorf("puzzle %d cannot be replaced: %s %s puzzles have run out", target.number(), recipe.Difficulty, recipe.Size),
			"Keep it, or put a guest's puzzle in its place with --with.")
	case ranOut, errors.Is(err, errEnough):
		return found, nil
	}
	return found, err
}

// neighbourEfforts returns the efforts on either side of a puzzle, the lower first. Where recipes take
// turns, its neighbours are those of its own recipe, and at an end it stands in for the missing one.
// In a shuffled section it stands in for both.
// They are graded anew, as the lock's efforts may be another release's.
func (d *draft) neighbourEfforts(ctx context.Context, target item) (low, high float64, err error) {
	p, recipe := target.part, target.recipe()
	nearest := func(step int) engine.Puzzle {
		for i := target.position + step; p.Order != spec.Shuffled && i >= 0 && i < p.Count; i += step {
			if other := p.locked.Puzzles[i]; !other.Placed() && (p.Order == spec.Rising || p.RecipeAt(other.Turn()) == recipe) {
				return other.Puzzle
			}
		}
		return target.locked.Puzzle
	}
	before, errBefore := d.options.Cache.grade(ctx, nearest(-1))
	after, errAfter := d.options.Cache.grade(ctx, nearest(+1))
	return min(before.Rating.Effort, after.Rating.Effort), max(before.Rating.Effort, after.Rating.Effort), cmp.Or(errBefore, errAfter)
}
