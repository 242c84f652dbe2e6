package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/book/pool"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// prove counts the solutions of every locked or imported puzzle, and grades the new imports.
// A locked puzzle keeps its locked figures, since another release's may differ.
func (d *draft) prove(ctx context.Context, tick func()) error {
	items := slices.DeleteFunc(slices.Clone(d.items), func(it item) bool { return it.locked.Puzzle.Size() == engine.Size{} })
	var faults []string
	err := pool.Ordered(ctx, d.options.Jobs, len(items),
		func(ctx context.Context, i int) (engine.Record, error) {
			if items[i].locked.Loops == nil {
				return d.options.Cache.grade(ctx, items[i].locked.Puzzle)
			}
			return d.options.Cache.solve(ctx, items[i].locked.Puzzle)
		},
		func(i int, proof engine.Record) error {
			tick()
			switch puzzle := items[i].locked; {
			case proof.Verdict != engine.Unique && items[i].part.Imported():
				faults = append(faults, fmt.Sprintf("%s: this puzzle %s", items[i].place(), proof.Verdict.Fault()))
			case proof.Verdict != engine.Unique:
				return Problems{{Place: diag.Place{File: d.file.Path, Line: puzzle.Source.Line},
					Message: "the lock is damaged: this puzzle " + proof.Verdict.Fault(), Hint: lock.RestoreHint}}
			case puzzle.Loops == nil:
				puzzle.Record = proof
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

// checkRepeats finds locked puzzles that another volume prints too, as when a folder was copied with its lock. Which of
// the two is in print cannot be known, so nothing is remade unasked. It also finds imports that repeat the book or the series.
func (d *draft) checkRepeats() error {
	var locked, imported []string
	owners := map[engine.Fingerprint]string{}
	for _, it := range d.items {
		if it.locked.Loops == nil || it.part.Imported() {
			continue
		}
		loop := batch.LoopOf(it.locked.Record)
		if twin := d.series.holders[loop]; twin.number > 0 {
			locked = append(locked, fmt.Sprintf("puzzle %d of %s repeats %s", it.number(), d.file.Path, twin))
		}
		owners[loop] = fmt.Sprint("puzzle ", it.number())
	}
	for _, it := range d.items {
		if !it.part.Imported() {
			continue
		}
		// What another volume has only retired stops a newcomer, but not a puzzle that this book has had.
		loop := batch.LoopOf(it.locked.Record)
		if twin := d.series.holders[loop]; twin.number > 0 || twin.held() && it.locked.IsNew() {
			owners[loop] = twin.String()
		}
		if owner, ok := owners[loop]; ok {
			imported = append(imported, fmt.Sprintf("%s: this puzzle repeats %s", it.place(), owner))
		} else {
			owners[loop] = fmt.Sprint("the one at ", it.place())
		}
	}
	return cmp.Or(
		faultList(locked, `In the volume that is not yet in print, give these numbers to "pearlbook replace" or, if its lock was copied from another volume, delete that lock.`),
		faultList(imported, "Remove it from that file. "+whatRepeats))
}

const whatRepeats = "Puzzles count as repeats if their answers are the same loop, even turned or mirrored."

func faultList(faults []string, hint string) error {
	if len(faults) == 0 {
		return nil
	}
	return withRemedy(errors.New(strings.Join(diag.Abridge(faults, mostListed), "\n")), hint)
}
