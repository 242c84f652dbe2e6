package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"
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

// note prints a line on standard error.
func note(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

var showsProgress = isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb"

// announce names work whose progress is unknown, on a terminal's last line, until erase is called.
func announce(text string) (erase func()) {
	if !showsProgress {
		return func() {}
	}
	fmt.Fprint(os.Stderr, text)
	return func() { fmt.Fprintf(os.Stderr, "\r%*s\r", uniseg.StringWidth(text), "") }
}

// progressBar draws a bar on a terminal at each report. A failure to draw it is no reason to stop the work.
func progressBar(label string) (report func(done, total int), erase func()) {
	bar := progressbar.NewOptions(1,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(showsProgress),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false), // one puzzle can take a thousand times as long as the next
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	report = func(done, total int) {
		if bar.GetMax() != total {
			bar.ChangeMax(total)
		}
		_ = bar.Set(done)
	}
	return report, func() { _ = bar.Clear() }
}
