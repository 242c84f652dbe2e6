package main

import (
	"context"
	"errors"
	"os"
	"strconv"

	"github.com/pkg/browser"

	"pearlbook/cmd/pearlbook/internal/desk"
	"pearlbook/cmd/pearlbook/internal/project"
)

var (
	portFlag = parsedFlag("port", 0, parsePort, "listen on the port `N` (default: 0, for any that is free)")
	openFlag = flags.Bool("open", false, "open the page in your browser")
)

var serveCommand = command{
	use:   "serve SPEC",
	short: "See a book and choose its puzzles, in your browser",
	long: `Serve prints the address of the editor's desk: a page on which you leaf through a book,
try designs, and replace, move and name its puzzles. The page follows each save of the spec.

It keeps the lock up to date, as build does, and writes the editions only when you ask.
It answers this computer alone, and only at the printed address. Ctrl-C stops it.`,
	example: `  pearlbook serve almanac.yaml --open
  pearlbook serve almanac.yaml --port 8800 --out print`,
	flags: []string{"open", "port", "out", "jobs"},
	run: func(ctx context.Context, args []string) error {
		p := project.Open(args[0], *outFlag)
		p.Options.Jobs = *jobsFlag
		// The page shows a spec's mistakes, but a mistyped name is one of the command line.
		if info, _ := os.Stat(p.Path); info == nil || info.IsDir() {
			if _, err := p.Load(); err != nil {
				return err
			}
		}
		d, err := desk.Listen(p, *portFlag)
		if err != nil {
			return err
		}
		say("%s", d.Address)
		note("The desk of %s is at that address. Press Ctrl-C to stop.", p.Path)
		if *openFlag {
			go openBrowser(d.Address) // which may not return until the browser is closed
		}
		return d.Serve(ctx)
	},
}

func parsePort(text string) (uint16, error) {
	if port, err := strconv.ParseUint(text, 10, 16); err == nil {
		return uint16(port), nil
	}
	return 0, errors.New("give a number from 0 to 65535")
}

func openBrowser(address string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(address); err != nil {
		note("No browser could be opened: %v\n  Paste the address into one.", err)
	}
}
