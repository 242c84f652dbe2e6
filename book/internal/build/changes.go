package build

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"pearlbook/internal/diag"
	"pearlbook/internal/english"
	"pearlbook/internal/spec"
)

// stale returns an error that lists what a build would change in the lock, or nil if nothing.
func (d *draft) stale() error {
	if d.isNew {
		return fmt.Errorf("%s is missing, so a build would create it, with %s", d.state.Path, english.Count(d.state.Made+d.state.Imported, "new puzzle"))
	}
	changes := d.changes()
	if len(changes) == 0 {
		return nil
	}
	return fmt.Errorf("%s does not match %s. In a build,\n  - %s", d.state.Path, spec.OriginOf(d.spec).Path, strings.Join(abridged(changes), "\n  - "))
}

func (d *draft) changes() []string {
	var changes []string
	if d.state.Reseeded {
		changes = append(changes, fmt.Sprintf("the seed would change from %q to %q", d.locked.Seed, d.seed))
	}
	for _, p := range d.parts {
		switch fresh := p.fresh(); {
		case p.remade:
			changes = append(changes, fmt.Sprintf("%s would be remade, because its recipe has changed", p))
		case fresh > 0:
			changes = append(changes, fmt.Sprintf("%s would get %s", p, english.Count(fresh, "new puzzle")))
		}
	}
	for _, run := range d.moves() {
		if run.to == 0 {
			changes = append(changes, fmt.Sprintf("%s would be dropped", run))
		} else {
			changes = append(changes, fmt.Sprintf("%s would become %s", run, numberRange(run.to, run.length)))
		}
	}
	if len(changes) == 0 && !bytes.Equal(d.nextLock().Bytes(), d.locked.Bytes()) {
		changes = append(changes, "every puzzle would stay, but a section's id or extent would change")
	}
	return changes
}

// shiftNotices warns of kept puzzles whose numbers change.
func (d *draft) shiftNotices() []diag.Problem {
	var shifts []string
	for _, run := range d.moves() {
		if run.to != 0 {
			shifts = append(shifts, fmt.Sprintf("%s to %s", run, numberRange(run.to, run.length)))
		}
	}
	if len(shifts) == 0 {
		return nil
	}
	return []diag.Problem{{Place: d.spec.Place("sections"), Warning: true,
		Message: "numbers shift: " + strings.Join(abridged(shifts), ", "),
		Hint:    "If this volume is already in print, add puzzles only at its end."}}
}

// move is a run of the lock's puzzles that get other numbers or, if to is 0, are dropped.
type move struct{ from, to, length int }

func (m move) String() string {
	if m.length == 1 {
		return fmt.Sprint("puzzle ", m.from)
	}
	return "puzzles " + numberRange(m.from, m.length)
}

func (m move) goesOnWith(from, to int) bool {
	if m.to == 0 || to == 0 {
		return from == m.from+m.length && to == m.to
	}
	return from == m.from+m.length && to == m.to+m.length
}

func (d *draft) moves() []move {
	fate := make([]int, d.locked.Count()+1) // by the number in the lock
	for _, p := range d.parts {
		for slot, former := range p.former {
			fate[former] = p.first + slot
		}
	}
	var moves []move
	for from := 1; from < len(fate); from++ {
		if last := len(moves) - 1; last >= 0 && moves[last].goesOnWith(from, fate[from]) {
			moves[last].length++
		} else if fate[from] != from {
			moves = append(moves, move{from, fate[from], 1})
		}
	}
	return moves
}

// WithRemedy is for work that has failed, where a [diag.Problem] is for input that cannot be read.
func WithRemedy(err error, remedy string) error { return fmt.Errorf("%w\n  %s", err, remedy) }

func faultList(faults []string, hint string) error {
	if len(faults) == 0 {
		return nil
	}
	return WithRemedy(errors.New(strings.Join(abridged(faults), "\n")), hint)
}

func numberRange(first, length int) string {
	if length == 1 {
		return fmt.Sprint(first)
	}
	return fmt.Sprintf("%d-%d", first, first+length-1)
}

// abridged cuts a long list of findings down to what fits on a screen.
func abridged(list []string) []string {
	const most = 20
	if len(list) <= most {
		return list
	}
	return append(list[:most:most], fmt.Sprintf("and %d more", len(list)-most))
}
