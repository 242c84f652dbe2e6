package lock

import "slices"

// A key keeps that part of a member by which one step of the matching compares it.
type key func(Member) Member

func byKind(m Member) Member  { return Member{kind: m.kind} }
func byID(m Member) Member    { return Member{kind: m.kind, ID: m.ID} }
func byTitle(m Member) Member { return Member{kind: m.kind, Title: m.Title} }
func byPlace(m Member) Member { return Member{Section: m.Section} }
func byAll(m Member) Member   { return Member{kind: m.kind, ID: m.ID, Title: m.Title} }

func (l Lineup) groups(by key) map[Member]Lineup {
	groups := map[Member]Lineup{}
	for _, m := range l {
		groups[by(m)] = append(groups[by(m)], m)
	}
	return groups
}

// unmatched marks a section that the lock does not hold, or that is imported.
const unmatched = -1

// matching pairs the sections that a spec wants with those of a lock.
type matching struct {
	wanted  Lineup
	lineups []Lineup // the lock's
	found   []int    // for each wanted section, the index of the locked one that it continues
	claimed []bool   // for each locked section
}

// match returns, for each wanted section, the index of the locked one that it continues.
// A list of sections that was built before gets what it had then, which is what makes undo exact.
// Any other is matched to the book as it stands, and then to the sections of earlier books.
func (l Lock) match(wanted []Section) []int {
	m := l.matchNamed(wanted)
	if lineup := m.builtAs(); lineup != nil {
		for k, s := range m.wanted {
			m.found[s.Section] = lineup[k].Section
		}
		return m.found
	}
	m.matchByOrder(len(wanted) == len(l.inBook()))
	for _, by := range []key{byAll, byID} {
		offers := slices.Concat(m.lineups...).groups(by)
		for _, s := range m.wanted {
			m.take(s, offers[by(s)]...)
		}
	}
	return m.found
}

// take gives a wanted section that has no match the first of the offers that is not claimed.
func (m matching) take(s Member, offers ...Member) {
	for k := 0; k < len(offers) && m.found[s.Section] == unmatched; k++ {
		if j := offers[k].Section; !m.claimed[j] {
			m.found[s.Section], m.claimed[j] = j, true
		}
	}
}

// matchNamed matches sections by their ID, and then by a title that no other of their kind has.
func (l Lock) matchNamed(wanted []Section) matching {
	m := matching{lineupOf(wanted), l.lineups(), slices.Repeat([]int{unmatched}, len(wanted)), make([]bool, len(l.Sections))}
	for _, by := range []key{byID, byTitle} {
		offers := m.lineups[0].groups(by)
		for name, seekers := range m.wanted.groups(by) {
			if name == byKind(name) || len(seekers) != 1 || len(offers[name]) != 1 {
				continue
			}
			if a, b := seekers[0], offers[name][0]; a.ID == b.ID || a.ID == "" || b.ID == "" {
				m.take(a, b)
			}
		}
	}
	return m
}

// builtAs returns the lineup that the wanted sections had when they were last built, or nil. Old versions
// hold no titles, so a lineup without any will do, unless it parts a section from the one that its name matched.
func (m matching) builtAs() Lineup {
	find := func(by key) Lineup {
		for _, lineup := range m.lineups {
			if slices.EqualFunc(lineup, m.wanted, func(a, b Member) bool { return by(a) == by(b) }) {
				return lineup
			}
		}
		return nil
	}
	if lineup := find(byAll); lineup != nil {
		return lineup
	}
	lineup := find(byID)
	for k, member := range lineup {
		if named := m.found[m.wanted[k].Section]; member.Title != "" || named != unmatched && named != member.Section {
			return nil
		}
	}
	return lineup
}

// matchByOrder matches the sections that are left by their kind and order.
func (m matching) matchByOrder(sameLength bool) {
	spare := m.lineups[0].left(m.wanted, func(i int) bool { return m.claimed[i] })
	for kind, seekers := range m.wanted.left(m.lineups[0], func(i int) bool { return m.found[i] != unmatched }) {
		// A section that has just gained or lost its ID keeps its puzzles, but never
		// at the cost of one that had none before and has none now.
		surplus := len(spare[kind].limitNamed(0)) - len(seekers.limitNamed(0))
		seekers, offers := seekers.limitNamed(surplus), spare[kind].limitNamed(-surplus)
		// If one list has only positions of the other, a recipe has changed to or from a neighbour's, and that must not be remade.
		if both := seekers.at(offers); sameLength && len(both) == min(len(seekers), len(offers)) {
			seekers, offers = both, both
		}
		for k := range min(len(seekers), len(offers)) {
			m.take(seekers[k], offers[k])
		}
	}
}

// left returns, by kind, the members that are not matched. One whose ID the other lineup has is not left, even if its recipe has changed.
func (l Lineup) left(other Lineup, matched func(section int) bool) map[Member]Lineup {
	ids := other.groups(func(m Member) Member { return Member{ID: m.ID} })
	isTaken := func(m Member) bool { return matched(m.Section) || m.ID != "" && ids[Member{ID: m.ID}] != nil }
	return slices.DeleteFunc(slices.Clone(l), isTaken).groups(byKind)
}

// limitNamed keeps the members without an ID, and the first few with one.
func (l Lineup) limitNamed(few int) (kept Lineup) {
	for _, m := range l {
		if m.ID != "" {
			few--
		}
		if m.ID == "" || few >= 0 {
			kept = append(kept, m)
		}
	}
	return kept
}

// at keeps the members that stand where one of another lineup does.
func (l Lineup) at(other Lineup) Lineup {
	places := other.groups(byPlace)
	return slices.DeleteFunc(slices.Clone(l), func(m Member) bool { return places[byPlace(m)] == nil })
}

// Unsure returns a section of the next lock that could continue several of an old lock's, of which one has been deleted.
// Only its title could tell which, and the lock holds none.
func (l Lock) Unsure(next Lock) (section int, unsure bool) {
	m := l.matchNamed(next.inBook())
	if !l.Untitled || len(next.inBook()) >= len(l.inBook()) || m.builtAs() != nil {
		return 0, false
	}
	had, has := m.lineups[0].groups(byID), m.wanted.groups(byID)
	for _, s := range m.wanted {
		if s.Title != "" && len(had[byID(s)]) > len(has[byID(s)]) {
			return s.Section, true
		}
	}
	return 0, false
}
