package build

import (
	"fmt"
	"path/filepath"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
	"pearlbook/internal/diag"
	"pearlbook/internal/source"
)

// seriesIndex is what a book must keep clear of: the other volumes of its series, and rejected puzzles.
type seriesIndex struct {
	printed map[engine.Fingerprint]reference // by loop
	barred  batch.Loops                      // the printed and the rejected
	sizes   map[engine.Size]int              // how many of each are printed
	notices []diag.Problem
}

// reference is a puzzle of another volume.
type reference struct {
	lock   string
	number int
}

func (r reference) String() string { return fmt.Sprintf("puzzle %d of %s", r.number, r.lock) }

// upright returns the same size for a board and for one turned on its side.
func upright(s engine.Size) engine.Size {
	return engine.Size{Cols: min(s.Cols, s.Rows), Rows: max(s.Cols, s.Rows)}
}

func (d *draft) readSeries() (*seriesIndex, error) {
	s := &seriesIndex{printed: map[engine.Fingerprint]reference{}, barred: batch.Loops{}, sizes: map[engine.Size]int{}}
	s.bar(d.locked.Rejected)
	var paths []string
	for i, pattern := range d.spec.Series {
		found, problem := source.FindVolumes(pattern, filepath.Dir(d.state.Path), d.state.Path)
		if problem != nil {
			problem.Place = d.spec.Place(fmt.Sprintf("series[%d]", i))
			if !problem.Warning {
				return nil, diag.Problems{*problem}
			}
			s.notices = append(s.notices, *problem)
		}
		paths = append(paths, found...)
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if err := s.add(path); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *seriesIndex) bar(records []engine.Record) {
	for _, r := range records {
		s.barred[batch.LoopOf(r)] = true
	}
}

func (s *seriesIndex) add(path string) error {
	volume, _, problem := lock.ReadFile(path)
	if problem != nil {
		problem.Hint += " If it is no volume of this series, narrow the spec's series."
		return diag.Problems{*problem}
	}
	for i, first := range volume.FirstNumbers() {
		for slot, r := range volume.Sections[i].Puzzles {
			loop := batch.LoopOf(r)
			s.printed[loop], s.barred[loop] = reference{path, first + slot}, true
			s.sizes[upright(r.Puzzle.Size())]++
		}
	}
	s.bar(volume.Rejected)
	return nil
}
