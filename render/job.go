package render

import (
	"fmt"
	"slices"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/printshop"
)

// job is an edition with its book and all that follows from its target.
type job struct {
	spec.Edition            // with its layout adapted to the target
	book         *book.Book // as the edition has it: with its own keys and, in a sample, only its puzzles
	spec         *book.Spec
	whole        *book.Book // with those that a sample leaves out too
	traits       spec.Traits
	printer      printshop.Printer // with a name only if a printer makes it
	isTrial      bool              // its pages are drawn only to find faults
	jobs         int               // how many cores may work at once, or 0 for all
}

// editionJob returns the job of one of a book's editions.
func editionJob(b *book.Book, e spec.Edition, jobs int) (*job, error) {
	if err := checkWhole(b); err != nil {
		return nil, err
	}
	if e.Target != "" && e.Target.Traits().Target == "" {
		return nil, fmt.Errorf("unknown target %q: the targets are %s", e.Target, diag.List(spec.Targets()))
	}
	whole := *b
	whole.Spec = b.Resolve(e)
	j := newJob(&whole, e, jobs)
	if r := e.Puzzles; r != (spec.Range{}) {
		j.book = new(whole)
		j.book.Entries = slices.DeleteFunc(slices.Clone(b.Entries), func(entry book.Entry) bool { return !r.Holds(entry.Number) })
		if r.Last < r.First || len(j.book.Entries) != r.Last-r.First+1 {
			return nil, fmt.Errorf("the book has no puzzles %d to %d", r.First, r.Last)
		}
	}
	return j, nil
}

func newJob(b *book.Book, e spec.Edition, jobs int) *job {
	j := &job{Edition: e, book: b, spec: b.Spec, whole: b, traits: e.Target.Traits(), jobs: jobs}
	j.printer = printshop.For(string(e.Target), e.Coil)
	if m := &j.Layout.Margins; j.Layout.Buttons > 0 && !j.traits.Screen { // a screen's slim margins cannot be printed
		const least = layouts.Inch / 2
		*m = layouts.Margins{Top: max(m.Top, least), Bottom: max(m.Bottom, least), Inside: max(m.Inside, least), Outside: max(m.Outside, least)}
	}
	switch l := &j.Layout; {
	case j.traits.Printer:
		l.MinTextSize = max(l.MinTextSize, j.printer.MinTextSize)
	case !j.hasFacingPages():
		l.Margins.Inside = (l.Margins.Inside + l.Margins.Outside) / 2
		l.Margins.Outside = l.Margins.Inside
	}
	return j
}

// look returns the design within what the edition's press can hold.
func (j *job) look() (look.Look, error) {
	isGrey := j.traits.Printer || j.traits.Artwork
	return look.New(j.spec, j.Layout, look.Press{Color: !isGrey, MinLine: float64(j.printer.MinLine), MinInk: j.printer.MinGrey / 100})
}

func (j *job) hasFacingPages() bool { return !j.traits.Screen && !j.traits.Worksheets }

// place returns where one of the edition's own keys stands.
func (j *job) place(key string) diag.Place { return j.spec.Place("editions." + j.Name + "." + key) }

// checkWhole refuses a book that was put together by hand with a part missing,
// so that whatever draws it can rely on every part.
func checkWhole(b *book.Book) error {
	if b == nil || b.Spec == nil || len(b.Sections) == 0 {
		return fmt.Errorf("%w with a section", errNoSpec)
	}
	rest := b.Entries
	for i := range b.Sections {
		if len(rest) == 0 || rest[0].Section != i {
			return fmt.Errorf("section %d has no puzzle, or the entries are out of order", i+1)
		}
		for ; len(rest) > 0 && rest[0].Section == i; rest = rest[1:] {
			if len(rest[0].Loops) == 0 {
				return fmt.Errorf("puzzle %d has no answer", rest[0].Number)
			}
		}
	}
	if len(rest) > 0 {
		return fmt.Errorf("puzzle %d is in no section, or out of order", rest[0].Number)
	}
	return nil
}
