package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"pearlbook/book"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/render"
)

// writing is held while files are being written, and keeps the program from exiting.
var writing sync.Mutex

// writeFiles writes all of the files or none of them.
func writeFiles(ctx context.Context, files ...atomicfile.File) error {
	writing.Lock()
	defer writing.Unlock()
	return atomicfile.Write(ctx, files...)
}

// checkOut refuses, before any long work, a folder of --out that cannot be written in.
func checkOut(folder string) error {
	if err := atomicfile.CheckFolder(folder); err != nil {
		return fmt.Errorf("%w; choose another folder with --out", err)
	}
	return nil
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

func printFindings(cmd *cobra.Command, file string, findings []render.Finding) {
	for _, finding := range findings {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s\n", file, finding)
	}
}

func warn(cmd *cobra.Command, warnings []book.Problem) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
}
