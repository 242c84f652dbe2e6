// Package project is what the commands and the editor's page do to a book on disk: build it, save it,
// edit its lock, and watch its files. It is the one place that decides which files are written and removed.
//
// A build is [Project.Load] and [Project.Make]. An edit is a method of the [Project.Editor], and then [Project.Apply].
// Nothing here prints.
package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"pearlbook/book"
	"pearlbook/book/pool"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/render"
)

// Project is a spec's file with the folder for its editions. Its methods may be called at the same time.
type Project struct {
	Path    string
	Out     string       // "" for the working folder
	Only    []string     // the editions to make; if it is empty, all of them
	DryRun  bool         // whether Make only says what it would do
	Options book.Options // only its Jobs, Frozen and Cache count

	saved atomic.Value // the version of the lock that a build last saved
}

// Open returns a project for a program that builds it many times, and so gains from a cache.
func Open(path, out string) *Project {
	return &Project{Path: path, Out: out, Options: book.Options{Cache: new(book.Cache)}}
}

// Progress is told at the start of some work and as its puzzles are finished. It may be nil, except for [Project.Make].
type Progress = func(done, total int)

func (p *Project) options(progress Progress) book.Options {
	options := p.Options
	options.Progress, options.Past = progress, p.past()
	return options
}

// Load reads the spec as it is now, with the editions that are to be made.
func (p *Project) Load() (*spec.Spec, error) {
	s, err := spec.Load(p.Path)
	if err != nil || len(p.Only) == 0 {
		return s, err
	}
	names := EditionNames(s)
	for _, name := range p.Only {
		if !containsFold(names, name) {
			return nil, diag.Problems{{Place: diag.Place{File: p.Path}, Message: fmt.Sprintf("the spec has no edition %q", name),
				Hint: "Its editions are: " + strings.Join(names, ", ") + "."}}
		}
	}
	s.Editions = slices.DeleteFunc(s.Editions, func(e spec.Edition) bool { return !containsFold(p.Only, editionName(e)) })
	return s, nil
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// Build fills a spec with its puzzles.
func (p *Project) Build(ctx context.Context, s *spec.Spec, progress Progress) (*book.Book, error) {
	// A check runs beside the making of puzzles, so that a fault which rendering would find stops that early.
	check, unchecked := errgroup.WithContext(ctx)
	options := p.options(progress)
	options.Changing = func() { check.Go(func() error { return render.Check(s) }) }
	b, err := book.Build(unchecked, s, options)
	if err := cmp.Or(check.Wait(), err); err != nil {
		return nil, err
	}
	return b, nil
}

// Made is a book with its editions, and what saving them did besides writing.
type Made struct {
	Book     *book.Book
	Editions []Edition
	Saved
}

// Make builds a book, and writes its lock, if that has changed, with its editions' files: all of them or none. It then
// removes what an earlier build wrote and this one does not. Progress is told 0 of 0 when the pages are begun.
// With [render.ErrPreflight], the editions have their findings. [book.ErrLockChanged] means that another program has come between.
func (p *Project) Make(ctx context.Context, s *spec.Spec, progress Progress) (m Made, err error) {
	if !p.DryRun {
		if err := atomicfile.CheckFolder(p.Out); err != nil {
			return m, err
		}
	}
	if m.Book, err = p.Build(ctx, s, progress); err != nil {
		return m, err
	}
	progress(0, 0)
	if m.Editions, err = p.render(ctx, m.Book); err != nil {
		return m, err
	}
	err = m.Book.Lock.Guard(ctx, func() error {
		f := p.folder()
		f.Lock, f.Titles = m.Book.Lock.Version(), slice.Map(s.Sections, func(section spec.Section) string { return section.Title })
		f.writes, f.dryRun = p.builtLock(m.Book.Lock), p.DryRun // the lock goes first: from it the rest can be made again
		f.planStale(s, m.Editions, len(p.Only) == 0)
		m.Saved, err = f.save(ctx, m.Editions...)
		return err
	})
	return m, err
}

// render goes on after an edition that fails preflight, so that a run shows every finding.
func (p *Project) render(ctx context.Context, b *book.Book) ([]Edition, error) {
	editions, refusals, last := make([]Edition, len(b.Editions)), make([]error, len(b.Editions)), p.folder()
	err := pool.Each(ctx, p.Options.Jobs, len(editions), func(ctx context.Context, i int) error {
		e, edition, name := b.Editions[i], &editions[i], b.Stem()
		output, err := render.Edition(ctx, b, e, p.Options)
		if errors.Is(err, render.ErrPreflight) {
			refusals[i] = fmt.Errorf("%w, so no file was written", render.ErrPreflight)
		} else if err != nil {
			return err
		}
		if e.Name != "" {
			name += "-" + e.Name
		}
		*edition = newEdition(b, e, last.path, name, output)
		if was := last.Files[last.nameOf(edition.File)]; e.Target.Traits().Printer && (was.Pages != edition.Pages || was.SpineIn != edition.SpineIn) {
			edition.PreviousPages, edition.PreviousSpineIn = was.Pages, was.SpineIn
		}
		return checkNotRead(b.Spec, e, *edition)
	})
	if err != nil {
		return nil, err
	}
	return editions, cmp.Or(refusals...)
}

// inputsOf returns the files that a build of a spec reads.
func inputsOf(s *spec.Spec) []string { return append(s.Files(), s.LockPath()) }

// checkNotRead refuses an edition that would replace a file which the spec reads.
func checkNotRead(s *spec.Spec, e spec.Edition, edition Edition) error {
	isRead := among(inputsOf(s))
	for _, file := range edition.touched() {
		if isRead(file.Path) {
			return diag.Problems{{Place: s.Place("editions." + e.Name), Message: fmt.Sprintf("the build would write %s, which it also reads", file.Path),
				Hint: "Give that file another name, in its folder and in the spec. Or write the editions elsewhere, with --out."}}
		}
	}
	return nil
}

// SaveLock writes a book's lock alone, if it has changed, so that it can be edited.
func (p *Project) SaveLock(ctx context.Context, b *book.Book) error {
	return b.Lock.Guard(ctx, func() error {
		return atomicfile.Write(ctx, p.builtLock(b.Lock)...)
	})
}

// builtLock returns the lock's file, if it is to be written, and tells [Project.Watch] to expect it.
func (p *Project) builtLock(lock book.Lock) []atomicfile.File {
	if lock.Data == nil || p.DryRun {
		return nil
	}
	p.saved.Store(lock.Version())
	return []atomicfile.File{{Path: lock.Path, Data: lock.Data}}
}

// lockPath is that of the spec's own lock, whether or not the spec can be read.
func (p *Project) lockPath() string { return (&spec.Spec{Path: p.Path}).LockPath() }
