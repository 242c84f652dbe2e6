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
	e.own.design = &design
	return e
}

// Resolve returns the spec as one edition has it: with that edition's keys over the book's and the design's, and
// with the labels of the resulting language and board. It sees any change made to s since it was read.
func (s *Spec) Resolve(e Edition) *Spec {
	book, moved := *s, map[string]string{}
	book.Labels, book.origin.moved, book.origin.bookURL = nil, moved, s.PlayURL
	translated := !sameLanguage(e.own.keys.Over(book).Language, s.Language)
	if translated || e.Target.Traits().Site {
		book.ISBN = "" // the book's own belongs to a printed edition in its language
	}
	r := lay(e.own.keys, book, moved, e.own.path, "")
	r.Design = *cmp.Or(e.own.design, &r.Design)
	if e.Cover != nil {
		r.Design.Cover = e.Cover.over(r.Design.Cover)
	}

	// The book's own labels are in its language, so a translation goes without them.
	own := map[string]string{}
	if translated {
		moved["labels"] = e.own.path + ".labels"
	} else {
		maps.Copy(own, s.Labels)
		maps.DeleteFunc(own, func(key, text string) bool { return text == s.origin.builtIn[key] })
		delete(moved, "labels")
	}
	for key, text := range r.Labels {
		own[key], moved["labels."+key] = text, e.own.path+".labels."+key
	}
	r.Labels = own
	r.deriveLabels()

	r.Sections = slices.Clone(s.Sections)
	for i, section := range r.Sections {
		prefix := fmt.Sprintf("sections[%d].", i)
		if e.PerPage > 0 {
			section.PerPage, moved[prefix+"per_page"] = e.PerPage, e.own.path+".per_page"
		}
		r.Sections[i] = lay(e.own.sections[section.ID], section, moved, e.own.path+".sections."+section.ID, prefix)
	}
	return &r
}

// lay returns base with the keys of a layer that lies at path, and notes where they stand, under their names in the book.
func lay[T any](keys yamldoc.Layer[T], base T, moved map[string]string, path, prefix string) T {
	for _, setting := range keys {
		moved[prefix+strings.TrimPrefix(setting.From.Path, path+".")] = setting.From.Path
	}
	return keys.Over(base)
}

// over returns a design's cover with the colours and the places for the logo that c gives.
func (c *Cover) over(design layouts.CoverDesign) layouts.CoverDesign {
	design.Colors = maps.Collect(maps.All(design.Colors))
	for name, color := range map[string]*layouts.Color{"ground": c.Color, "accent": c.Accent} {
		if color != nil {
			design.Colors[name] = *color
		}
	}
	if c.Logo != nil {
		design.Logo = c.Logo
	}
	return design
}

// SiteHolds reports whether the site at play_url has a page for a puzzle. That site is a web edition with the
// same play_url, or else any web edition. If the spec has none, it is made elsewhere and taken to be whole.
func (s *Spec) SiteHolds(number int) bool {
	sites := slices.DeleteFunc(slices.Clone(s.Editions), func(e Edition) bool { return !e.Target.Traits().Site })
	elsewhere := func(e Edition) bool { return e.own.keys.Over(Spec{PlayURL: s.origin.bookURL}).PlayURL != s.PlayURL }
	if here := slices.DeleteFunc(slices.Clone(sites), elsewhere); len(here) > 0 {
		sites = here
	}
	return len(sites) == 0 || slices.ContainsFunc(sites, func(e Edition) bool { return e.Puzzles.Holds(number) })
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

// valueAt returns what is written for a key, if anything is.
func (s *Spec) valueAt(key string) yamldoc.Value { return s.origin.values[s.pathOf(key)] }

// deriveLabels lays the spec's labels, which are the user's own, over those of its language and board.
func (s *Spec) deriveLabels() {
	s.origin.builtIn, _ = labels.In(s.Language, string(s.Board))
	all := maps.Clone(s.origin.builtIn)
	maps.Copy(all, s.Labels)
	s.Labels = all
}

// sameLanguage holds for tags such as "de" and "de-CH".
func sameLanguage(a, b string) bool { return labels.Code(a) == labels.Code(b) }
