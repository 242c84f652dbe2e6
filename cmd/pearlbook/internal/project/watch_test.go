package project

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"
)

// A network drive sends no events, and may report a file's old time for a while.
func TestWatchSeesASaveThatKeepsTheSizeAndTime(t *testing.T) {
	p := inFolder(t, smallSpec)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var titles []string
	_ = p.Watch(ctx, func(context.Context) {
		b, _ := build(t, p) // the lock that this saves must not count as a change
		if titles = append(titles, b.Title); len(titles) == 2 {
			stop()
			return
		}
		time.Sleep(5 * pollTime)
		write("next.yaml", strings.Replace(smallSpec, "title: T", "title: U", 1))
		must(0, os.Chtimes("next.yaml", time.Time{}, must(os.Stat("book.yaml")).ModTime()))
		must(0, os.Rename("next.yaml", "book.yaml"))
	})
	if strings.Join(titles, " ") != "T U" {
		t.Errorf("it built %q", titles)
	}
}

func TestAWatchOfDryRunsSeesTheLockThatABuildWrites(t *testing.T) {
	p := inFolder(t, smallSpec)
	p.DryRun = true
	ctx, stop := context.WithTimeout(t.Context(), 20*time.Second)
	defer stop()
	kept := 0
	_ = p.Watch(ctx, func(context.Context) {
		b, _ := build(t, p)
		if kept = b.Lock.Kept; kept > 0 {
			stop()
			return
		}
		write("next.lock", string(b.Lock.Data))
		must(0, os.Rename("next.lock", "book.lock"))
	})
	if kept != 3 {
		t.Errorf("the last run kept %d puzzles of the lock", kept)
	}
}
