package lock

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"pearlbook/internal/diag"
	"pearlbook/internal/source"
	"pearlbook/internal/spec"
)

// File is the state of the file that pins a book's puzzles, after a change.
type File struct {
	Path string // STEM.lock, beside the spec; empty if the book has no lock
	Data []byte // its new content, or nil if it is to stay as it is

	Kept     int  // puzzles taken from the lock
	Made     int  // puzzles generated
	Imported int  // imported puzzles that are new to the lock
	Dropped  int  // puzzles of the lock that are no longer in the book
	Reseeded bool // whether a new seed remade every generated section

	spec  string
	found []byte // what the file held when it was read; nil if there was none
}

// Open reads a spec's own lock. A missing one is no error, and is nil.
func Open(s *spec.Spec) (File, *Lock, error) {
	file := File{Path: spec.LockPath(s), spec: spec.OriginOf(s).Path}
	if _, err := os.Lstat(file.Path); errors.Is(err, fs.ErrNotExist) {
		return file, nil, nil
	}
	locked, data, problem := ReadFile(file.Path)
	if problem != nil {
		return file, nil, diag.Problems{*problem}
	}
	file.found = data
	return file, &locked, nil
}

// ReadFile returns the lock at a path, with the file's bytes.
func ReadFile(path string) (Lock, []byte, *diag.Problem) {
	data, err := readRegularFile(path)
	if err != nil {
		return Lock{}, nil, &diag.Problem{Place: diag.Place{File: path},
			Message: fmt.Sprintf("cannot read the lock: %v", cmp.Or(errors.Unwrap(err), err)), Hint: "Check the file and its permissions."}
	}
	text, problem := source.Decode(path, data)
	if problem != nil {
		return Lock{}, nil, &diag.Problem{Place: problem.Place, Message: "the lock is damaged: " + problem.Message, Hint: RestoreHint}
	}
	locked, problem := Read(text)
	if problem != nil {
		problem.Place = diag.PlaceIn(path, text, problem.Place.Line, 0)
	}
	return locked, data, problem
}

// readRegularFile refuses a pipe or device, which might never end.
func readRegularFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	return os.ReadFile(path)
}

// turnPoll is how often a waiting Guard asks whether its turn has come.
const turnPoll = 10 * time.Millisecond

// Guard calls write, which is to save Data and the book's files, unless another program
// has changed the lock since it was read. Guards of one spec take turns, so of two builds
// or replacements that run at once, neither can undo the other.
func (l File) Guard(ctx context.Context, write func() error) error {
	if l.Path == "" {
		return write()
	}
	// The turn is held on the spec, which leaves no file behind. A file system
	// without such locks is left with the comparison alone.
	turn := flock.New(l.spec, flock.SetFlag(os.O_RDONLY))
	if held, _ := turn.TryLockContext(ctx, turnPoll); held {
		defer turn.Close()
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	now, err := readRegularFile(l.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s again: %w", l.Path, cmp.Or(errors.Unwrap(err), err))
	}
	asFound, asWanted := bytes.Equal(now, l.found), l.Data != nil && bytes.Equal(now, l.Data)
	if !asFound && !asWanted {
		return fmt.Errorf("another program has changed %s meanwhile, so nothing was written; run the command again", l.Path)
	}
	return write()
}
