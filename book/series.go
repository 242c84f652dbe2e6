package book

import (
	"context"
	"crypto/subtle"
	"fmt"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/book/pool"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// series is what a book must keep clear of in its other volumes.
type series struct {
	paths   []string
	holders holders
	// salt sets this volume's seeds apart from those of others that have the same seed. Without
	// it, the nth such volume would first make the puzzles of all those before it again.
	salt    string
	notices []diag.Problem
}

// holding is a puzzle of some lock. That of a rejected one is zero.
type holding struct {
	lock, seed string
	size       engine.Size // upright
	number     int         // 0 if it is retired
}

// held reports whether the puzzle is in its book, or could come back to it.
func (h holding) held() bool { return h.size != engine.Size{} }

func (h holding) String() string {
	if h.number == 0 {
		return fmt.Sprintf(`a retired puzzle of %s, until "pearlbook tidy" forgets it there`, h.lock)
	}
	return fmt.Sprintf("puzzle %d of %s", h.number, h.lock)
}

// holders says which puzzle has each of some loops.
type holders map[engine.Fingerprint]holding

// add lets a printed puzzle count before a retired one, and that before a rejected one.
func (hs holders) add(loop engine.Fingerprint, h holding) {
	if before := hs[loop]; !before.held() || before.number == 0 && h.held() {
		hs[loop] = h
	}
}

func (hs holders) has(loop engine.Fingerprint) bool {
	_, found := hs[loop]
	return found
}

// holdersIn returns every puzzle of the lock at a path, but those that are yet to be made.
func holdersIn(l lock.Lock, path string) holders {
	hs := holders{}
	for _, section := range l.Sections {
		for _, p := range section.All() {
			if p.Loops != nil {
				hs.add(batch.LoopOf(p.Record), holding{path, section.Seed, upright(p.Puzzle.Size()), p.Former})
			}
		}
	}
	for _, r := range l.Rejected {
		hs.add(batch.LoopOf(r), holding{})
	}
	return hs
}

// upright returns the same size for a board and for one turned on its side.
func upright(s engine.Size) engine.Size {
	return engine.Size{Cols: min(s.Cols, s.Rows), Rows: max(s.Cols, s.Rows)}
}

func (d *draft) readSeries(ctx context.Context) error {
	s := &d.series
	s.paths, s.notices = d.spec.Volumes()
	if slices.ContainsFunc(s.notices, func(p diag.Problem) bool { return !p.Warning }) {
		return Problems(s.notices)
	}
	s.holders = holders{}
	err := pool.Ordered(ctx, d.options.Jobs, len(s.paths),
		func(_ context.Context, i int) (holders, error) {
			volume, _, problem := lock.ReadFile(s.paths[i])
			if problem != nil {
				problem.Hint += " If it is no volume of this series, narrow the spec's series."
				return nil, Problems{*problem}
			}
			return holdersIn(volume, s.paths[i]), nil
		},
		func(_ int, volume holders) error {
			for loop, h := range volume {
				s.holders.add(loop, h)
			}
			return nil
		})
	var sameSeed engine.Fingerprint
	for loop, h := range s.holders {
		if h.seed == d.seed {
			subtle.XORBytes(sameSeed[:], sameSeed[:], loop[:])
		}
	}
	if sameSeed != (engine.Fingerprint{}) {
		s.salt = fmt.Sprintf(" after %x", sameSeed)
	}
	return err
}
