package book

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// Options say how work is run. None of them changes which puzzles come of it.
type Options struct {
	// Jobs is how many puzzles are worked on at once, or 0 for one a core.
	Jobs int
	// Progress, if set, is told at the start and as puzzles are finished. Its calls never overlap.
	Progress func(done, total int)
	// Frozen makes [Build] fail, before any work, if the lock would be created or changed.
	Frozen bool
	// Changing, if set, is called before the work of a [Build] that changes the lock, which may be long.
	Changing func()
	// Cache, if set, spares a build the work that the last one did.
	Cache *Cache
	// Past is what the caller remembers of earlier builds. With it, [Build] can tell that a spec has left its lock behind.
	Past Past

	generate func(context.Context, engine.Recipe, string) (engine.Record, error) // lets a test act as another release
}

// Past is what a caller remembers of earlier builds. Any of it may be missing or out of date.
type Past struct {
	Specs  []string // the paths of the specs that have been built into the same folder
	Lock   string   // the version of this spec's lock after its last build
	Titles []string // of its sections then, which an old or a frozen lock may not hold
}

// start reports the start of the work, and returns a function to be called once for each of total puzzles.
func (o Options) start(total int) (tick func()) {
	if o.Progress == nil {
		return func() {}
	}
	done := 0
	o.Progress(done, total)
	return func() {
		done++
		o.Progress(done, total)
	}
}

func (o Options) generator(used holders) batch.Generator {
	if o.generate == nil {
		o.generate = o.Cache.generate
	}
	return batch.Generator{Jobs: o.Jobs, Used: used.has, Generate: o.generate}
}

// Build fills a spec's sections: from its lock, from the files that it imports, and with
// new puzzles. It writes nothing; the book's Lock holds what is to be saved.
// The error is [Problems] if a lock cannot be read.
func Build(ctx context.Context, spec *Spec, options Options) (*Book, error) {
	spec, err := completed(spec)
	if err != nil {
		return nil, err
	}
	d, err := fill(ctx, spec, options)
	if err != nil {
		return nil, err
	}
	b := &Book{Spec: spec, Entries: slice.Map(d.items, item.entry), Lock: d.file, Notices: d.notices()}
	if err := b.addTeaching(ctx, options); err != nil {
		return nil, err
	}
	if err := b.addDecorations(ctx, d.seed, d.generator()); err != nil {
		return nil, err
	}
	options.Cache.age()
	return b, nil
}

// completed checks a spec that code has put together or changed, and fills in its recipes' defaults.
// It returns a copy if any were missing.
func completed(s *Spec) (*Spec, error) {
	if s == nil || s.Labels == nil || len(s.Sections) == 0 {
		return nil, errors.New("a spec must come from Load, Parse or NewSpec, and have at least one section")
	}
	whole := *s
	whole.Sections = slices.Clone(s.Sections)
	taken := map[string]bool{}
	for i, section := range s.Sections {
		if err := completeSection(&whole.Sections[i]); err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
		if taken[section.ID] {
			return nil, fmt.Errorf("section %d: an earlier section has the ID %q", i+1, section.ID)
		}
		taken[section.ID] = section.ID != ""
	}
	if reflect.DeepEqual(whole.Sections, s.Sections) {
		return s, nil
	}
	return &whole, nil
}

// maxCount bounds the memory that a section takes.
const maxCount = 1_000_000

func completeSection(s *Section) (err error) {
	switch imports := s.Imports; {
	case s.Count > maxCount || s.PerPage < 0 || s.EveryDays < 0:
		return fmt.Errorf("its Count must be at most %d, and its PerPage and EveryDays cannot be negative", maxCount)
	case imports != nil && (!s.Imported() || s.Count != len(imports)):
		return errors.New("its puzzles are imported, so it cannot be given a recipe or another count")
	case imports != nil:
		return nil
	case s.Count < 1 || s.Imported():
		return errors.New("it needs a count and a recipe with a difficulty")
	}
	s.Mix = slices.Clone(s.Mix)
	for i := range s.Mix {
		if s.Mix[i], err = s.Mix[i].Complete(); err != nil {
			return err
		}
	}
	if len(s.Mix) == 0 {
		s.Recipe, err = s.Recipe.Complete()
	}
	return err
}
