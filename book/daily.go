package book

import (
	"context"
	"fmt"
	"time"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
)

// Daily makes a date's boards as a book with one section for each: easy, medium, hard and,
// if asked for, expert. They depend on the calendar date and the seed alone.
func Daily(ctx context.Context, date time.Time, seed string, expert bool) (*Book, error) {
	b := &Book{Spec: NewSpec("Daily Masyu")}
	b.Intro = Intro{}
	b.Date = time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	rungs := []engine.Difficulty{engine.Easy, engine.Medium, engine.Hard}
	if expert {
		rungs = append(rungs, engine.Expert)
	}
	var orders []batch.Order
	for _, rung := range rungs {
		recipe, err := engine.Recipe{Difficulty: rung}.Complete()
		if err != nil {
			return nil, err
		}
		b.Sections = append(b.Sections, Section{Count: 1, Recipe: recipe})
		orders = append(orders, batch.Order{Recipe: recipe, Seed: fmt.Sprintf("%q daily %s", seed, b.Date.Format(time.DateOnly)), End: 1})
	}
	b.Entries = make([]Entry, len(orders))
	err := newGenerator(0).Run(ctx, orders, func(i int, r engine.Record) error {
		b.Entries[i] = Entry{Record: r, Number: i + 1, Section: i}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return b, nil
}
