package book

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pearlbook/book/internal/batch"
	"pearlbook/book/spec"
	"pearlbook/engine"
)

// Generate makes count puzzles of a recipe, on every core, and passes them to emit in order. Listed pictures take turns.
// No two have the same loop, even turned or mirrored, and a higher count starts with the same puzzles.
// An error from emit stops the work, and is returned. If the recipe runs out of puzzles, the error says what to change.
func Generate(ctx context.Context, recipe engine.Recipe, count int, seed string, options Options,
	emit func(int, engine.Record) error,
) error {
	recipe, err := recipe.Complete()
	if err != nil {
		return err
	}
	tick := options.start(count)
	err = options.generator(nil).Stream(ctx, batch.OrderOf(recipe, seed, count), func(i int, r engine.Record) error {
		tick()
		return emit(i, r)
	})
	if short, ok := errors.AsType[*batch.ShortError](err); ok && short.Fault != nil {
		return short.Fault
	} else if ok {
		return withRemedy(short, short.Remedy())
	}
	return err
}

// Daily makes a date's boards as a book with one section for each: easy, medium, hard and,
// if asked for, expert. They depend on the calendar date and the seed alone, so the
// caller may change the rest of the spec afterwards.
func Daily(ctx context.Context, date time.Time, seed string, expert bool) (*Book, error) {
	b := &Book{Spec: NewSpec("Daily Masyu")}
	b.Intro = spec.Intro{}
	b.Date = time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	rungs := []engine.Difficulty{engine.Easy, engine.Medium, engine.Hard}
	if expert {
		rungs = append(rungs, engine.Expert)
	}
	for _, rung := range rungs {
		b.Sections = append(b.Sections, Section{Count: 1, Recipe: engine.Recipe{Difficulty: rung}})
	}
	made, err := deal(ctx, Options{}.generator(nil), fmt.Sprintf("%q daily %s", seed, b.Date.Format(time.DateOnly)), b.Sections)
	if err != nil {
		return nil, err
	}
	for i := range made {
		b.Entries = append(b.Entries, Entry{Record: made[i][0], Number: i + 1, Section: i})
	}
	return b, nil
}

// deal makes the puzzles of sections that no lock holds. It fills in their recipes' defaults.
func deal(ctx context.Context, generator batch.Generator, seed string, sections []Section) ([][]engine.Record, error) {
	orders, made := make([]batch.Order, len(sections)), make([][]engine.Record, len(sections))
	for i := range sections {
		if err := completeSection(&sections[i]); err != nil {
			return nil, err
		}
		orders[i] = batch.OrderOf(sections[i].Recipe, seed, sections[i].Count)
	}
	return made, generator.Fill(ctx, orders, func(i, _ int, r engine.Record) error {
		made[i] = append(made[i], r)
		return nil
	})
}
