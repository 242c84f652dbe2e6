package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/render"
)

// mostNamed is how many kept or removed files are named one by one.
const mostNamed = 5

func warn(warnings []diag.Problem) {
	for _, warning := range warnings {
		note("%s", warning)
	}
}

// printMade reports on the making of a book that ended with err. Unless that failed, it ends with the summary or with JSON.
func printMade(made project.Made, err error, summary func()) error {
	printFindings(made.Book, made.Editions...)
	if errors.Is(err, render.ErrPreflight) && *jsonFlag {
		return errors.Join(printJSON(made.Book, made.Editions), err)
	}
	printKept(made.Saved)
	if err != nil {
		return err
	}
	warn(made.Book.Notices) // they describe changes, which are made only once the files are saved
	if *jsonFlag {
		return printJSON(made.Book, made.Editions)
	}
	summary()
	return nil
}

// printFindings prints what preflight found in the editions of a book, as other problems are printed.
func printFindings(b *book.Book, editions ...project.Edition) {
	for i, e := range editions {
		for _, finding := range e.Preflight {
			note("%s", diag.Problem{Place: diag.Place{File: e.File}, Edition: b.Editions[i].Name, Message: finding.String()})
		}
	}
}

// printKept says where the files that were in the way now are, and names the old ones that are left in place.
func printKept(saved project.Saved) {
	line := "%s was in the way, and is now %s"
	if *dryRunFlag {
		line = "%s is in the way, and would be kept as %s"
	}
	for _, kept := range saved.Kept[:min(len(saved.Kept), mostNamed)] {
		note(line, kept.From, kept.To)
	}
	if rest := len(saved.Kept) - mostNamed; rest > 0 {
		note("The same goes for %s", diag.Count(rest, "more file"))
	}
	if saved.Left != nil {
		note("The spec no longer makes %s. What has been changed, or lies beyond a link, is for you to delete.", fileList(saved.Left))
	}
}

func fileList(paths []string) string {
	if len(paths) > mostNamed {
		paths = []string{paths[0], diag.Count(len(paths)-1, "other file")}
	}
	return diag.List(paths)
}

// printFiles gives each file of the editions a line that starts with the verb.
func printFiles(verb string, editions []project.Edition) {
	for _, e := range editions {
		about := map[string]string{}
		switch {
		case filepath.Ext(e.File) == spec.InteriorEnding:
			about[e.File] = ", " + diag.Count(e.Pages, "page")
		case filepath.Base(e.File) == spec.ArtworkIndex:
			about[e.File] = ", with " + diag.Count(len(e.Files)-1, "picture")
		case len(e.Files) > 1:
			about[e.File] = ", a site of " + diag.Count(len(e.Files), "file")
		}
		if e.SpineIn > 0 {
			about[e.CoverFile] = fmt.Sprintf(", with a spine of %.3f in", e.SpineIn)
		}
		for _, file := range slice.NonEmpty(e.File, e.AnswersFile, e.CoverFile, e.ThumbnailFile) {
			say("%s %s%s", verb, file, about[file])
		}
		if changed := e.SpineNote(); changed != "" {
			say("%s", changed)
		}
	}
}

// printProxy says so if any puzzles are rated by density.
func printProxy(entries []book.Entry) {
	count := 0
	for _, e := range entries {
		if e.Rating.Basis == engine.Density {
			count++
		}
	}
	if count > 0 {
		say("%s rated by pearl density, which is only a proxy for difficulty", diag.Count(count, "puzzle"))
	}
}

// printJSON prints one object, with a line for each puzzle.
func printJSON(made *book.Book, editions []project.Edition) error {
	separator := ""
	fmt.Fprint(stdout, `{"puzzles":[`)
	for _, entry := range made.Entries {
		record, err := entry.MarshalJSON()
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "%s\n%s", separator, record)
		separator = ","
	}
	files, _ := json.Marshal(editions) // text and finite numbers cannot fail
	fmt.Fprintf(stdout, "\n],\"editions\":%s", files)
	if lock := made.Lock; lock.Path != "" {
		fmt.Fprintf(stdout, `,"lock":{"kept":%d,"made":%d,"restored":%d,"retired":%d}`, lock.Kept, lock.Made+lock.Imported, lock.Restored, lock.Dropped)
	}
	say("}")
	return nil
}
