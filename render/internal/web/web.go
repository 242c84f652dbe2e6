// Package web writes a book as static pages on which its puzzles can be played. They
// need no server and fetch nothing, so they also work straight from a disk.
package web

import (
	"context"
	"strconv"
	"time"

	"pearlbook/book"
	"pearlbook/engine"
)

const (
	indexFile  = "index.html"
	scriptFile = "player.js"
	styleFile  = "style.css"
)

// PuzzleFile returns the name of a puzzle's page. Printed QR codes point at it, so it must never change.
func PuzzleFile(number int) string { return strconv.Itoa(number) + ".html" }

// Site returns the files of a book's web edition, by name.
func Site(ctx context.Context, b *book.Book, options book.Options) (map[string][]byte, error) {
	w := newWriter(b)
	front, err := w.frontPage()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{scriptFile: []byte(script()), styleFile: []byte(style())}
	if files[indexFile], err = w.execute("index.html", front); err != nil {
		return nil, err
	}
	err = w.explain(ctx, options, func(index int, steps []engine.Step) (err error) {
		files[PuzzleFile(b.Entries[index].Number)], err = w.execute("puzzle.html", w.puzzlePage(index, steps))
		return err
	})
	if err != nil {
		return nil, err
	}
	return files, nil
}

// Daily returns one page that holds a day's boards, with its script and style.
func Daily(ctx context.Context, b *book.Book) ([]byte, error) {
	w := newWriter(b)
	page := dailyPage{Heading: w.Typeset(b.Title), Date: b.Date.Format(time.DateOnly)}
	err := w.explain(ctx, book.Options{}, func(index int, steps []engine.Step) error {
		p := w.player(b.Entries[index], steps)
		p.Tab = string(b.Entries[index].Rating.Difficulty)
		p.Heading = p.Difficulty
		if index > 0 {
			page.Players[index-1].Next = "#" + p.Tab
		}
		page.Players = append(page.Players, p)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return w.execute("daily.html", page)
}

// explain works out the steps of every puzzle on all cores, and hands them over in order.
func (w *writer) explain(ctx context.Context, options book.Options, use func(index int, steps []engine.Step) error) error {
	records := make([]engine.Record, len(w.book.Entries))
	for i, e := range w.book.Entries {
		records[i] = e.Record
	}
	return book.Examine(ctx, records, options, engine.Explain, func(i int, r engine.Record) error { return use(i, r.Steps) })
}
