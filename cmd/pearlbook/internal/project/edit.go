package project

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/render"
)

// UndoDepth is how many edits can be taken back.
const UndoDepth = 20

// Editor returns what works out changes to a spec's lock. None is made until it is given to [Project.Apply].
func (p *Project) Editor(s *spec.Spec, progress Progress) (book.Editor, error) {
	return book.Edit(s, p.options(progress))
}

// Title is [book.Editor.Title], but refuses a title that an edition could not print.
func Title(editor book.Editor, number int, title string) (book.Change, error) {
	change, err := editor.Title(number, title)
	if err != nil {
		return change, err
	}
	return change, render.CheckTitle(editor.Spec, number, change.Entries[0].Source.Title)
}

// Apply saves a change so that it can be undone. Seen is the Version of the lock that the user
// was looking at, or "" for any. If the lock is another by now, the error is [book.ErrLockChanged].
func (p *Project) Apply(ctx context.Context, change book.Change, seen string) error {
	return p.saveEdit(ctx, change.Lock, seen, func(h history) ([]byte, error) {
		return h[max(0, len(h)-UndoDepth+1):].zipped(&change)
	})
}

// LastEdit says what [Project.Undo] would take back, as in "the move of puzzle 7 to 12", or returns "".
func (p *Project) LastEdit() string {
	if h := p.history(); len(h) > 0 {
		return h[len(h)-1].what()
	}
	return ""
}

// Undo takes back the last edit that has not been undone, and returns it. Seen is as for [Project.Apply].
func (p *Project) Undo(ctx context.Context, s *spec.Spec, seen string) (book.Change, error) {
	h := p.history()
	if len(h) == 0 {
		return book.Change{}, fmt.Errorf("there is nothing to undo in %s: undo takes back the last %d uses of replace, move, title and tidy", p.lockPath(), UndoDepth)
	}
	last := h[len(h)-1]
	editor, errEditor := p.Editor(s, nil)
	before, errBefore := unzip(last.before)
	after, errAfter := unzip(last.after)
	if err := errors.Join(errEditor, errBefore, errAfter); err != nil {
		return book.Change{}, fmt.Errorf("cannot take back %s from %s: %w", last.what(), p.historyPath(), err)
	}
	change, err := editor.Undo(last.what(), before, after)
	if err != nil {
		return change, err
	}
	return change, p.saveEdit(ctx, change.Lock, seen, func(now history) ([]byte, error) {
		if len(now) != len(h) {
			return nil, changedSince(change.Lock)
		}
		return h[:len(h)-1].zipped(nil)
	})
}

// saveEdit writes a lock together with the history as it is to be afterwards.
func (p *Project) saveEdit(ctx context.Context, lock book.Lock, seen string, next func(history) ([]byte, error)) error {
	if seen != "" && seen != (book.Lock{Found: lock.Found}).Version() {
		return changedSince(lock)
	}
	if lock.Data == nil {
		return nil
	}
	return lock.Guard(ctx, func() error {
		data, err := next(p.history())
		if err != nil {
			return err
		}
		return atomicfile.Write(ctx, atomicfile.File{Path: lock.Path, Data: lock.Data}, atomicfile.File{Path: p.historyPath(), Data: data, NoFollow: true})
	})
}

func changedSince(lock book.Lock) error {
	return fmt.Errorf("%s: %w, so nothing was written", lock.Path, book.ErrLockChanged)
}

// history is the edits that can be undone, the latest last. Its file is a zip of the lock before and after each.
type history []step

type step struct{ before, after *zip.File }

func (s step) what() string { return s.before.Comment }

func (p *Project) historyPath() string {
	folder, name := filepath.Split(p.lockPath())
	return filepath.Join(folder, ".pearlbook-undo-"+strings.TrimSuffix(name, ".lock")+".zip")
}

// history is empty if its file is missing or damaged.
func (p *Project) history() (h history) {
	data := readHidden(p.historyPath())
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	for i := 1; err == nil && i < len(archive.File); i += 2 {
		h = append(h, step{archive.File[i-1], archive.File[i]})
	}
	return h
}

// zipped returns the history's file, with a change added unless that is nil.
func (h history) zipped(change *book.Change) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	var errs []error
	number := 0
	for _, s := range h {
		errs = append(errs, archive.Copy(s.before), archive.Copy(s.after))
		_, _ = fmt.Sscanf(s.before.Name, "%d", &number) // the names are only for a person who opens the file
	}
	add := func(when string, lock []byte) error {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprintf("%d-%s.lock", number+1, when), Comment: change.What, Method: zip.Deflate})
		if err == nil {
			_, err = w.Write(lock)
		}
		return err
	}
	if change != nil {
		errs = append(errs, add("before", change.Lock.Found), add("after", change.Lock.Data))
	}
	err := errors.Join(append(errs, archive.Close())...)
	return data.Bytes(), err
}

func unzip(file *zip.File) ([]byte, error) {
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, problem := hiddenKind.ReadAll(file.Name, r)
	if problem != nil {
		return nil, errors.New(problem.Message)
	}
	return data, nil
}
