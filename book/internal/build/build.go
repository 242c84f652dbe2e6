// Package build fills a spec's sections: from its lock, from its imports and with new puzzles.
package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/internal/diag"
	"pearlbook/internal/english"
	"pearlbook/internal/spec"
)

// Options say how work is run.
type Options struct {
	Jobs     int
	Progress func(done, total int)
	Frozen   bool
}

// Counter reports the start of the work, and returns a function to be called once for each of total puzzles.
func (o Options) Counter(total int) (tick func()) {
	if o.Progress == nil {
		return func() {}
	}
	done := 0
	o.Progress(done, total)
	return func() {
		done++
		o.Progress(done, total)
	}
}

// Entry is a puzzle with its place in the book.
type Entry struct {
	engine.Record
	Number, Section int
}

// Result is a book's numbered puzzles.
type Result struct {
	Entries   []Entry
	Lock      lock.File
	Notices   []diag.Problem
	Seed      string
	Generator batch.Generator // repeats nothing of the book or its series
}

// Fill makes a spec's numbered puzzles.
func Fill(ctx context.Context, s *spec.Spec, options Options) (Result, error) {
	d, err := newDraft(s)
	if err != nil {
		return Result{}, err
	}
	if options.Frozen {
		if err := d.stale(); err != nil {
			return Result{}, WithRemedy(err, "If that is what you want, build once without --frozen, and keep the lock.")
		}
	}
	others, err := d.readSeries()
	if err != nil {
		return Result{}, err
	}
	if err := d.fill(ctx, others, options); err != nil {
		return Result{}, err
	}
	// A lock that says the same stays untouched, whatever its line ends.
	if data := d.nextLock().Bytes(); d.state.Path != "" && (d.isNew || !bytes.Equal(data, d.locked.Bytes())) {
		d.state.Data = data
	}
	return Result{d.entries(), d.state, append(others.notices, d.shiftNotices()...), d.seed, d.generator(others, options)}, nil
}

// unfilled is the error for a section that fell short.
func (d *draft) unfilled(p part, short *batch.ShortError, others *seriesIndex) error {
	text := fmt.Sprintf("%s cannot be filled: it %s", p, short)
	if place := d.spec.Place(fmt.Sprintf("sections[%d]", p.index)).String(); place != "" {
		text = place + ": " + text
	}
	if count := others.sizes[upright(short.Recipe.Size)]; count > 0 && short.Repeats {
		text += fmt.Sprintf("; the other volumes of the series hold %s of this size", english.Count(count, "puzzle"))
	}
	return WithRemedy(errors.New(text), short.Remedy())
}

// fill proves the puzzles that the draft has, and generates those that it lacks.
func (d *draft) fill(ctx context.Context, others *seriesIndex, options Options) error {
	if err := d.checkKeptRepeats(others); err != nil {
		return err
	}
	tick := options.Counter(d.state.Kept + d.state.Imported + d.state.Made)
	if err := d.prove(ctx, options.Jobs, tick); err != nil {
		return err
	}
	if err := d.checkImportedRepeats(others); err != nil {
		return err
	}
	orders := make([]batch.Order, len(d.parts))
	for i, p := range d.parts {
		orders[i] = d.order(p)
	}
	err := d.generator(others, options).Run(ctx, orders, func(i int, r engine.Record) error {
		d.parts[i].puzzles = append(d.parts[i].puzzles, r)
		tick()
		return nil
	})
	if short, ok := errors.AsType[*batch.ShortError](err); ok {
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

// generator returns one that repeats nothing of the seriesIndex, nor of the draft as it stands.
func (d *draft) generator(others *seriesIndex, options Options) batch.Generator {
	used := maps.Clone(others.barred)
	for _, p := range d.parts {
		for _, r := range p.puzzles {
			used[batch.LoopOf(r)] = true
		}
	}
	return batch.Generator{Jobs: options.Jobs, Used: used, Generate: engine.Generate}
}
