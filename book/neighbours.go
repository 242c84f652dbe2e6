package book

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pearlbook/book/internal/lock"
	"pearlbook/book/source"
	"pearlbook/book/spec"
	"pearlbook/engine/diag"
)

// specsOf returns the files beside a lock that have its name and a spec's ending.
func specsOf(lockPath string) []string {
	entries, _ := os.ReadDir(filepath.Dir(lockPath)) // a folder that cannot be listed shows none
	var paths []string
	for _, entry := range entries {
		ending := filepath.Ext(entry.Name())
		if lockOf(entry.Name()) == filepath.Base(lockPath) && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(ending)) {
			paths = append(paths, filepath.Join(filepath.Dir(lockPath), entry.Name()))
		}
	}
	return paths
}

func lockOf(specPath string) string { return (&spec.Spec{Path: specPath}).LockPath() }

// checkOwner refuses a lock that another spec could change against this one's will.
func (d *draft) checkOwner() error {
	borrows := d.spec.BorrowedLock != ""
	if d.file.Path == "" || borrows && !d.spec.Frozen {
		return nil
	}
	for _, path := range specsOf(d.file.Path) {
		if source.SameFile(path, d.spec.Path) {
			continue
		}
		other, err := spec.Load(path)
		owns := err == nil && other.BorrowedLock == ""
		// A YAML file with mistakes may be the owner, in the middle of an edit. JSON is more often a build's report.
		mayOwn := err != nil && filepath.Ext(path) != ".json"
		switch {
		case borrows && (mayOwn || owns && !other.Frozen):
			return Problems{{Place: d.spec.Place("frozen"),
				Message: fmt.Sprintf("this spec is frozen, but it borrows the lock of %s, which is not", path),
				Hint:    `That spec could renumber these puzzles. See that it builds and says "frozen: yes", or give this one a copy of the lock as its own.`}}
		case !borrows && owns:
			return Problems{{Place: diag.Place{File: d.spec.Path}, Message: fmt.Sprintf("this spec and %s share %s", path, d.file.Path),
				Hint: "A build of one would retire the other's puzzles. Rename or delete one of them."}}
		}
	}
	return nil
}

// checkLeftBehind refuses to start a new lock where one that has no spec any more holds this book's puzzles.
func (d *draft) checkLeftBehind() error {
	if d.file.Found != nil || d.file.Path == "" {
		return nil
	}
	var built []string
	for _, path := range d.options.Past.Specs {
		built = append(built, lockOf(path))
	}
	for _, path := range slices.Concat(built, d.locksNearby()) {
		if specsOf(path) == nil && d.wasOurs(path, slices.Contains(built, path)) {
			return withRemedy(fmt.Errorf("%s has no lock, and %s, which fits it, has no spec: the spec seems to have been renamed or moved", d.spec.Path, path),
				fmt.Sprintf("To keep its puzzles, move %s to %s. For new puzzles, delete it or give this spec a new seed.", path, d.file.Path))
		}
	}
	return nil
}

// locksNearby returns the locks beside the spec, and the path of its own in the folder above.
// It returns none for a spec that has been built under this name, since its lock was deleted and those are copies.
func (d *draft) locksNearby() []string {
	if d.options.Past.Lock != "" {
		return nil
	}
	folder := filepath.Dir(d.file.Path)
	beside, _ := source.FindVolumes("*.lock", folder, d.file.Path) // there may be none
	return append(beside, filepath.Join(folder, "..", filepath.Base(d.file.Path)))
}

// wasOurs reports whether a file is a lock from which the spec would take any puzzle. Volumes of a series are alike, and may
// have no spec. So one counts only if the spec does not name it in full, and it has this book's title or was built here with its seed.
func (d *draft) wasOurs(path string, builtHere bool) bool {
	isIt := func(other string) bool { return source.SameFile(other, path) }
	isNamed := func(pattern string) bool { return isIt(filepath.Join(filepath.Dir(d.file.Path), pattern)) }
	seed := d.spec.Seed
	if slices.ContainsFunc(d.series.paths, isIt) {
		if slices.ContainsFunc(d.spec.Series, isNamed) || seed != "" && !builtHere {
			return false
		}
		seed = d.seed
	}
	left, _, problem := lock.ReadFile(path)
	if problem != nil {
		return false
	}
	taken := left.Follow(cmp.Or(seed, left.Seed), d.spec.Sections).Puzzles()
	return slices.ContainsFunc(taken, func(p lock.Puzzle) bool { return !p.IsNew() })
}
