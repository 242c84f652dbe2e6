package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine/diag"
)

var (
	editionFlag = flags.StringSlice("edition", nil, "make only this `EDITION`; may be repeated (default: all)")
	frozenFlag  = flags.Bool("frozen", false, "fail if the lock would be created or changed")
	untilFlag   = parsedFlag("until", time.Time{}, parseDay, "leave puzzles dated after `YYYY-MM-DD` out of web editions")
	dryRunFlag  = flags.Bool("dry-run", false, "do all the work, but write nothing")
	watchFlag   = flags.Bool("watch", false, "build again whenever the spec or a file that it names is saved")
)

var buildCommand = command{
	use:   "build SPEC",
	short: "Make a book from its spec",
	long: `Build makes the book that a spec describes. It writes STEM.pdf, or a file for each of
the spec's editions, where STEM is the spec's name without its extension.

It also writes STEM.lock beside the spec. Later builds take their puzzles from that lock,
so keep it: you can then edit the text or the layout, and every puzzle stays as it is.
Puzzles that an edit takes out stay in the lock, and undoing the edit brings them back.

A build replaces or removes only what it wrote itself. Any other file in its way is kept
in the folder pearlbook-kept.`,
	example: `  pearlbook build almanac.yaml
  pearlbook build almanac.yaml --edition paperback --out print
  pearlbook build almanac.yaml --watch               build again whenever a file is saved
  pearlbook build almanac.yaml --frozen              reprint: fail if any puzzle would change
  pearlbook build almanac.yaml --frozen --dry-run    check everything, and write nothing`,
	flags: []string{"out", "edition", "jobs", "frozen", "until", "dry-run", "json", "watch"},
	run: func(ctx context.Context, args []string) error {
		if *jobsFlag > 0 {
			// Editions are set side by side, each with workers of its own. This keeps them all within --jobs.
			runtime.GOMAXPROCS(min(*jobsFlag, runtime.GOMAXPROCS(0)))
		}
		p := newProject(args[0])
		if !*watchFlag {
			return build(ctx, p)
		}
		p.Options.Cache = new(book.Cache)
		return p.Watch(ctx, func(ctx context.Context) {
			if err := build(ctx, p); ctx.Err() == nil {
				reportExit(err)
				note("Watching for changes. Press Ctrl-C to stop.")
			}
		})
	},
}

// newProject returns the project of a spec's file, as the flags describe it.
func newProject(path string) *project.Project {
	return &project.Project{
		Path: path, Out: *outFlag, Only: *editionFlag, DryRun: *dryRunFlag,
		Options: book.Options{Jobs: *jobsFlag, Frozen: *frozenFlag},
	}
}

// loadSpec reads a project's spec and prints its warnings.
func loadSpec(p *project.Project) (*spec.Spec, error) {
	s, err := p.Load()
	if err == nil {
		warn(s.Warnings())
	}
	return s, err
}

func build(ctx context.Context, p *project.Project) error {
	start := time.Now()
	s, err := loadSpec(p)
	if err == nil && flags.Changed("until") {
		err = releaseUntil(s, *untilFlag)
	}
	if err != nil {
		return err
	}
	bar := progressBar("Puzzles")
	made, err := p.Make(ctx, s, func(done, total int) {
		bar(done, total)
		if total == 0 { // the puzzles are done, and rendering has no count
			showStatus("Setting the pages of " + s.Stem())
		}
	})
	showStatus("")
	return printMade(made, err, func() { printSummary(made, time.Since(start)) })
}

// releaseUntil refuses a day that could hold nothing back, since every puzzle would then be published.
func releaseUntil(s *spec.Spec, day time.Time) error {
	if !slices.ContainsFunc(s.Editions, func(e spec.Edition) bool { return e.Target.Traits().Site }) {
		return usagef("--until is for the web, and no web edition is being built\n  Add one to the spec, as in editions: {web: {}}, or name it with --edition.")
	}
	if !slices.ContainsFunc(s.Sections, func(section spec.Section) bool { return !section.Dates.IsZero() }) {
		return usagef("--until goes by the puzzles' dates, and no section has dates\n  Give a section its first day, as in dates: 2027-01-01.")
	}
	s.Until = day
	return nil
}

func printSummary(made project.Made, took time.Duration) {
	lock := made.Book.Lock
	counts := fmt.Sprintf("%d kept, %d made", lock.Kept, lock.Made)
	if lock.Imported > 0 {
		counts += fmt.Sprintf(", %d imported", lock.Imported)
	}
	if lock.Restored > 0 {
		counts += fmt.Sprintf(", %d restored", lock.Restored)
	}
	say("%s: %s, %d retired", diag.Count(len(made.Book.Entries), "puzzle"), counts, lock.Dropped)
	printProxy(made.Book.Entries)
	if lock.Reseeded {
		say("The seed has changed, and with it every generated section.")
	}
	verb, removed, ending := "Wrote", "Removed", "Done"
	if *dryRunFlag {
		verb, removed, ending = "Would write", "Would remove", "Dry run done"
	}
	if lock.Data != nil {
		say("%s %s", verb, lock.Path)
	}
	printFiles(verb, made.Editions)
	if made.Removed != nil {
		say("%s %s, which the spec no longer makes", removed, fileList(made.Removed))
	}
	say("%s in %.1f s", ending, took.Seconds())
}
