package book

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pearlbook/book/internal/deal"
	"pearlbook/engine"
)

// shelf is what a book must keep clear of: the other volumes of its series, and rejected puzzles.
type shelf struct {
	printed map[engine.Fingerprint]reference // by loop
	barred  deal.Loops                       // the printed and the rejected
	sizes   map[engine.Size]int              // how many of each are printed
	notices []Problem
}

// reference is a puzzle of another volume.
type reference struct {
	lock   string
	number int
}

func (r reference) String() string { return fmt.Sprintf("puzzle %d of %s", r.number, r.lock) }

func loopOf(r engine.Record) engine.Fingerprint { return r.Loops[0].Fingerprint() }

// upright returns the same size for a board and for one turned on its side.
func upright(s engine.Size) engine.Size {
	return engine.Size{Cols: min(s.Cols, s.Rows), Rows: max(s.Cols, s.Rows)}
}

func (d *draft) readShelf() (*shelf, error) {
	s := &shelf{printed: map[engine.Fingerprint]reference{}, barred: deal.Loops{}, sizes: map[engine.Size]int{}}
	s.bar(d.locked.Rejected)
	var paths []string
	for i, pattern := range d.spec.series {
		found, problem := findVolumes(pattern, filepath.Dir(d.spec.path), d.state.Path)
		if problem != nil {
			if problem.Place = d.spec.Place(fmt.Sprintf("series[%d]", i)); !problem.Warning {
				return nil, Problems{*problem}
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

func (s *shelf) bar(records []engine.Record) {
	for _, r := range records {
		s.barred[loopOf(r)] = true
	}
}

func (s *shelf) add(path string) error {
	volume, _, problem := readLock(path)
	if problem != nil {
		problem.Hint += " If it is no volume of this series, narrow the spec's series."
		return Problems{*problem}
	}
	for i, first := range volume.FirstNumbers() {
		for slot, r := range volume.Sections[i].Puzzles {
			loop := loopOf(r)
			s.printed[loop], s.barred[loop] = reference{path, first + slot}, true
			s.sizes[upright(r.Puzzle.Size())]++
		}
	}
	s.bar(volume.Rejected)
	return nil
}

// findVolumes returns the locks, other than own, that a path or glob names from a folder.
func findVolumes(pattern, folder, own string) ([]string, *Problem) {
	path, glob := filepath.FromSlash(pattern), filepath.FromSlash(pattern)
	if !filepath.IsAbs(path) {
		path, glob = filepath.Join(folder, path), filepath.Join(literalGlob(folder), path)
	}
	if sameFile(path, own) {
		return nil, nil
	}
	if _, err := os.Stat(path); err == nil {
		return []string{path}, nil
	}
	matches, err := filepath.Glob(glob)
	matches = slices.DeleteFunc(matches, func(match string) bool { return sameFile(match, own) || isFolder(match) })
	switch {
	case err != nil || strings.Contains(pattern, "**"):
		return nil, &Problem{Message: fmt.Sprintf("cannot use the pattern %q", pattern),
			Hint: "Write one * for each level of folders, as in ../*/*.lock."}
	case !strings.ContainsAny(pattern, "*?["):
		return nil, &Problem{Message: fmt.Sprintf("there is no lock at %s", path),
			Hint: "Build that volume first, or correct the path, which starts from the spec's folder."}
	case len(matches) == 0:
		return nil, &Problem{Warning: true, Message: fmt.Sprintf("%q matches no other volume's lock yet", pattern),
			Hint: "That is as it should be for a first volume. Otherwise, check the path, which starts from the spec's folder."}
	}
	return matches, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// literalGlob keeps a folder such as "Puzzles [2027]" from being read as a pattern.
func literalGlob(path string) string {
	if filepath.Separator != '\\' {
		path = strings.ReplaceAll(path, `\`, `\\`)
	}
	return strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(path)
}

// sameFile reports whether two paths lead to one file, which need not exist yet.
func sameFile(a, b string) bool {
	same := func(a, b string) bool {
		infoA, errA := os.Stat(a)
		infoB, errB := os.Stat(b)
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	return same(a, b) || filepath.Base(a) == filepath.Base(b) && same(filepath.Dir(a), filepath.Dir(b))
}
