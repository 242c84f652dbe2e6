// Package web writes a book as static pages on which its puzzles can be played. They
// need no server and fetch nothing, so they also work straight from a disk.
package web

import (
	"context"
	"slices"

	"pearlbook/book"
	"pearlbook/book/pool"
	"pearlbook/book/spec"
	"pearlbook/render/internal/outline"
)

const (
	scriptFile = "player.js"
	styleFile  = "style.css"
)

// Site returns the files of a book's web edition, by name. Puzzles that are dated after the spec's Until are in none of them.
func Site(ctx context.Context, b *book.Book, options book.Options) (map[string][]byte, error) {
	released := *b
	released.Entries = slices.DeleteFunc(slices.Clone(b.Entries), func(e book.Entry) bool { return !b.Until.IsZero() && e.Date.After(b.Until) })
	o, err := outline.Book(&released, outline.Web)
	if err != nil {
		return nil, err
	}
	w := newWriter(o)
	w.files[spec.SiteIndex] = w.execute("index", w.frontPage())
	write := func(ctx context.Context, i int) ([]byte, error) { return w.write(ctx, w.pages[i]) }
	err = pool.Ordered(ctx, options.Jobs, len(w.pages), write, func(i int, html []byte) error {
		w.files[w.pages[i].File] = html
		return nil
	})
	if err != nil {
		return nil, err
	}
	return w.files, nil
}

// Puzzle returns the files that it takes to play one puzzle in a spec's words and looks: index.html,
// which leads nowhere else, with its script and style.
func Puzzle(ctx context.Context, s *spec.Spec, e book.Entry) (_ map[string][]byte, err error) {
	w := newWriter(wordsOf(s))
	w.files[spec.SiteIndex], err = w.write(ctx, &page{Tile: outline.Tile{Use: outline.Puzzle, Entry: &e}})
	return w.files, err
}

// Daily returns one page that holds a day's boards, with its script and style.
func Daily(ctx context.Context, b *book.Book) ([]byte, error) {
	w := newWriter(wordsOf(b.Spec))
	var players []player
	for _, e := range b.Entries {
		p, err := w.player(ctx, &e)
		if err != nil {
			return nil, err
		}
		p.Heading, p.Facts, p.Tab = w.Difficulty(e.Rating.Difficulty), []string{w.Size(e.Puzzle.Size())}, string(e.Rating.Difficulty)
		players = append(players, p)
	}
	return w.execute("daily", players), nil
}

// wordsOf returns an outline with no parts, for pages that have only boards.
func wordsOf(s *spec.Spec) *outline.Outline {
	return &outline.Outline{Words: outline.Words{Spec: s}}
}
