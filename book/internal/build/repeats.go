package build

import (
	"fmt"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
	"pearlbook/internal/spec"
)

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
