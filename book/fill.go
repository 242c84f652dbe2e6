package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// fill returns the draft of a spec with every numbered puzzle in it, proved, and with the lock to be saved.
func fill(ctx context.Context, s *Spec, options Options) (*draft, error) {
	d, err := newDraft(s, options)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(d.readSeries(ctx), d.checkOwner(), d.checkLeftBehind(), d.checkMayChange()); err != nil {
		return nil, err
	}
	if d.changed && options.Changing != nil {
		options.Changing()
	}
	tick := options.start(len(d.items))
	if err := d.prove(ctx, tick); err != nil {
		return nil, err
	}
	if err := d.checkRepeats(); err != nil {
		return nil, err
	}
	if err := d.generate(ctx, tick); err != nil {
		return nil, err
	}
	if (d.changed || d.retitled) && d.file.Path != "" && d.whyFixed() == "" {
		d.file.Data = d.next.Bytes()
	}
	if tooLarge := lock.Kind.Check(d.file.Path, int64(len(d.file.Data))); tooLarge != nil {
		return nil, withRemedy(errors.New(tooLarge.Message), `Undo the edit, and forget the retired puzzles with "pearlbook tidy".`)
	}
	return d, nil
}

// generator returns one that repeats nothing of the series, nor any puzzle that the lock holds.
func (d *draft) generator() batch.Generator {
	used := holdersIn(d.next, d.file.Path)
	maps.Copy(used, d.series.holders)
	return d.options.generator(used)
}

// generate makes the puzzles that the draft lacks.
func (d *draft) generate(ctx context.Context, tick func()) error {
	orders, empty := make([]batch.Order, len(d.parts)), map[[2]int]*lock.Puzzle{} // by section and slot
	for i, p := range d.parts {
		orders[i] = batch.Order{Seed: d.seedOf(p), Recipe: p.RecipeAt}
	}
	for _, it := range d.items {
		if i, slot := it.part.index, it.locked.Slot; it.locked.Loops == nil {
			orders[i].Slots, empty[[2]int{i, slot}] = append(orders[i].Slots, slot), it.locked
		}
	}
	err := d.generator().Fill(ctx, orders, func(i, slot int, r engine.Record) error {
		empty[[2]int{i, slot}].Record = r
		tick()
		return nil
	})
	if short, ok := errors.AsType[*batch.ShortError](err); ok {
		return d.unfilled(d.parts[short.Order], short)
	}
	if err != nil {
		return err
	}
	for _, p := range d.parts {
		if !p.Imported() {
			p.locked.Settle(p.Section)
		}
	}
	return nil
}

// seedOf returns the seed of a section's new puzzles.
func (d *draft) seedOf(p *part) string { return fmt.Sprintf("%q %s%s", d.seed, p.name, d.series.salt) }

// unfilled is the error for a section that fell short. A recipe's known fault is placed at its key.
func (d *draft) unfilled(p *part, short *batch.ShortError) error {
	if fault := short.Fault; fault != nil {
		owner := fmt.Sprintf("sections[%d]", p.index)
		if len(p.Mix) > 0 {
			owner += fmt.Sprintf(".mix[%d]", short.Slot%len(p.Mix))
		}
		return Problems{{Place: d.spec.Place(owner + "." + fault.Key), Message: fault.Message, Hint: fault.Hint}}
	}
	text := fmt.Sprintf("%s cannot be filled: it %s", p, short)
	if place := d.placeOf(p).String(); place != "" {
		text = place + ": " + text
	}
	size, remedy, elsewhere, retired := upright(short.Recipe.Size), short.Remedy(), 0, 0
	for _, h := range d.series.holders {
		if h.size == size {
			elsewhere++
		}
	}
	for _, h := range holdersIn(d.old, d.file.Path) {
		if h.size == size && h.number == 0 {
			retired++
		}
	}
	if elsewhere > 0 && short.Repeats {
		text += fmt.Sprintf("; the other volumes of the series hold %s of this size", diag.Count(elsewhere, "puzzle"))
	}
	if retired > 0 && short.Repeats {
		remedy += fmt.Sprintf(` The lock holds %s of this size, which "pearlbook tidy" sets free.`, diag.Count(retired, "retired puzzle"))
	}
	return withRemedy(errors.New(text), remedy)
}
