package lock

import (
	"slices"

	"pearlbook/engine"
)

// Unmatched marks a section that the lock does not hold.
const Unmatched = -1

// Match returns, for each wanted section, the index of the locked one that it continues.
// Sections go by their ID, and the rest by recipe and order. Imported ones are left unmatched.
func (l Lock) Match(wanted []Section) []int {
	byID := map[string]int{}
	for j, s := range l.Sections {
		if s.ID != "" && !s.Imported() {
			byID[s.ID] = j
		}
	}
	matches, claimed := make([]int, len(wanted)), make([]bool, len(l.Sections))
	seeking, spare := map[engine.Recipe][]int{}, map[engine.Recipe][]int{}
	for i, s := range wanted {
		matches[i] = Unmatched
		if j, ok := byID[s.ID]; ok && !s.Imported() {
			matches[i], claimed[j] = j, true
		} else if !s.Imported() {
			seeking[s.Recipe] = append(seeking[s.Recipe], i)
		}
	}
	for j, s := range l.Sections {
		if !claimed[j] {
			spare[s.Recipe] = append(spare[s.Recipe], j)
		}
	}
	for recipe, seekers := range seeking {
		// A section that has just gained or lost its ID keeps its puzzles, but never
		// at the cost of one that had none before and has none now.
		surplus := nameless(l.Sections, spare[recipe]) - nameless(wanted, seekers)
		seekers, offers := limitNamed(wanted, seekers, surplus), limitNamed(l.Sections, spare[recipe], -surplus)
		if len(wanted) == len(l.Sections) {
			seekers, offers = stayingPut(seekers, offers)
		}
		for k := range min(len(seekers), len(offers)) {
			matches[seekers[k]] = offers[k]
		}
	}
	return matches
}

// stayingPut pairs sections by their positions, if one list is the other with some left out. That is
// what changing a recipe to or from a neighbour's looks like, and the neighbour must not be remade.
func stayingPut(seekers, offers []int) (pairedSeekers, pairedOffers []int) {
	fewer, more := seekers, offers
	if len(fewer) > len(more) {
		fewer, more = more, fewer
	}
	for _, position := range fewer {
		if _, found := slices.BinarySearch(more, position); !found {
			return seekers, offers
		}
	}
	return fewer, fewer
}

func nameless(sections []Section, indices []int) int { return len(limitNamed(sections, indices, 0)) }

// limitNamed keeps the sections without an ID, and the first few with one.
func limitNamed(sections []Section, indices []int, few int) []int {
	return slices.DeleteFunc(slices.Clone(indices), func(i int) bool {
		if sections[i].ID == "" {
			return false
		}
		few--
		return few < 0
	})
}
