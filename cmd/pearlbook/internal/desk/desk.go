// Package desk serves the editor's page for one project: a book's pages, its puzzles, and the edits of its lock.
//
// The page, in the folder of that name, does all presentation. It learns of each change by asking for the
// next status, and then fetches only what is in view. Every edit is an operation of package project.
package desk

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"pearlbook/book"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine/diag"
)

// Desk is the server of one project's page.
type Desk struct {
	Address string // with the secret that every request must have

	project  *project.Project
	listener net.Listener
	secret   string
	again    chan struct{} // asks for a build though no file has changed
	boards   sync.Map      // each book.Entry that the page has been told of, by its puzzle's ID
	previews sync.Map      // a *preview for each edition and design that has been seen
	begun    atomic.Int64  // counts the pieces of work
	working  sync.RWMutex  // each that is under way holds it for reading

	mutex  sync.Mutex
	status status
}

// status is what the page follows.
type status struct {
	Serial   int             `json:"serial"` // rises with each change
	Builds   int             `json:"builds"` // how many have ended, well or not
	File     string          `json:"file"`
	Book     *summary        `json:"book"`     // the last good one, or nil
	Problems []problem       `json:"problems"` // of the last build
	Stopped  bool            `json:"stopped"`  // the user stopped the last build
	Work     map[int64]*work `json:"work"`     // numbered as it was begun

	changed chan struct{} // is closed once there is a newer status
}

// follow builds the book, and again after each change, until ctx ends.
func (d *Desk) follow(ctx context.Context) {
	_ = d.project.Watch(ctx, func(unchanged context.Context) { // its only error is that ctx has ended
		for unchanged.Err() == nil {
			d.build(unchanged)
			select {
			case <-d.again:
			case <-unchanged.Done():
			}
		}
	})
}

func (d *Desk) buildAgain() {
	select {
	case d.again <- struct{}{}:
	default: // it has been asked for already
	}
}

// build makes the spec's book the one on show, or else keeps the last good one and says why.
func (d *Desk) build(unchanged context.Context) {
	ctx, progress, end := d.begin(unchanged, "Making the puzzles")
	defer end()
	var b *book.Book
	spec, err := d.project.Load()
	if err == nil {
		b, err = d.project.Build(ctx, spec, progress)
	}
	if err == nil {
		err = d.project.SaveLock(ctx, b) // an edit starts from the file
	}
	if unchanged.Err() != nil || errors.Is(err, book.ErrLockChanged) {
		return // the next build is on its way
	}
	d.update(func(s *status) {
		s.Builds, s.Stopped, s.Problems = s.Builds+1, err != nil && ctx.Err() != nil, nil
		if err == nil {
			s.Book = d.summarize(b, s.Builds)
			s.Problems = problemsOf(diag.Problems(append(b.Warnings(), b.Notices...)))
		} else if !s.Stopped {
			s.Problems = problemsOf(err)
		}
	})
}

// update changes the status, and wakes the pages that wait for that.
func (d *Desk) update(change func(*status)) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	close(d.status.changed)
	d.status.Serial, d.status.changed = d.status.Serial+1, make(chan struct{})
	d.status.Work = maps.Clone(d.status.Work) // the old one may be being sent
	change(&d.status)
}

func (d *Desk) now() status {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.status
}

// nextStatus answers once the status is another than the one whose serial is given as "after".
func (d *Desk) nextStatus(r *http.Request) (any, error) {
	if s := d.now(); s.Serial == number(r, "after") {
		select {
		case <-s.changed:
		case <-r.Context().Done():
		}
	}
	return d.now(), nil
}

func (d *Desk) resume(*http.Request) (any, error) {
	d.buildAgain()
	return struct{}{}, nil
}
