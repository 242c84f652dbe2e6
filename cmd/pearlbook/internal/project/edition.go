package project

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render"
)

// Edition is a rendered edition with the paths that it goes to.
type Edition struct {
	Name          string  `json:"name"`
	File          string  `json:"file"`
	Pages         int     `json:"pages"`
	AnswersFile   string  `json:"answers_file,omitempty"`
	CoverFile     string  `json:"cover_file,omitempty"`
	ThumbnailFile string  `json:"cover_image_file,omitempty"`
	SpineIn       float64 `json:"spine_in,omitempty"`
	// These two are set if a printer's edition had another page count or spine when it was last written.
	PreviousPages   int              `json:"previous_pages,omitempty"`
	PreviousSpineIn float64          `json:"previous_spine_in,omitempty"`
	Preflight       []render.Finding `json:"preflight,omitzero"`

	Files []atomicfile.File `json:"-"`

	source   string            // in the record, what its files were made from
	withheld []atomicfile.File // with no data: the pages of days to come, which must not lie in its folder
}

// newEdition places an edition's output in a folder, under names that start with stem.
func newEdition(b *book.Book, edition spec.Edition, dir, stem string, output render.Output) Edition {
	e := Edition{Name: editionName(edition), Pages: output.Pages, source: editionName(edition)}
	add := func(name string, data []byte) string {
		if data == nil {
			return ""
		}
		path := filepath.Join(dir, name)
		e.Files = append(e.Files, atomicfile.File{Path: path, Data: data})
		return path
	}
	if traits := edition.Target.Traits(); traits.Site || traits.Artwork {
		index, files := spec.SiteIndex, output.Site
		if traits.Artwork {
			index, files = spec.ArtworkIndex, output.Artwork
		}
		e.File, e.Preflight = filepath.Join(dir, stem, index), output.Findings
		for _, name := range slices.Sorted(maps.Keys(files)) {
			add(filepath.Join(stem, filepath.FromSlash(name)), files[name])
		}
		for _, entry := range b.Entries {
			if traits.Site && !b.Until.IsZero() && entry.Date.After(b.Until) {
				e.withheld = append(e.withheld, atomicfile.File{Path: filepath.Join(dir, stem, spec.PuzzlePage(entry.Number))})
			}
		}
		return e
	}
	e.File, e.Preflight = filepath.Join(dir, stem+spec.InteriorEnding), append([]render.Finding{}, output.Findings...)
	add(stem+spec.InteriorEnding, output.Interior)
	e.AnswersFile = add(stem+spec.AnswersEnding, output.Answers)
	e.CoverFile = add(stem+spec.CoverEnding, output.Cover)
	e.ThumbnailFile = add(stem+spec.ThumbnailEnding, output.Thumbnail)
	e.SpineIn = math.Round(float64(output.Spine/layouts.Inch)*1e6) / 1e6
	return e
}

// touched returns the files that saving the edition writes or removes.
func (e Edition) touched() []atomicfile.File { return slices.Concat(e.Files, e.withheld) }

// entryOf returns what the record holds of one of the edition's files.
func (e Edition) entryOf(file atomicfile.File) written {
	entry := written{Edition: e.source, SHA256: checksum(file.Data)}
	if file.Path == e.File {
		entry.Pages, entry.SpineIn = e.Pages, e.SpineIn
	}
	return entry
}

// SpineNote says how a printer's edition has changed so that its old cover no longer fits, or returns "".
func (e Edition) SpineNote() string {
	if e.PreviousPages == 0 {
		return ""
	}
	var changes []string
	if e.Pages != e.PreviousPages {
		changes = append(changes, fmt.Sprintf("from %d to %d pages", e.PreviousPages, e.Pages))
	}
	if e.SpineIn != e.PreviousSpineIn {
		changes = append(changes, fmt.Sprintf("from a spine of %.3f in to one of %.3f in", e.PreviousSpineIn, e.SpineIn))
	}
	return fmt.Sprintf("The edition %s goes %s. The cover must be uploaded again.", e.Name, diag.List(changes))
}

func editionName(e spec.Edition) string { return cmp.Or(e.Name, string(spec.Home)) }

// EditionNames returns the names by which a spec's editions are chosen and reported.
func EditionNames(s *spec.Spec) []string {
	return slice.Map(s.Editions, editionName)
}
