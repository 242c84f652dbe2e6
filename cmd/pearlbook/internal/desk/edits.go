package desk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/render"
)

// edit is a request about one puzzle, with the editor of the spec as it is now.
type edit struct {
	Lock   string `json:"lock"` // the version that the user was looking at
	Number int    `json:"number"`
	To     int    `json:"to"`     // for a move
	Count  int    `json:"count"`  // of candidates; the last of them is the one to pick
	ID     string `json:"id"`     // of that one
	Text   string `json:"text"`   // a title, or a guest's puzzle
	Author string `json:"author"` // of that puzzle, in place of any that its text names

	editor book.Editor
}

// withEditor answers an edit, as work that can be stopped.
func (d *Desk) withEditor(what string, answer func(context.Context, edit) (any, error)) answerer {
	return func(r *http.Request) (any, error) {
		var e edit
		if err := json.NewDecoder(r.Body).Decode(&e); err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
		if e.Lock == "" { // which the project would take for any
			return nil, errors.New("the request does not name the lock that it is meant for")
		}
		ctx, progress, end := d.begin(r.Context(), what)
		defer end()
		s, err := d.project.Load()
		if err == nil {
			e.editor, err = d.project.Editor(s, progress)
		}
		if err != nil {
			return nil, err
		}
		return answer(ctx, e)
	}
}

// change answers an edit that changes the lock.
func (d *Desk) change(what string, workOut func(context.Context, edit) (book.Change, error)) answerer {
	return d.withEditor(what, func(ctx context.Context, e edit) (any, error) {
		c, err := workOut(ctx, e)
		if err == nil {
			err = d.project.Apply(ctx, c, e.Lock)
		}
		return changed(c), err
	})
}

func changed(c book.Change) any {
	return object{"what": c.What, "lock": c.Lock.Version(), "notices": problemsOf(diag.Problems(c.Notices))}
}

func move(_ context.Context, e edit) (book.Change, error) { return e.editor.Move(e.Number, e.To) }

func title(_ context.Context, e edit) (book.Change, error) {
	return project.Title(e.editor, e.Number, e.Text)
}

// pick refuses a candidate other than the one that was seen, as a new volume of the series could make it.
func pick(ctx context.Context, e edit) (book.Change, error) {
	c, err := e.editor.Pick(ctx, e.Number, e.Count)
	if err == nil && c.Entries[0].Puzzle.ID() != e.ID {
		err = fmt.Errorf("%w, and the candidates with it", book.ErrLockChanged)
	}
	return c, err
}

func guest(ctx context.Context, e edit) (book.Change, error) {
	const name = "the pasted text"
	records, err := spec.ReadPuzzles(name, []byte(e.Text))
	if err != nil {
		return book.Change{}, err
	}
	if len(records) != 1 {
		return book.Change{}, fmt.Errorf("%s holds %d puzzles\nPaste just one, or import them all in a section", name, len(records))
	}
	records[0].Source.Author = cmp.Or(strings.TrimSpace(e.Author), records[0].Source.Author)
	c, err := e.editor.Put(ctx, e.Number, records[0], diag.Place{File: name})
	c.Notices = append(c.Notices, records[0].Warnings(name)...)
	return c, err
}

// grade works out the taking of a guest's puzzle, and saves nothing.
func (d *Desk) grade(ctx context.Context, e edit) (any, error) {
	c, err := guest(ctx, e)
	if err != nil {
		return nil, err
	}
	cards, err := d.offers(ctx, e, c.Entries[0].Record)
	return object{"cards": cards, "notices": problemsOf(diag.Problems(c.Notices))}, err
}

func (d *Desk) candidates(ctx context.Context, e edit) (any, error) {
	records, err := e.editor.Candidates(ctx, e.Number, e.Count)
	if err != nil {
		return nil, err
	}
	cards, err := d.offers(ctx, e, records...)
	return object{"cards": cards, "more": len(cards) == e.Count && e.Count < book.MaxCandidates}, err
}

// offers describes puzzles that could take the place of an edit's.
func (d *Desk) offers(ctx context.Context, e edit, records ...engine.Record) ([]card, error) {
	entries := slice.Map(records, func(r engine.Record) book.Entry { return book.Entry{Record: r, Number: e.Number} })
	return d.cards(ctx, entries, e.editor.Options.Progress)
}

func (d *Desk) undo(ctx context.Context, e edit) (any, error) {
	c, err := d.project.Undo(ctx, e.editor.Spec, e.Lock)
	return changed(c), err
}

// write does what the build command does. If preflight refuses an edition, the answer has the findings, and "written" is false.
func (d *Desk) write(r *http.Request) (any, error) {
	ctx, progress, end := d.begin(r.Context(), "Writing the files")
	defer end()
	s, err := d.project.Load()
	if err != nil {
		return nil, err
	}
	made, err := d.project.Make(ctx, s, progress)
	if errors.Is(err, render.ErrPreflight) {
		return object{"written": false, "editions": made.Editions}, nil
	}
	// A lock that is new here means that the last build was stopped. The watch ignores a lock that Make saves, so it will not build.
	if made.Editions != nil && made.Book.Lock.Data != nil {
		d.buildAgain()
	}
	folder, _ := filepath.Abs(d.project.Out) // Make has found it
	return object{
		"written": true, "editions": made.Editions, "folder": folder, "notes": slice.Map(made.Editions, project.Edition.SpineNote),
		"kept": made.Kept, "removed": made.Removed, "left": made.Left,
	}, err
}
