// Package yamldoc reads YAML as people type it. Scalars are read from their text, so that
// 010 is ten and 2027 can be a title. A mistake is recorded with its place and the reading
// goes on, so that one run reports them all. A [Walker] reads whole structs by their tags.
package yamldoc

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"pearlbook/engine/diag"
)

// maxListed is the most errors, and the most warnings, that one run lists.
const maxListed = 100

// Reader gathers the faults and values of a file, and of the files that it names.
type Reader struct {
	Edition string           // the one that is being read, which each fault names
	Values  map[string]Value // by path

	errors, warnings diag.Problems
	documents        []*document // in the order of reading
}

// NewReader returns a reader that has read nothing.
func NewReader() *Reader { return &Reader{Values: map[string]Value{}} }

// Parse returns the top value of a file's text, which is parsed only once, and places it at path.
// The value is absent if the text cannot be read at all.
func (r *Reader) Parse(file, text, path string) Value {
	i := r.indexOf(file)
	if i < 0 {
		i = len(r.documents)
		r.newDocument(file, text).parse()
	}
	return r.documents[i].top(path)
}

func (r *Reader) indexOf(file string) int {
	return slices.IndexFunc(r.documents, func(d *document) bool { return d.file == file })
}

// Add records a fault, unless it is known already.
func (r *Reader) Add(fault diag.Problem) {
	fault.Edition = r.Edition
	list := &r.errors
	if fault.Warning {
		list = &r.warnings
	}
	if r.hasRoom(fault.Warning) && !slices.Contains(*list, fault) {
		*list = append(*list, fault)
	}
}

func (r *Reader) hasRoom(warning bool) bool {
	return !r.Full() && (!warning || len(r.warnings) < maxListed)
}

// Full reports whether so many errors are known that it is no use looking for more.
func (r *Reader) Full() bool { return len(r.errors) >= maxListed }

// Failed reports whether any fault is more than a warning.
func (r *Reader) Failed() bool { return len(r.errors) > 0 }

// Faults returns the faults file by file, from the top down.
func (r *Reader) Faults() diag.Problems {
	rank := func(f diag.Problem) uint { return uint(r.indexOf(f.Place.File)) } // files that are not YAML come last
	faults := slices.Concat(r.errors, r.warnings)
	slices.SortStableFunc(faults, func(a, b diag.Problem) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a.Place.File, b.Place.File),
			a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column)
	})
	if !r.hasRoom(true) {
		faults = append(faults, diag.Problem{Place: diag.Place{File: r.documents[0].file}, Warning: !r.Failed(),
			Message: "there may be more to mend than is listed here", Hint: "Mend the above, and run again."})
	}
	return faults
}

// Parents yields a path such as "sections[0].count", and then each of its parents, from the nearest.
func Parents(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for path != "" && yield(path) {
			path = path[:max(strings.LastIndexAny(path, ".["), 0)]
		}
	}
}
