// Package yamldoc reads YAML as people type it. Scalars are read from their text, so that
// 010 is ten and 2027 can be a title. A mistake is recorded with its place and the reading
// goes on, so that one run reports them all.
package yamldoc

import (
	"cmp"
	"slices"
	"strings"

	"pearlbook/book/internal/source"
)

const maxFaults = 100

// Reader gathers the faults and values of a file, and of the files that it names.
type Reader struct {
	faults []source.Fault
	failed bool
	cutOff bool
	files  []string         // in the order of reading
	values map[string]Value // by path
}

// Parse reads one file's text and returns its top value, which lies at path.
// The value is absent if the text cannot be read at all.
func (r *Reader) Parse(file, text, path string) Value {
	r.files = append(r.files, file)
	doc := newDocument(r, file, text)
	root := doc.parse()
	if root == nil || !doc.checkExtent(root) {
		return Value{}
	}
	return Value{doc: doc}.child(path, nil, root)
}

// Add records a fault, unless it is known already, as it is when an alias repeats a mistake.
func (r *Reader) Add(fault source.Fault) {
	r.failed = r.failed || !fault.Warning
	switch {
	case r.Full():
		r.cutOff = true
	case !slices.Contains(r.faults, fault):
		r.faults = append(r.faults, fault)
	}
}

// Full reports whether more faults would go unlisted.
func (r *Reader) Full() bool { return len(r.faults) >= maxFaults }

// Failed reports whether any fault is more than a warning.
func (r *Reader) Failed() bool { return r.failed }

// Faults returns the faults file by file, from the top down.
func (r *Reader) Faults() []source.Fault {
	rank := func(f source.Fault) uint { return uint(slices.Index(r.files, f.Place.File)) } // others come last
	faults := slices.Clone(r.faults)
	slices.SortStableFunc(faults, func(a, b source.Fault) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a.Place.File, b.Place.File),
			a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column)
	})
	if r.cutOff {
		faults = append(faults, source.Fault{Place: source.Place{File: r.files[0]}, Warning: !r.failed,
			Message: "there is more to mend than is listed here", Hint: "Mend the above, and run again."})
	}
	return faults
}

// Place returns where a path such as "sections[0].count" stands or, if it is
// not written, where its nearest parent does.
func (r *Reader) Place(path string) (source.Place, bool) {
	for end := len(path); end > 0; end-- {
		if end == len(path) || path[end] == '.' || path[end] == '[' {
			if value, ok := r.values[path[:end]]; ok {
				return value.Place(), true
			}
		}
	}
	return source.Place{}, false
}
