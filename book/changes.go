package book

import (
	"errors"
	"fmt"
	"strings"

	"pearlbook/book/spec"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// whyFixed says why a build may not write the lock and what to do about it, or returns "" if it may.
func (d *draft) whyFixed() string {
	switch {
	case d.spec.BorrowedLock != "":
		return "A borrowed lock is never written. Give this spec the sections of the one that the lock belongs to, and no other seed."
	case d.spec.Frozen:
		return `The spec says "frozen: yes". Undo the edit or, if that is what you want, build once without that key.`
	case d.options.Frozen:
		return "If that is what you want, build once without --frozen, and keep the lock."
	case readOnly(d.file.Path):
		return "The lock is read-only. Undo the edit or, if that is what you want, make the lock writable."
	}
	return ""
}

// checkMayChange refuses a build that would change a lock that must stay as it is.
func (d *draft) checkMayChange() error {
	// A translation may have other ids.
	if !d.changed || d.whyFixed() == "" || d.spec.BorrowedLock != "" && len(d.changes()) == 0 {
		return nil
	}
	return d.stale(d.whyFixed())
}

// stale returns an error that lists what a build would change in the lock.
func (d *draft) stale(remedy string) error {
	if d.file.Path == "" {
		return errors.New("this needs a lock, and a spec from NewSpec has none")
	}
	if d.file.Found == nil {
		return withRemedy(fmt.Errorf("%s is missing, so a build would create it, with %s", d.file.Path, diag.Count(len(d.items), "new puzzle")), remedy)
	}
	changes := d.changes()
	if len(changes) == 0 {
		changes = []string{"every puzzle would stay, but a section's id, order or extent would change"}
	}
	return withRemedy(fmt.Errorf("%s does not match %s. In a build,\n  - %s",
		d.file.Path, d.spec.Path, strings.Join(diag.Abridge(changes, mostListed), "\n  - ")), remedy)
}

// changes lists what would make any number stand for another puzzle.
func (d *draft) changes() []string {
	var changes []string
	if d.file.Reseeded {
		changes = append(changes, fmt.Sprintf("the seed would change from %q to %q", d.old.CurrentSeed(), d.seed))
	}
	lockedIDs := map[string]bool{}
	for _, section := range d.old.Sections {
		if section.ID != "" && section.Puzzles != nil && !d.file.Reseeded {
			lockedIDs[section.ID] = true
		}
	}
	for _, p := range d.parts {
		if p.fresh == p.Count && lockedIDs[p.ID] {
			changes = append(changes, fmt.Sprintf("%s would be remade, because its recipe has changed", p))
		} else if p.fresh > 0 {
			changes = append(changes, fmt.Sprintf("%s would get %s", p, diag.Count(p.fresh, "new puzzle")))
		}
		if p.restored > 0 {
			changes = append(changes, fmt.Sprintf("%s would get back %s", p, diag.Count(p.restored, "retired puzzle")))
		}
	}
	for _, m := range d.shifts() {
		if m.to == 0 {
			changes = append(changes, fmt.Sprintf("%s would be retired", m))
		} else {
			changes = append(changes, fmt.Sprintf("%s would become %s", m, numberRange(m.to, m.length)))
		}
	}
	return changes
}

// notices warns of puzzles that leave the book or change their numbers, and of sections whose rise is broken.
func (d *draft) notices() []diag.Problem {
	notices := d.series.notices
	warn := func(place diag.Place, message, hint string) {
		notices = append(notices, diag.Problem{Place: place, Message: message, Hint: hint, Warning: true})
	}
	var retired, shifted []string
	for _, m := range d.shifts() {
		if m.to == 0 {
			retired = append(retired, numberRange(m.from, m.length))
		} else {
			shifted = append(shifted, fmt.Sprintf("%s to %s", m, numberRange(m.to, m.length)))
		}
	}
	if retired != nil {
		place, cause := d.spec.Place("sections"), ""
		if d.file.Reseeded {
			place, cause = d.spec.Place("seed"), ", because the seed has changed"
		}
		warn(place, fmt.Sprintf("this build retires %s (%s)%s", diag.Count(d.file.Dropped, "puzzle"), strings.Join(diag.Abridge(retired, mostListed), ", "), cause),
			"The lock keeps retired puzzles. To get them back under their numbers, undo the edit and build again.")
	}
	if shifted != nil {
		warn(d.spec.Place("sections"), "numbers shift: "+strings.Join(diag.Abridge(shifted, mostListed), ", "),
			"To get the old numbers back, undo the edit and build again. If this volume is in print, add puzzles only at its end.")
	}
	for _, p := range d.parts {
		if !p.Imported() && p.Order != spec.Shuffled && p.fresh > 0 && p.fresh < p.Count {
			warn(d.placeOf(p), fmt.Sprintf("%s has %s after its old ones, which breaks the rise in effort", p, diag.Count(p.fresh, "new puzzle")),
				`Unless the book is in print, "pearlbook tidy SPEC" sorts the section again.`)
		}
	}
	return notices
}

// shift is a run of a lock's puzzles that get other numbers or, if to is 0, leave the book.
type shift struct{ from, to, length int }

func (m shift) String() string {
	if m.length == 1 {
		return fmt.Sprint("puzzle ", m.from)
	}
	return "puzzles " + numberRange(m.from, m.length)
}

func (d *draft) shifts() (shifts []shift) {
	fate := make([]int, len(d.old.Puzzles())+1) // by the old number
	for i, p := range d.next.Puzzles() {
		fate[p.Former] = i + 1
	}
	from := 1
	for _, run := range slice.Runs(fate[1:], func(a, b int) bool { return a == 0 && b == 0 || a > 0 && b == a+1 }) {
		if run[0] != from {
			shifts = append(shifts, shift{from, run[0], len(run)})
		}
		from += len(run)
	}
	return shifts
}

func numberRange(first, length int) string {
	if length == 1 {
		return fmt.Sprint(first)
	}
	return fmt.Sprintf("%d-%d", first, first+length-1)
}

// withRemedy is for work that has failed, where a [diag.Problem] is for input that cannot be read.
func withRemedy(err error, remedy string) error { return fmt.Errorf("%w\n  %s", err, remedy) }

// mostListed is how many findings fit on a screen.
const mostListed = 20
