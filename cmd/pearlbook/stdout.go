package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"syscall"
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
