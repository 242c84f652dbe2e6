package lock

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"pearlbook/book/spec"
	"pearlbook/engine"
)

func bySlot(a, b Puzzle) int { return cmp.Compare(a.Slot, b.Slot) }

// choose puts in the book the held puzzles that a section wants, and retires the rest.
func (s *Section) choose(held []Puzzle, wanted spec.Section) {
	spare, taken := map[int]Puzzle{}, map[int]bool{}
	for _, p := range held {
		if rank := *p.rank(wanted.Order); wanted.Order.Ranked() && rank > 0 && rank <= wanted.Count {
			s.Puzzles, taken[p.Slot] = append(s.Puzzles, p), true
		} else {
			spare[p.Slot] = p
		}
	}
	slices.SortFunc(s.Puzzles, func(a, b Puzzle) int { return cmp.Compare(*a.rank(wanted.Order), *b.rank(wanted.Order)) })
	s.Puzzles = slices.Grow(s.Puzzles, wanted.Count-len(s.Puzzles))
	for slot := 0; len(s.Puzzles) < wanted.Count; slot++ {
		if p := spare[slot]; !taken[slot] {
			p.Slot = slot
			s.Puzzles = append(s.Puzzles, p)
			delete(spare, slot)
		}
	}
	s.Retired = slices.SortedFunc(maps.Values(spare), bySlot)
	if !slices.ContainsFunc(s.Puzzles, Puzzle.IsNew) {
		s.Settle(wanted)
	}
}

// Settle gives a generated section's new puzzles their places, after those that have one.
func (s *Section) Settle(wanted spec.Section) { s.sort(wanted, Puzzle.IsNew) }

// sort puts each recipe's movable puzzles in rising effort, among their own slots. In a rising
// or shuffled section it then ranks those that have no rank, whatever their recipe. A placed puzzle stays where it is.
func (s *Section) sort(wanted spec.Section, movable func(Puzzle) bool) {
	places, unranked := map[engine.Recipe][]int{}, []int{}
	for i, p := range s.Puzzles {
		if movable(p) && !p.Placed() {
			recipe := wanted.RecipeAt(p.Turn())
			places[recipe] = append(places[recipe], i)
		}
		if rank := s.Puzzles[i].rank(wanted.Order); wanted.Order.Ranked() && *rank == 0 {
			*rank = i + 1
			if !p.Placed() {
				unranked = append(unranked, i)
			}
		}
	}
	for _, positions := range places {
		if wanted.Order == spec.Shuffled { // the book's order then says nothing of the slots'
			slices.SortFunc(positions, func(a, b int) int { return bySlot(s.Puzzles[a], s.Puzzles[b]) })
		}
		for k, p := range s.inOrder(positions, spec.Rising) {
			s.Puzzles[positions[k]].Record, s.Puzzles[positions[k]].Former = p.Record, p.Former
		}
	}
	for k, p := range s.inOrder(unranked, wanted.Order) {
		*p.rank(wanted.Order) = unranked[k] + 1
		s.Puzzles[unranked[k]] = p
	}
}

// inOrder returns the puzzles at some positions, rising or shuffled.
func (s *Section) inOrder(positions []int, order spec.Order) []Puzzle {
	puzzles, hashes := make([]Puzzle, len(positions)), map[int][]byte{} // by slot
	for k, i := range positions {
		puzzles[k] = s.Puzzles[i]
		if order == spec.Shuffled {
			hash := puzzles[k].Loops[0].Fingerprint()
			hashes[puzzles[k].Slot] = hash[:]
		}
	}
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int {
		return cmp.Or(bytes.Compare(hashes[a.Slot], hashes[b.Slot]), cmp.Compare(a.Rating.Effort, b.Rating.Effort))
	})
	return puzzles
}

// Move takes a generated section's puzzle from one position to another, and those between close up.
// It changes the order that the section has now, and leaves the others as they are.
func (s *Section) Move(wanted spec.Section, from, to int) {
	moved := s.Puzzles[from]
	moved.Moved = true
	copy(s.Puzzles, slices.Insert(slices.Delete(slices.Clone(s.Puzzles), from, from+1), to, moved)) // in place, since callers point into it
	for i := range s.Puzzles {
		p := &s.Puzzles[i]
		switch turn := p.Turn(); {
		case wanted.Order.Ranked():
			*p.rank(wanted.Order) = i + 1
		case wanted.RecipeAt(turn) == wanted.RecipeAt(i):
			p.Slot, p.Shift = i, 0
		default:
			p.Slot, p.Shift = i, turn-i
		}
	}
}

// Tidied returns the lock of the book as it stands, with these sections: each generated
// one is sorted afresh, and nothing is left to restore.
func (l Lock) Tidied(wanted []spec.Section) Lock {
	next := Lock{Seed: l.CurrentSeed(), Rejected: l.Rejected}
	for i, s := range l.inBook() {
		s.Puzzles, s.Retired = slices.Clone(s.Puzzles), nil
		for k := range s.Puzzles {
			s.Puzzles[k].Rank, s.Puzzles[k].Shuffled = 0, 0
		}
		if !s.Imported() {
			s.sort(wanted[i], func(Puzzle) bool { return true })
		}
		next.Sections = append(next.Sections, s)
	}
	return next
}
