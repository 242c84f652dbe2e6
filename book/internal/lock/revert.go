package lock

import (
	"cmp"
	"slices"
)

// standing is how a lock holds a puzzle. It is zero for one that it does not hold.
type standing struct {
	section, number int
	keys            string // all that an edit can change
}

func (l Lock) byBoard() map[string]standing {
	boards := map[string]standing{}
	for i, s := range l.Sections {
		for _, p := range s.All() {
			if s.Imported() {
				p.Slot = 0 // it follows its file
			}
			boards[p.Puzzle.String()] = standing{i, p.Former, p.keys(0)}
		}
	}
	return boards
}

// Renumbers reports whether a puzzle is in the books of two locks under different numbers.
func (l Lock) Renumbers(other Lock) bool {
	was := l.byBoard()
	return slices.ContainsFunc(other.Puzzles(), func(p Puzzle) bool { return cmp.Or(was[p.Puzzle.String()].number, p.Former) != p.Former })
}

// Reverted returns the lock with the edit from before to after taken back, where builds have changed it since.
// It keeps every puzzle that they made. It reports false if one has taken a place that is needed back, or if
// something else has edited the same puzzles. The caller puts the result in order with [Lock.Follow].
func (l Lock) Reverted(before, after Lock) (Lock, bool) {
	was, became, is := before.byBoard(), after.byBoard(), l.byBoard()
	homes := map[int]int{} // where the sections of before stand now
	for i, s := range after.Sections {
		for _, p := range s.All() {
			if now, held := is[p.Puzzle.String()]; held {
				homes[i] = now.section
			}
		}
	}
	sound := len(homes) == len(after.Sections) && len(l.Rejected) == len(after.Rejected)
	untouched := func(p Puzzle) bool {
		board := p.Puzzle.String()
		same := was[board].keys == became[board].keys
		sound = sound && (same || is[board].keys == became[board].keys)
		return same
	}
	next := Lock{Seed: l.Seed, Earlier: slices.Clone(l.Earlier), Rejected: before.Rejected}
	for _, s := range l.Sections {
		s.Puzzles, s.Retired = nil, slices.DeleteFunc(s.All(), func(p Puzzle) bool { return !untouched(p) })
		next.Sections = append(next.Sections, s)
	}
	for i, s := range before.Sections {
		if i >= len(after.Sections) { // it was forgotten whole
			homes[i], next.Sections = len(next.Sections), append(next.Sections, Section{ID: s.ID, Title: s.Title, Seed: s.Seed, Recipes: s.Recipes})
		}
		home := &next.Sections[homes[i]]
		home.Retired = append(home.Retired, slices.DeleteFunc(s.All(), untouched)...)
	}
	for i, s := range next.Sections {
		sound = sound && (s.Imported() || wellOrdered(s))
		if i < len(l.inBook()) {
			next.Sections[i].Puzzles, next.Sections[i].Retired = s.Retired, nil
		}
	}
	if len(after.Earlier) == 0 {
		for _, lineup := range before.Earlier {
			next.Earlier = append(next.Earlier, lineup.renumbered(homes))
		}
	}
	return next, sound
}
