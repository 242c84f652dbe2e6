package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// openToReplace is open for puzzles that are to give way to others, which must repeat nothing of the series.
func (e Editor) openToReplace(ctx context.Context, numbers ...int) (*draft, []item, error) {
	d, targets, err := e.open(numbers...)
	if err != nil {
		return nil, nil, err
	}
	return d, targets, cmp.Or(checkGenerated("Put another puzzle in its place here, and build again.", targets...), d.readSeries(ctx))
}

// Replace gives each of the numbers a new puzzle of the same recipe, with an effort near its neighbours'.
// The lock keeps the old one as rejected, and never makes it again.
func (e Editor) Replace(ctx context.Context, numbers ...int) (Change, error) {
	d, targets, err := e.openToReplace(ctx, slices.Compact(slices.Sorted(slices.Values(numbers)))...)
	if err != nil {
		return Change{}, err
	}
	tick := e.Options.start(len(targets))
	for _, target := range targets {
		found, err := d.candidates(ctx, target, 1, batch.Affordable(target.recipe()), tick)
		if err != nil {
			return Change{}, err
		}
		d.put(target, found[0], false)
	}
	return d.replacement(targets...), nil
}

// Pick gives a number one of its [Editor.Candidates], counted from 1.
func (e Editor) Pick(ctx context.Context, number, choice int) (Change, error) {
	d, candidates, err := e.offer(ctx, number, choice)
	if err != nil {
		return Change{}, err
	}
	if len(candidates) < choice {
		return Change{}, withRemedy(fmt.Errorf("puzzle %d has only %s", number, diag.Count(len(candidates), "candidate")), "Pick one of those.")
	}
	d.put(d.items[number-1], candidates[choice-1], false)
	return d.replacement(d.items[number-1]), nil
}

// Put proves and grades a guest's puzzle, and gives it a number. The lock keeps the title and
// author of its Source. Its place, which may be zero, is for messages.
func (e Editor) Put(ctx context.Context, number int, guest engine.Record, place diag.Place) (Change, error) {
	d, targets, err := e.openToReplace(ctx, number)
	if err != nil {
		return Change{}, err
	}
	graded, err := e.Options.Cache.grade(ctx, guest.Puzzle)
	if err != nil {
		return Change{}, err
	}
	if graded.Verdict != engine.Unique {
		return Change{}, withRemedy(fmt.Errorf("%s: this puzzle %s", place, graded.Verdict.Fault()), `"pearlbook solve INPUT" shows what is wrong.`)
	}
	loop, recipe := batch.LoopOf(graded), targets[0].recipe()
	twin := holdersIn(d.old, d.file.Path)[loop]
	if !twin.held() || twin.number == number {
		twin = d.series.holders[loop]
	}
	if twin.held() {
		return Change{}, withRemedy(fmt.Errorf("%s: this puzzle repeats %s", place, twin), "Choose another. "+whatRepeats)
	}
	graded.Source, graded.Theme = engine.Source{Title: guest.Source.Title, Author: guest.Source.Author}, guest.Theme
	d.put(targets[0], graded, true)
	if i := slices.IndexFunc(d.next.Rejected, func(r engine.Record) bool { return batch.LoopOf(r) == loop }); i >= 0 {
		now, earlier := &targets[0].locked.Source, d.next.Rejected[i].Source
		now.Title, now.Author = cmp.Or(now.Title, earlier.Title), cmp.Or(now.Author, earlier.Author)
		d.next.Rejected = slices.Delete(d.next.Rejected, i, i+1)
	}
	c := d.replacement(targets...)
	if got := graded.Rating.Difficulty; got != recipe.Difficulty {
		c.Notices = []diag.Problem{{Place: place, Warning: true,
			Message: fmt.Sprintf("this puzzle is %s, and its place in the book was for one that is %s", got, recipe.Difficulty),
			Hint:    "The book prints its own difficulty."}}
	}
	return c, nil
}

// put gives a puzzle the target's slot and rank, so that it takes the old one's place in every order.
func (d *draft) put(target item, r engine.Record, guest bool) {
	d.next.Rejected = append(slices.Clip(d.next.Rejected), target.locked.Record)
	target.locked.Record, target.locked.Guest = r, guest
}

func (d *draft) replacement(targets ...item) Change {
	numbers, noun := slice.Map(targets, func(it item) string { return strconv.Itoa(it.number()) }), "puzzle"
	if len(numbers) > 1 {
		noun += "s"
	}
	return d.change(fmt.Sprintf("the replacement of %s %s", noun, strings.Join(diag.Abridge(numbers, mostListed), ", ")), targets...)
}
