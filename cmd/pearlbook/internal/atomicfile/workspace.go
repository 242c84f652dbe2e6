package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// stagingName starts a staging folder's name, and holds its owner's process ID.
const stagingName = ".pearlbook-staging-%d-"

// workspace tracks the folders that one Write makes.
type workspace struct {
	staging map[string]string // by the folder that it lies in
	made    []string          // folders for the targets, parents first
}

// in returns a staging folder within the targets' own, from where a rename is atomic.
func (w *workspace) in(parent string) (string, error) {
	if folder, ok := w.staging[parent]; ok {
		return folder, nil
	}
	if err := w.makeFolder(parent); err != nil {
		return "", err
	}
	sweep(parent)
	folder, err := os.MkdirTemp(parent, fmt.Sprintf(stagingName, os.Getpid()))
	if err != nil {
		return "", err
	}
	if w.staging == nil {
		w.staging = map[string]string{}
	}
	w.staging[parent] = folder
	return folder, nil
}

// isMissing reports whether a folder is yet to be made in its parent.
func isMissing(folder string) bool {
	_, err := os.Stat(folder)
	return errors.Is(err, fs.ErrNotExist) && filepath.Dir(folder) != folder
}

func (w *workspace) makeFolder(path string) error {
	if !isMissing(path) {
		return nil
	}
	if err := w.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	w.made = append(w.made, path)
	return os.MkdirAll(path, 0o777)
}

// remove deletes the staging folders and, after a failure, the new folders that stayed empty.
func (w *workspace) remove(failed bool) {
	for _, folder := range w.staging {
		_ = os.RemoveAll(folder)
	}
	if failed {
		for _, folder := range slices.Backward(w.made) {
			_ = os.Remove(folder)
		}
	}
}

// sweep deletes the staging folders of processes that were killed as they wrote.
func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		var owner int
		if _, err := fmt.Sscanf(entry.Name(), stagingName, &owner); err == nil && !running(owner) {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}

func running(pid int) bool {
	process, err := os.FindProcess(pid) // on Windows, this is the whole test
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
