package main

import (
	"context"
	"time"

	"pearlbook/cmd/pearlbook/internal/project"
)

var (
	dateFlag   = parsedFlag("date", time.Now(), parseDay, "deal the boards of the day `YYYY-MM-DD` (default: today)")
	expertFlag = flags.Bool("expert", false, "add an expert 12x12, for practice")
)

var dailyCommand = command{
	use:   "daily",
	short: "Deal a day's three boards, to print or to play",
	long: `Daily deals an easy 8x8, a medium 10x10 and a hard 12x12 for a date. It writes
daily-DATE.pdf, one sheet with the answers on its back, and daily-DATE.html, a page to
play them on that needs no other file.

With one release, a date and seed give the same boards on any machine. A date that has been
dealt in the folder keeps its boards in every later release.`,
	example: `  pearlbook daily
  pearlbook daily --date 2027-01-01 --expert
  pearlbook daily --layout letter --language es
  pearlbook daily --language ja --font NotoSerifCJK-Regular.ttc
  pearlbook daily --seed "Room 12" --out site    boards that are yours alone`,
	flags: []string{"date", "seed", "expert", "layout", "language", "font", "out", "json"},
	run: func(ctx context.Context, _ []string) error {
		look, err := specOfFlags()
		if err != nil {
			return err
		}
		day := project.Daily{Date: *dateFlag, Seed: *seedFlag, Expert: *expertFlag, Out: *outFlag}
		made, err := day.Make(ctx, look)
		return printMade(made, err, func() { printFiles("Wrote", made.Editions) })
	},
}
