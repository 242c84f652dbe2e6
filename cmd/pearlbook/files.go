package main

import (
	"context"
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

// save writes the lock, if it has changed, with the other files. The lock goes first:
// from it the rest can be made again.
func save(cmd *cobra.Command, lock book.Lock, files ...atomicfile.File) error {
	if lock.Data != nil {
		files = slices.Insert(files, 0, atomicfile.File{Path: lock.Path, Data: lock.Data})
	}
	return lock.Guard(cmd.Context(), func() error { return writeFiles(cmd.Context(), files...) })
}
