package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// stdout keeps its first failure, which ends the program with an error. So no command needs to check what it prints.
var stdout = new(standardOutput)

type standardOutput struct{ err error }

func (o *standardOutput) Write(data []byte) (int, error) {
	if o.err != nil {
		return 0, o.err
	}
	n, err := os.Stdout.Write(data)
	if err != nil {
		o.err = fmt.Errorf("cannot write the results: %w", cmp.Or(errors.Unwrap(err), err))
	}
	return n, o.err
}

// say prints a line of the results.
func say(format string, args ...any) { fmt.Fprintf(stdout, format+"\n", args...) }

// note prints a line on standard error, in place of any status.
func note(format string, args ...any) {
	showStatus("")
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

var (
	showsStatus = isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb"
	statusWidth atomic.Int64 // Ctrl-C is reported from another goroutine
)

// showStatus replaces the text of a terminal's last line. It does nothing unless standard error is a terminal.
func showStatus(text string) {
	if showsStatus {
		fmt.Fprintf(os.Stderr, "\r%*s\r%s", statusWidth.Swap(int64(uniseg.StringWidth(text))), "", text)
	}
}

// progressBar returns a function that shows the progress of some work as the status, until all of it is done.
func progressBar(label string) func(done, total int) {
	const width, interval = 30, 50 * time.Millisecond
	var drawn time.Time
	return func(done, total int) {
		if done >= total {
			showStatus("")
		} else if time.Since(drawn) >= interval {
			drawn = time.Now()
			showStatus(fmt.Sprintf("%s %3d%% |%-*s| (%d/%d)", label, 100*done/total, width, strings.Repeat("█", width*done/total), done, total))
		}
	}
}
