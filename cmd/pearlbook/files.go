package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
)

// writing is held while files are being written, and keeps the program from exiting.
var writing sync.Mutex

// writeFiles writes all of the files or none of them.
func writeFiles(ctx context.Context, files ...atomicfile.File) error {
	writing.Lock()
	defer writing.Unlock()
	return atomicfile.Write(ctx, files...)
}

// save writes the lock, if it has changed, with the editions' files, and then removes the stale ones.
// The lock goes first: from it the rest can be made again.
func save(ctx context.Context, lock book.Lock, results ...result) error {
	files := filesOf(results)
	if lock.Data != nil {
		files = slices.Insert(files, 0, atomicfile.File{Path: lock.Path, Data: lock.Data})
	}
	return lock.Guard(ctx, func() error {
		var stale []string
		for _, r := range results {
			stale = append(stale, r.staleFiles()...)
		}
		if err := writeFiles(ctx, files...); err != nil {
			return err
		}
		for _, path := range stale {
			if err := os.Remove(path); err != nil {
				return fmt.Errorf("the book is written, but a file of an earlier build remains: %w", err)
			}
		}
		return nil
	})
}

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

// specThen checks that the arguments start with a spec, and then applies the rule.
func specThen(rule cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New(`name the book's spec, such as almanac.yaml; "pearlbook init" writes one`)
		}
		return rule(cmd, args)
	}
}

func completeSpec(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return []string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt
}

// loadSpec reads a spec and prints its warnings.
func loadSpec(cmd *cobra.Command, path string) (*book.Spec, error) {
	spec, err := book.Load(path)
	if err != nil {
		return nil, err
	}
	warn(cmd, spec.Warnings())
	return spec, nil
}

func warn(cmd *cobra.Command, warnings []book.Problem) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
}
