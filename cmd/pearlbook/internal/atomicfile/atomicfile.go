// Package atomicfile writes a set of files whole or not at all.
//
// Every file is first written and synced under a hidden name beside its target. Only then
// are they renamed into place, so a full disk or a read-only folder changes nothing.
package atomicfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"pearlbook/book/pool"
)

// File is a path and what it is to hold.
type File struct {
	Path string
	Data []byte
	Mode fs.FileMode // 0 for that of the file which it replaces, or else the usual
	// NoFollow has a link at Path replaced. Otherwise the file that it leads to is.
	NoFollow bool
}

// Busy is held while files are being written. A program takes it before it exits.
var Busy sync.Mutex

// parallelWrites lets the disk sync the many small files of a site together.
const parallelWrites = 16

// Write puts the files in place, in order, making their folders if need be.
// If it fails or ctx ends, everything is left as it was.
func Write(ctx context.Context, files ...File) (err error) {
	Busy.Lock()
	defer Busy.Unlock()
	moves, swept := make([]move, 0, len(files)), map[string]bool{}
	defer func() {
		for _, m := range slices.Backward(moves) {
			m.cleanUp(err != nil)
		}
	}()
	for i, file := range files {
		moves = append(moves, move{File: file, target: file.Path})
		if err := moves[i].plan(); err != nil {
			return failure(file.Path, err)
		}
		if folder := filepath.Dir(moves[i].target); !swept[folder] {
			swept[folder] = true
			sweep(folder)
		}
	}
	// Syncing each file as it is written would write their folder out again for every one.
	for _, step := range []func(*move) error{(*move).stage, (*move).sync} {
		err := pool.Each(ctx, parallelWrites, len(moves), func(_ context.Context, i int) error { return failure(moves[i].Path, step(&moves[i])) })
		if err != nil {
			return err
		}
	}
	for i := range moves {
		if err := moves[i].commit(); err != nil {
			for _, done := range slices.Backward(moves[:i]) {
				done.undo()
			}
			return failure(moves[i].Path, err)
		}
	}
	return nil
}

// CheckFolder finds out before long work whether files could be put in a folder,
// which need not exist yet. It leaves nothing behind.
func CheckFolder(folder string) error {
	existing, _ := missingFolders(folder)
	trial := stagingPath(existing)
	defer os.Remove(trial)
	if err := os.WriteFile(trial, nil, 0o600); err != nil {
		return fmt.Errorf("cannot write in %q: %w; choose another folder with --out", folder, causeOf(err))
	}
	return nil
}

// move is one file's way to its target.
type move struct {
	File
	target string      // Path, or what it links to
	staged string      // where the new data waits
	old    fs.FileInfo // nil if the target is new
	same   bool        // whether the target holds the data already, as most of a site does in a rebuild
	made   []string    // the folders that were made for it
}

func (m *move) plan() error {
	if linked, err := filepath.EvalSymlinks(m.Path); err == nil && !m.NoFollow {
		m.target = linked
	}
	folder := filepath.Dir(m.target)
	m.staged = stagingPath(folder)
	if old, err := os.Lstat(m.target); err == nil && old.Mode()&fs.ModeSymlink == 0 {
		if !old.Mode().IsRegular() {
			return errors.New("a folder or device has that name")
		}
		m.old, m.Mode = old, cmp.Or(m.Mode, old.Mode().Perm())
		return nil
	}
	_, m.made = missingFolders(folder)
	return os.MkdirAll(folder, 0o777)
}

// cleanUp deletes the hidden files and, after a failure, the new folders.
func (m *move) cleanUp(failed bool) {
	leftovers := []string{m.backup()}
	if failed {
		leftovers = slices.Concat(leftovers, []string{m.staged}, m.made)
	}
	for _, path := range leftovers {
		_ = os.Remove(path)
	}
}

func (m *move) stage() error {
	if m.old != nil && m.old.Size() == int64(len(m.Data)) {
		held, err := os.ReadFile(m.target)
		if m.same = err == nil && bytes.Equal(held, m.Data); m.same {
			return nil
		}
	}
	return os.WriteFile(m.staged, m.Data, 0o666)
}

func (m *move) sync() error {
	if m.same {
		return nil
	}
	file, err := os.OpenFile(m.staged, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if m.Mode != 0 {
		_ = file.Chmod(m.Mode) // some file systems have no modes
	}
	return errors.Join(file.Sync(), file.Close())
}

func (m *move) backup() string { return m.staged + ".old" }

// commit keeps the old file by a second name, so that the target is never missing.
// Without hard links there is no undo, but each file is still whole.
func (m *move) commit() error {
	if m.same {
		_ = os.Chtimes(m.target, time.Time{}, time.Now()) // for make; only the file's owner may
		return nil
	}
	if m.old != nil {
		_ = os.Link(m.target, m.backup())
	}
	return robustio.Rename(m.staged, m.target) // it tries again while, say, a virus scanner holds the file
}

func (m *move) undo() {
	if m.old == nil {
		_ = os.Remove(m.target)
	} else if !m.same {
		_ = robustio.Rename(m.backup(), m.target)
	}
}

// failure words an error by the path that the user knows, not the staged one.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w; no file was changed", path, causeOf(err))
}

func causeOf(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	if cause, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("%w (is it open in another program?)", cause.Err)
	}
	return err
}
