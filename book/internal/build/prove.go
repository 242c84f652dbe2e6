package build

import (
	"context"
	"fmt"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/book/internal/pool"
	"pearlbook/engine"
	"pearlbook/internal/diag"
	"pearlbook/internal/spec"
)

var verdictFaults = map[engine.Verdict]string{
	engine.NoSolution:  "has no solution",
	engine.Ambiguous:   "has more than one solution",
	engine.OutOfBudget: "could not be proved to have one solution, because the search ran out of budget",
}

// prove counts the solutions of every locked or imported puzzle, and grades the new imports.
// A locked puzzle keeps its locked figures, since another release's may differ.
func (d *draft) prove(ctx context.Context, jobs int, tick func()) error {
	entries := d.entries()
	var faults []string
	err := pool.Ordered(ctx, jobs, len(entries),
		func(ctx context.Context, i int) (engine.Record, error) {
			if entries[i].Rating == (engine.Rating{}) {
				return engine.Grade(ctx, entries[i].Puzzle)
			}
			return engine.Solve(ctx, entries[i].Puzzle)
		},
		func(i int, proof engine.Record) error {
			tick()
			p := d.parts[entries[i].Section]
			puzzle := &p.puzzles[entries[i].Number-p.first]
			switch {
			case proof.Verdict != engine.Unique && p.Imported():
				faults = append(faults, fmt.Sprintf("%s: this puzzle %s", p.placeOf(*puzzle), verdictFaults[proof.Verdict]))
			case proof.Verdict != engine.Unique:
				return d.damaged(*puzzle, verdictFaults[proof.Verdict])
			case proof.Rating != engine.Rating{}:
				proof.Source = puzzle.Source
				*puzzle = proof
			default:
				puzzle.Verdict = engine.Unique // and the lock's answer obeys the rules, so it is the one
			}
			return nil
		})
	if err != nil {
		return err
	}
	return faultList(faults, `Mend or remove it in that file. "pearlbook solve FILE" shows what is wrong.`)
}

// placeOf returns where an imported puzzle stands in its file.
func (p part) placeOf(r engine.Record) diag.Place {
	return diag.Place{File: spec.Imports(p.Section)[0].Place.File, Line: r.Source.Line}
}

func (d *draft) damaged(r engine.Record, fault string) error {
	return diag.Problems{{Place: diag.Place{File: d.state.Path, Line: r.Source.Line}, Message: "the lock is damaged: this puzzle " + fault, Hint: lock.RestoreHint}}
}

// checkKeptRepeats finds locked puzzles that another volume has too, as when a folder was
// copied with its lock. Which of the two is in print cannot be known, so nothing is remade unasked.
func (d *draft) checkKeptRepeats(others *seriesIndex) error {
	var faults []string
	for _, p := range d.parts {
		if p.Imported() {
			continue
		}
		for slot, r := range p.puzzles {
			if twin, ok := others.printed[batch.LoopOf(r)]; ok {
				faults = append(faults, fmt.Sprintf("puzzle %d of %s repeats %s", p.former[slot], d.state.Path, twin))
			}
		}
	}
	return faultList(faults, `In the volume that is not yet in print, give these numbers to "pearlbook replace" or, if its lock was copied from another volume, delete that lock.`)
}

// checkImportedRepeats finds imported puzzles whose loop is in the book or the series already.
func (d *draft) checkImportedRepeats(others *seriesIndex) error {
	owners := map[engine.Fingerprint]string{}
	for _, entry := range d.entries() {
		if !d.parts[entry.Section].Imported() {
			owners[batch.LoopOf(entry.Record)] = fmt.Sprint("puzzle ", entry.Number)
		}
	}
	var faults []string
	for _, p := range d.parts {
		for _, r := range p.puzzles[:len(spec.Imports(p.Section))] {
			loop := batch.LoopOf(r)
			if twin, ok := others.printed[loop]; ok {
				owners[loop] = twin.String()
			}
			if owner, ok := owners[loop]; ok {
				faults = append(faults, fmt.Sprintf("%s: this puzzle repeats %s", p.placeOf(r), owner))
			} else {
				owners[loop] = fmt.Sprint("the one at ", p.placeOf(r))
			}
		}
	}
	return faultList(faults, "Remove it from that file. Puzzles count as repeats if their answers are the same loop, even turned or mirrored.")
}
