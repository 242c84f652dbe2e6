package desk

import (
	"errors"
	"sync"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/layouts"
	"pearlbook/render"
)

// summary is the last good book, as far as every view needs it.
type summary struct {
	Build    int               `json:"build"` // that made it
	Title    string            `json:"title"`
	Puzzles  int               `json:"puzzles"`
	Editions []object          `json:"editions"`
	Designs  map[string]string `json:"designs"` // what each built-in one is like
	Lock     string            `json:"lock"`
	Undo     string            `json:"undo"`   // the edit that it would take back
	Fixed    []problem         `json:"fixed"`  // why the puzzles cannot be rearranged
	Errata   bool              `json:"errata"` // even so, they can be replaced and named

	book *book.Book
}

func (d *Desk) summarize(b *book.Book, build int) *summary {
	s := &summary{Build: build, Title: b.Title, Puzzles: len(b.Entries), Lock: b.Lock.Version(), Undo: d.project.LastEdit(), Designs: map[string]string{}, book: b}
	s.Fixed, s.Errata = problemsOf(book.Editor{Spec: b.Spec}.Fixed()), b.Frozen && b.BorrowedLock == ""
	for i, name := range project.EditionNames(b.Spec) {
		e := b.Editions[i]
		s.Editions = append(s.Editions, object{"name": name, "target": e.Target, "design": b.Resolve(e).Design.Name})
	}
	for _, name := range layouts.Designs() {
		design, _ := spec.Design(name)
		s.Designs[name] = design.Summary
	}
	return s
}

// preview is the last good plan of an edition in one design.
type preview struct {
	mutex sync.Mutex
	good  *render.Preview
	tried *book.Book // the last that was planned
	fault error      // of that
}

// preview plans an edition, once for each book. With an error comes the last good plan, if there is one.
func (d *Desk) preview(v view) (*render.Preview, error) {
	kept, _ := d.previews.LoadOrStore([2]string{v.edition.Name, v.PathValue("design")}, new(preview))
	p := kept.(*preview)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.tried != v.book {
		made, err := render.NewPreview(v.Context(), v.book, v.edition)
		if v.Context().Err() != nil {
			return nil, v.Context().Err()
		}
		p.tried, p.fault = v.book, err
		if err == nil {
			p.good = made
		}
	}
	return p.good, p.fault
}

func (d *Desk) plan(v view) (any, error) {
	p, err := d.preview(v)
	if p == nil {
		return nil, err
	}
	return object{"pages": p.Pages, "problems": problemsOf(err)}, nil
}

// page answers with a page of an edition or, if it is a site, with its files.
func (d *Desk) page(v view) (any, error) {
	p, _ := d.preview(v) // the plan has told of any fault
	switch i := number(v.Request, "page"); {
	case p != nil && p.Site != nil:
		return p.Site, nil
	case p != nil && i >= 0 && i < len(p.Pages):
		return p.Pages[i].Draw()
	}
	return nil, errNotFound
}

// findings renders the whole edition, so that they are those of a build. It leaves a core for the pages in view.
func findings(v view) (any, error) {
	out, err := render.Edition(v.Context(), v.book, v.edition, book.Options{Jobs: 1})
	if errors.Is(err, render.ErrPreflight) {
		err = nil
	}
	return object{"findings": out.Findings}, err
}
