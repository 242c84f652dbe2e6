package spec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/text/labels"
	"pearlbook/layouts"
)

// layer is the keys of the book that an edition, or the command line, gives for itself.
type layer struct {
	path     string // where they stand, such as "editions.de"
	keys     yamldoc.Layer[Spec]
	sections map[string]yamldoc.Layer[Section] // by id
	design   *layouts.Design                   // over any that the keys give
}

// WithDesign returns the edition in a design, whatever the spec names.
func (e Edition) WithDesign(design layouts.Design) Edition {
	own := *cmp.Or(e.own, &layer{})
	own.design, e.own = &design, &own
	return e
}

// Resolve returns the spec as one edition has it: with that edition's keys over the book's, and
// with the labels of the resulting language and board. It sees any change made to s since it was read.
func (s *Spec) Resolve(e Edition) *Spec {
	own, book := cmp.Or(e.own, &layer{}), *s
	book.Labels = nil
	if e.Target.Traits().Site || !sameLanguage(own.keys.Over(book).Language, s.Language) {
		book.ISBN = "" // the book's own belongs to a printed edition in its language
	}
	r := own.keys.Over(book)
	r.Design = *cmp.Or(own.design, &r.Design)
	r.origin.moved = map[string]string{}
	noteMoves(r.origin.moved, own.keys, own.path, "")
	r.origin.sites = slices.DeleteFunc(s.sites(), func(site Edition) bool {
		return cmp.Or(site.own, &layer{}).keys.Over(book).PlayURL != r.PlayURL
	})

	// The book's own labels are in its language, so a translation goes without them.
	texts := map[string]string{}
	for key, text := range s.Labels {
		if _, replaced := r.Labels[key]; !replaced && text != s.origin.builtIn[key] && sameLanguage(r.Language, s.Language) {
			texts[key], r.origin.moved["labels."+key] = text, "labels."+key
		}
	}
	maps.Copy(texts, r.Labels)
	r.deriveLabels(texts)

	r.Sections = slices.Clone(s.Sections)
	for i, section := range r.Sections {
		if e.PerPage > 0 {
			section.PerPage, r.origin.moved[fmt.Sprintf("sections[%d].per_page", i)] = e.PerPage, own.path+".per_page"
		}
		if keys, given := own.sections[section.ID]; given {
			section = keys.Over(section)
			noteMoves(r.origin.moved, keys, own.path+".sections."+section.ID, fmt.Sprintf("sections[%d].", i))
		}
		r.Sections[i] = section
	}
	return &r
}

// sites returns the web editions, in a list of their own.
func (s *Spec) sites() []Edition {
	return slices.DeleteFunc(slices.Clone(s.Editions), func(e Edition) bool { return !e.Target.Traits().Site })
}

// SiteHolds reports whether the site at play_url has a page for a puzzle. That site is a web edition with the
// same play_url, or else any web edition. If the spec has none, it is made elsewhere and taken to be whole.
func (s *Spec) SiteHolds(number int) bool {
	sites := s.origin.sites
	if len(sites) == 0 {
		sites = s.sites()
	}
	return len(sites) == 0 || slices.ContainsFunc(sites, func(e Edition) bool { return e.Puzzles.Holds(number) })
}

// noteMoves records where the keys of a layer that lies at path stand, under their names in the book.
func noteMoves[T any](moved map[string]string, keys yamldoc.Layer[T], path, prefix string) {
	for _, change := range keys {
		moved[prefix+strings.TrimPrefix(change.From.Path(), path+".")] = change.From.Path()
	}
}

// pathOf returns where a key of a resolved spec stands in the file.
func (s *Spec) pathOf(key string) string {
	for parent := range yamldoc.Parents(key) {
		if path, moved := s.origin.moved[parent]; moved {
			return path + key[len(parent):]
		}
	}
	return key
}

// deriveLabels lays the user's own labels over those of the spec's language and board.
func (s *Spec) deriveLabels(own map[string]string) {
	s.origin.builtIn, _ = labels.In(s.Language, string(s.Board))
	s.Labels = maps.Clone(s.origin.builtIn)
	maps.Copy(s.Labels, own)
}

// sameLanguage holds for tags such as "de" and "de-CH".
func sameLanguage(a, b string) bool { return labels.Code(a) == labels.Code(b) }
