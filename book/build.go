package book

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"pearlbook/book/internal/deal"
	"pearlbook/engine"
)

// Build fills a spec's sections: from its lock, from the files that it imports, and with
// new puzzles. It writes nothing; the book's Lock holds what is to be saved.
// The error is [Problems] if a lock cannot be read.
func Build(ctx context.Context, spec *Spec, options Options) (*Book, error) {
	d, err := newDraft(spec)
	if err != nil {
		return nil, err
	}
	if options.Frozen {
		if err := d.stale(); err != nil {
			return nil, withRemedy(err, "If that is what you want, build once without --frozen, and keep the lock.")
		}
	}
	others, err := d.readShelf()
	if err != nil {
		return nil, err
	}
	if err := d.fill(ctx, others, options); err != nil {
		return nil, err
	}
	b := &Book{Spec: spec, Entries: d.entries(), Lock: d.state, Notices: append(others.notices, d.shiftNotices()...)}
	// A lock that says the same stays untouched, whatever its line ends.
	if data := d.nextLock().Bytes(); d.state.found == nil || !bytes.Equal(data, d.locked.Bytes()) {
		b.Lock.Data = data
	}
	if err := b.addTeaching(ctx, d.seed, d.dealer(others, options)); err != nil {
		return nil, err
	}
	return b, nil
}

// fill proves the puzzles that the draft has, and generates those that it lacks.
func (d *draft) fill(ctx context.Context, others *shelf, options Options) error {
	if err := d.checkKeptRepeats(others); err != nil {
		return err
	}
	tick := options.counter(d.state.Kept + d.state.Imported + d.state.Made)
	if err := d.prove(ctx, options.Jobs, tick); err != nil {
		return err
	}
	if err := d.checkImportedRepeats(others); err != nil {
		return err
	}
	orders := make([]deal.Order, len(d.parts))
	for i, p := range d.parts {
		orders[i] = d.order(p)
	}
	err := d.dealer(others, options).Deal(ctx, orders, func(i int, r engine.Record) error {
		d.parts[i].puzzles = append(d.parts[i].puzzles, r)
		tick()
		return nil
	})
	if short, ok := errors.AsType[*deal.ShortError](err); ok {
		return d.unfilled(d.parts[short.Order], short, others)
	}
	if err != nil {
		return err
	}
	for i, p := range d.parts {
		slices.SortStableFunc(p.puzzles[orders[i].First:], func(a, b engine.Record) int {
			return cmp.Compare(a.Rating.Effort, b.Rating.Effort)
		})
	}
	return nil
}

// dealer returns one that repeats nothing of the shelf, nor of the draft as it stands.
func (d *draft) dealer(others *shelf, options Options) deal.Dealer {
	used := maps.Clone(others.barred)
	for _, p := range d.parts {
		for _, r := range p.puzzles {
			used[loopOf(r)] = true
		}
	}
	return options.dealer(used)
}
