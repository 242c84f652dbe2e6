package book

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"pearlbook/book/internal/build"
	"pearlbook/book/internal/lock"
	"pearlbook/internal/spec"
)

// Options say how work is run. None of them changes which puzzles come of it.
type Options struct {
	// Jobs is how many puzzles are worked on at once, or 0 for one a core.
	Jobs int
	// Progress, if set, is told at the start and as puzzles are finished. Its calls never overlap.
	Progress func(done, total int)
	// Frozen makes [Build] fail, before any work, if the lock would be created or changed.
	Frozen bool
}

// Lock is the state of the file that pins a book's puzzles, after [Build] or [Replace]. If its Data is
// not nil, the caller writes that to its Path, within its Guard. See: go doc ./book/internal/lock.File
type Lock = lock.File

// Build fills a spec's sections: from its lock, from the files that it imports, and with
// new puzzles. It writes nothing; the book's Lock holds what is to be saved.
// The error is [Problems] if a lock cannot be read.
func Build(ctx context.Context, spec *Spec, options Options) (*Book, error) {
	spec, err := completed(spec)
	if err != nil {
		return nil, err
	}
	filled, err := build.Fill(ctx, spec, build.Options(options))
	if err != nil {
		return nil, err
	}
	b := &Book{Spec: spec, Entries: entriesOf(filled.Entries), Lock: filled.Lock, Notices: filled.Notices}
	if err := b.addTeaching(ctx, options.Jobs); err != nil {
		return nil, err
	}
	if err := b.addDecorations(ctx, filled.Seed, filled.Generator); err != nil {
		return nil, err
	}
	return b, nil
}

// Replace gives each of the numbers a new puzzle of the same recipe, with an effort near its
// neighbours', and bars the old one for good. It writes nothing, and returns the lock to be
// saved and the new entries. The lock must match the spec, so that nothing else moves.
func Replace(ctx context.Context, spec *Spec, numbers []int, options Options) (Lock, []Entry, error) {
	spec, err := completed(spec)
	if err != nil {
		return Lock{}, nil, err
	}
	file, replaced, err := build.Replace(ctx, spec, numbers, build.Options(options))
	return file, entriesOf(replaced), err
}

func entriesOf(numbered []build.Entry) []Entry {
	entries := slices.Grow([]Entry(nil), len(numbered))
	for _, e := range numbered {
		entries = append(entries, Entry{Record: e.Record, Number: e.Number, Section: e.Section})
	}
	return entries
}

// completed checks a spec that code has put together or changed, and fills in its recipes' defaults.
// It returns a copy if any were missing.
func completed(s *Spec) (*Spec, error) {
	if s == nil || s.Labels == nil || len(s.Sections) == 0 {
		return nil, errors.New("a spec must come from Load, Parse or NewSpec, and have at least one section")
	}
	whole := *s
	whole.Sections = slices.Clone(s.Sections)
	for i := range whole.Sections {
		if err := completeSection(&whole.Sections[i]); err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
	}
	if reflect.DeepEqual(whole.Sections, s.Sections) {
		return s, nil
	}
	return &whole, nil
}

func completeSection(s *Section) (err error) {
	switch imports := spec.Imports(*s); {
	case imports != nil && (!s.Imported() || s.Count != len(imports)):
		return errors.New("its puzzles are imported, so it cannot be given a recipe or another count")
	case imports != nil:
		return nil
	case s.Count < 1 || s.Imported():
		return errors.New("it needs a count and a recipe with a difficulty")
	}
	s.Recipe, err = s.Recipe.Complete()
	return err
}
