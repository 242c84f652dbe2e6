// Pearlbook makes print-ready books of Masyu puzzles. Run "pearlbook --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine/diag"
)

const (
	exitDone        = 0
	exitFailed      = 1   // the work failed
	exitUnreadable  = 2   // the command line, spec or input cannot be read
	exitInterrupted = 130 // what shells report for Ctrl-C
)

// stopTime is how long an interrupted command gets to stop by itself.
const stopTime = 250 * time.Millisecond

func main() {
	ballast := paceCollector()
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
	stopping := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stopping = append(stopping, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopping...)
	err := run(ctx)
	stop()
	runtime.KeepAlive(ballast)
	os.Exit(reportExit(err))
}

// run executes the command line. After Ctrl-C it waits for files that are being written,
// but not for a command that is stuck, such as one reading from the keyboard.
func run(ctx context.Context) error {
	finished := make(chan error, 1)
	go func() { finished <- execute(ctx) }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-finished:
		if err == nil {
			return nil
		}
	case <-time.After(stopTime):
		atomicfile.Busy.Lock()
	}
	return ctx.Err()
}

// reportExit prints the error, if any, and returns its exit code.
func reportExit(err error) int {
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		note("pearlbook: interrupted")
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE): // the reader, such as head, has had enough
		return exitFailed
	case errors.As(err, new(diag.Problems)):
		note("%s", err) // each one starts with its place
		return exitUnreadable
	}
	note("pearlbook: %s", err)
	if errors.As(err, new(usageError)) {
		return exitUnreadable
	}
	return exitFailed
}

// usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// paceCollector lets the heap grow by two fifths between collections, where Go would let it double,
// which keeps a large book's peak near its real size. While the ballast is kept alive it counts as
// heap, so that a run that holds little is collected seldom. Being untouched, it takes no memory.
func paceCollector() (ballast []byte) {
	const growthPercent, ballastSize = 40, 64 << 20
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(growthPercent)
	return make([]byte, ballastSize)
}
