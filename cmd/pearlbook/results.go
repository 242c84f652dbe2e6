package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"pearlbook/book"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine"
	"pearlbook/internal/english"
	"pearlbook/internal/spec"
	"pearlbook/layouts"
	"pearlbook/render"
)

// result is a rendered edition with the paths that it goes to.
type result struct {
	Name      string           `json:"name"`
	File      string           `json:"file"`
	Pages     int              `json:"pages"`
	CoverFile string           `json:"cover_file,omitempty"`
	SpineIn   float64          `json:"spine_in,omitempty"`
	Preflight []render.Finding `json:"preflight,omitzero"`

	files []atomicfile.File
}

// newResult places an edition's output at paths that start with base.
func newResult(edition book.Edition, base string, output render.Output) result {
	r := result{Name: editionName(edition), Pages: output.Pages}
	if spec.TraitsOf(edition.Target).Site {
		r.File = filepath.Join(base, "index.html")
		for _, name := range slices.Sorted(maps.Keys(output.Site)) {
			r.files = append(r.files, atomicfile.File{Path: filepath.Join(base, filepath.FromSlash(name)), Data: output.Site[name]})
		}
		return r
	}
	r.File, r.Preflight = base+".pdf", append([]render.Finding{}, output.Findings...)
	r.files = []atomicfile.File{{Path: r.File, Data: output.Interior}}
	if edition.Cover != nil {
		r.CoverFile, r.SpineIn = base+"-cover.pdf", math.Round(float64(output.Spine/layouts.Inch)*1e6)/1e6
		r.files = append(r.files, atomicfile.File{Path: r.CoverFile, Data: output.Cover})
	}
	return r
}

func filesOf(results []result) []atomicfile.File {
	var files []atomicfile.File
	for _, r := range results {
		files = append(files, r.files...)
	}
	return files
}

// printFiles gives each file of the editions a line that starts with the verb.
func printFiles(w io.Writer, verb string, results []result) {
	for _, r := range results {
		switch {
		case filepath.Ext(r.File) == ".pdf":
			fmt.Fprintf(w, "%s %s, %s\n", verb, r.File, english.Count(r.Pages, "page"))
		case len(r.files) > 1:
			fmt.Fprintf(w, "%s %s, a site of %s\n", verb, r.File, english.Count(len(r.files), "file"))
		default:
			fmt.Fprintln(w, verb, r.File)
		}
		if r.CoverFile != "" {
			fmt.Fprintf(w, "%s %s, with a spine of %.3f in\n", verb, r.CoverFile, r.SpineIn)
		}
	}
}

// noteProxy says so if any of the puzzles are rated by density.
func noteProxy(w io.Writer, entries []book.Entry) {
	count := 0
	for _, e := range entries {
		if e.Rating.Basis == engine.Density {
			count++
		}
	}
	if count > 0 {
		fmt.Fprintf(w, "%s rated by pearl density, which is only a proxy for difficulty\n", english.Count(count, "puzzle"))
	}
}

// printJSON writes one object, with a line for each puzzle.
func printJSON(w io.Writer, made *book.Book, results []result) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, `{"puzzles":[`)
	separator := ""
	for _, entry := range made.Entries {
		record, err := entry.MarshalJSON()
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\n%s", separator, record)
		separator = ","
	}
	editions, err := json.Marshal(results)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n],\"editions\":%s}\n", editions)
	return out.Flush()
}
