package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var (
	puzzlePage  = regexp.MustCompile(`^[1-9]\d*\.html$`)
	sitePicture = regexp.MustCompile(`^picture-[0-9a-f]{16}\.(png|jpg)$`)
	artworkFile = regexp.MustCompile(`\b(puzzle|answer)-\d{3,}\.(pdf|svg|png)\b`)

	// Every release's puzzle pages hold both of these. A site's other pages, and their copies, do not.
	puzzlePageMarks = []string{`<script type="application/json" class="game">`, `<a class="home"`}
)

// staleFiles returns what an earlier build put in an edition's folder, and this one does not. A name
// that a user might choose is not enough: a page must look like ours, and artwork be in the old index.
func (r result) staleFiles() (stale []string) {
	entries, _ := os.ReadDir(r.folder) // an edition of one file has none, and a first build none yet
	index, _ := os.ReadFile(filepath.Join(r.folder, artworkIndex))
	indexed, current := map[string]bool{}, map[string]bool{}
	for _, name := range artworkFile.FindAllString(string(index), -1) {
		indexed[name] = true
	}
	for _, file := range r.files {
		current[file.Path] = true
	}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(r.folder, entry.Name())
		if !current[path] && entry.Type().IsRegular() && (indexed[name] || sitePicture.MatchString(name) || isPuzzlePage(path)) {
			stale = append(stale, path)
		}
	}
	return stale
}

func isPuzzlePage(path string) bool {
	if !puzzlePage.MatchString(filepath.Base(path)) {
		return false
	}
	page, _ := os.ReadFile(path) // one that cannot be read stays
	return !slices.ContainsFunc(puzzlePageMarks, func(mark string) bool { return !bytes.Contains(page, []byte(mark)) })
}
