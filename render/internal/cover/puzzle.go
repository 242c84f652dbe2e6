package cover

import (
	"context"
	"errors"
	"fmt"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
)

// Puzzle makes the puzzle that a book's cover shows: the comeliest of a few, and
// none of the book's own, whose answer it would give away. Its loop visits every dot, so it fills its square.
func Puzzle(ctx context.Context, b *book.Book) (engine.Record, error) {
	const side, candidates, attempts = 8, 24, 1000
	recipe := engine.Recipe{Difficulty: engine.Easy, Size: engine.Size{Cols: side, Rows: side}, Loop: engine.Hamiltonian}
	taken := map[engine.Fingerprint]bool{}
	for _, entry := range b.Entries {
		taken[entry.Loops[0].Fingerprint()] = true
	}
	var best engine.Record
	for attempt, seen := 0, 0; attempt < attempts && seen < candidates; attempt++ {
		r, err := engine.Generate(ctx, recipe, fmt.Sprintf("cover %q %q %d", b.Title, b.Subtitle, attempt))
		if errors.Is(err, engine.ErrExhausted) || err == nil && taken[r.Loops[0].Fingerprint()] {
			continue
		}
		if err != nil {
			return engine.Record{}, err
		}
		seen++
		if seen == 1 || charm(r) > charm(best) {
			best = r
		}
	}
	if best.Loops == nil {
		return best, errors.New("no puzzle could be made for the cover")
	}
	return best, nil
}

// charm favours a loop that turns often, with pearls of both colours.
func charm(r engine.Record) int {
	return len(board.Corners(r.Loops[0].Path())) + 4*min(len(board.Pearls(r.Puzzle, engine.White)), len(board.Pearls(r.Puzzle, engine.Black)))
}
