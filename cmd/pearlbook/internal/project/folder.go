package project

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
)

// keptFolder holds the files that were in a build's way, in a numbered folder for each build.
const keptFolder = "pearlbook-kept"

// Saved is what saving does besides writing.
type Saved struct {
	Kept    []Kept
	Removed []string // what the spec no longer makes
	Left    []string // more of that, which has been changed or lies beyond a link
}

// Kept is a file that was in the way, and was not ours to replace.
type Kept struct{ From, To string }

// folder is where editions go, with its record and what is planned for it. Only save changes anything on disk.
type folder struct {
	record
	Saved
	path       string
	recordName string // empty if no record is kept
	writes     []atomicfile.File
	dryRun     bool
}

func openFolder(path, recordName string) *folder {
	return &folder{path: filepath.Clean(path), recordName: recordName, record: readRecord(filepath.Join(path, recordName))}
}

func (f *folder) join(name string) string { return filepath.Join(f.path, name) }

// nameOf returns the record's key for a path in the folder.
func (f *folder) nameOf(path string) string {
	name, _ := filepath.Rel(f.path, path) // it was made by joining
	return filepath.ToSlash(name)
}

// SaveLoose writes files that no spec can make again. So whatever other file has one's name is kept, whoever wrote it.
func SaveLoose(ctx context.Context, folder string, files []atomicfile.File) (Saved, error) {
	return openFolder(folder, "").save(ctx, Edition{Files: files})
}

// save writes all of the editions' files or none, and then removes the old ones.
func (f *folder) save(ctx context.Context, editions ...Edition) (Saved, error) {
	keptIn := f.nextKeptFolder()
	for _, e := range editions {
		for _, file := range e.touched() {
			if err := f.plan(e, file, keptIn); err != nil {
				return Saved{}, fmt.Errorf("cannot keep the file that is in the way: %w; no file was changed", err)
			}
		}
	}
	if f.dryRun {
		return f.Saved, nil
	}
	if f.recordName != "" {
		text, _ := json.MarshalIndent(f.record, "", " ") // text and finite numbers cannot fail
		f.writes = append(f.writes, atomicfile.File{Path: f.join(f.recordName), Data: append(text, '\n'), NoFollow: true})
	}
	if err := atomicfile.Write(ctx, f.writes...); err != nil {
		return Saved{}, err
	}
	for _, path := range f.Removed {
		if err := os.Remove(path); err != nil {
			return Saved{Kept: f.Kept}, fmt.Errorf("the book is written, but a file of an earlier build remains: %w", err)
		}
		if info, err := os.Lstat(filepath.Dir(path)); err == nil && info.IsDir() && filepath.Dir(path) != f.path {
			_ = os.Remove(filepath.Dir(path)) // an edition's folder goes with its last file
		}
	}
	return f.Saved, nil
}

// plan notes that a file is to be written or, if it has no data, removed.
// A file in its way gets a copy, unless that is as it was last written for the same edition.
func (f *folder) plan(e Edition, file atomicfile.File, keptIn string) error {
	name := f.nameOf(file.Path)
	if info, err := os.Stat(file.Path); isRegular(info, err) {
		old, err := os.ReadFile(file.Path)
		if err != nil {
			return err
		}
		if was := f.Files[name]; !bytes.Equal(old, file.Data) && (was.Edition != e.source || was.SHA256 != checksum(old)) {
			kept := atomicfile.File{Path: filepath.Join(keptIn, name), Data: old, Mode: info.Mode().Perm()}
			f.writes, f.Kept = append(f.writes, kept), append(f.Kept, Kept{file.Path, kept.Path})
		}
		if file.Data == nil {
			f.Removed = append(f.Removed, file.Path)
		}
	}
	delete(f.Files, name)
	if file.Data != nil {
		f.writes, f.Files[name] = append(f.writes, file), e.entryOf(file)
	}
	return nil
}

// nextKeptFolder returns the next numbered folder for kept files.
func (f *folder) nextKeptFolder() string {
	entries, _ := os.ReadDir(f.join(keptFolder)) // there may be none yet
	last := 0
	for _, entry := range entries {
		number, _ := strconv.Atoi(entry.Name())
		last = max(last, number)
	}
	return filepath.Join(f.path, keptFolder, strconv.Itoa(last+1))
}

// planStale notes the recorded files that the editions no longer have. If all is set, it also notes those of editions that the spec no longer lists.
// It passes over what a build of the spec could not have written, whatever the record says, and what the spec now reads.
func (f *folder) planStale(s *spec.Spec, editions []Edition, all bool) {
	stale, inUse, made := maps.Clone(f.Files), inputsOf(s), EditionNames(s)
	// Where the case of a name makes no difference, a file that stays can also be reached by a stale name.
	stays := func(name string) {
		delete(stale, name)
		inUse = append(inUse, f.join(name))
	}
	for _, e := range editions {
		for _, file := range e.touched() {
			stays(f.nameOf(file.Path))
		}
	}
	for name, file := range stale {
		if !all && !slices.Contains(made, file.Edition) {
			stays(name)
		}
	}
	isInUse := among(inUse)
	for _, name := range slices.Sorted(maps.Keys(stale)) {
		delete(f.Files, name)
		path := f.join(name)
		couldBeOurs := name == f.nameOf(path) && (name == s.Stem()+spec.InteriorEnding || strings.HasPrefix(name, s.Stem()+"-"))
		switch {
		case !couldBeOurs || !isRegular(os.Lstat(path)) || isInUse(path):
		case f.holds(name, stale[name].SHA256):
			f.Removed = append(f.Removed, path)
		default:
			f.Left = append(f.Left, path)
		}
	}
}

// holds reports whether a file has a checksum, and no link leads out of the folder to it.
func (f *folder) holds(name, sum string) bool {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return false
	}
	defer root.Close()
	data, err := root.ReadFile(name)
	return err == nil && checksum(data) == sum
}

// among returns a test for whether a path leads to one of some files, by whatever name or link.
func among(paths []string) func(path string) bool {
	bySize := map[int64][]os.FileInfo{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			bySize[info.Size()] = append(bySize[info.Size()], info)
		}
	}
	return func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && slices.ContainsFunc(bySize[info.Size()], func(other os.FileInfo) bool { return os.SameFile(info, other) })
	}
}
