package book

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"pearlbook/book/internal/lock"
)

// Lock is the state of the file that pins a book's puzzles, after [Build] or a [Change].
// If its Data is not nil, the caller writes that to its Path, within [Lock.Guard].
type Lock struct {
	Path  string // STEM.lock, beside the spec; empty if the book has no lock
	Data  []byte // its new content, or nil if it is to stay as it is
	Found []byte // what it held when it was read, or nil if there was none

	Kept     int  // puzzles that were in the book and still are
	Made     int  // puzzles generated
	Imported int  // imported puzzles that are new to the lock
	Restored int  // retired puzzles that are back in the book
	Dropped  int  // puzzles that have just left the book; the lock keeps them, retired or rejected
	Reseeded bool // whether another seed changed every generated section
}

// Version names what the file holds once it is saved.
func (l Lock) Version() string {
	data := l.Data
	if data == nil {
		data = l.Found
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// readOnly reports whether a file is marked so. Renaming another over it would succeed all the same.
func readOnly(path string) bool {
	const ownerMayWrite = 0o200
	info, err := os.Stat(path)
	return err == nil && info.Mode()&ownerMayWrite == 0
}

// ErrLockChanged means that a lock is no longer the one from which a build or an edit started.
var ErrLockChanged = errors.New("another program has changed the lock meanwhile")

// turnPoll is how often a waiting Guard asks whether its turn has come.
const turnPoll = 10 * time.Millisecond

// Guard calls write, which is to save Data and the book's files, unless another program
// has changed the lock since it was read. Guards of one lock take turns, so of two builds
// or replacements that run at once, neither can undo the other.
func (l Lock) Guard(ctx context.Context, write func() error) error {
	if l.Path == "" {
		return write()
	}
	// A file system without such locks is left with the comparison alone.
	turn := turnOf(l.Path)
	if held, _ := turn.TryLockContext(ctx, turnPoll); held {
		defer turn.Close()
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	now, _ := lock.Kind.Read(l.Path) // one that cannot be read has changed, unless there was none
	asFound, asWanted := bytes.Equal(now, l.Found), l.Data != nil && bytes.Equal(now, l.Data)
	if !asFound && !asWanted || l.Data != nil && readOnly(l.Path) {
		return fmt.Errorf("%s: %w, so nothing was written; run the command again", l.Path, ErrLockChanged)
	}
	return write()
}

// turnOf returns the file lock that guards a path. It is on the folder, which leaves nothing behind.
// Windows locks only files, and bars even reading them, so there it is on a file that holds nothing.
func turnOf(path string) *flock.Flock {
	if runtime.GOOS == "windows" {
		return flock.New(filepath.Join(os.TempDir(), "pearlbook-"+filepath.Base(path)+".turn"))
	}
	return flock.New(filepath.Dir(path), flock.SetFlag(os.O_RDONLY))
}
