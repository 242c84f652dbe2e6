package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"

	"pearlbook/cmd/pearlbook/internal/atomicfile"
)

// standardOutput remembers its first error, so that no lost result passes for success.
type standardOutput struct {
	file *os.File
	err  error
}

func (o *standardOutput) Write(data []byte) (int, error) {
	if o.err != nil {
		return 0, o.err
	}
	n, err := o.file.Write(data)
	switch {
	case errors.Is(err, syscall.EPIPE):
		o.err = errors.New("cannot write the results: the program reading them has closed the pipe")
	case err != nil:
		o.err = fmt.Errorf("cannot write the results: %w", cmp.Or(errors.Unwrap(err), err))
	}
	return n, o.err
}

// writing is held while files are being written, and keeps the program from exiting.
var writing sync.Mutex

// writeFiles writes all of the files or none of them.
func writeFiles(ctx context.Context, files ...atomicfile.File) error {
	writing.Lock()
	defer writing.Unlock()
	return atomicfile.Write(ctx, files...)
}
