package project

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"pearlbook/book"
	"pearlbook/book/spec"
)

const (
	// pollTime is the pause between two looks at the files. A save counts once two looks agree, since it can take several steps.
	pollTime = 15 * time.Millisecond
	// idleShare lengthens the pause where looking is slow, as on a network drive or in a long series.
	idleShare = 30
	// readLimit is the size up to which a file is read and not just asked for its time, which
	// some drives keep to two seconds and others report late.
	readLimit = 64 << 10
)

// Watch calls run, and again after each change to the spec, a file that it names, its lock or its series, until ctx ends.
// A change cancels the context of a run under way. The lock that a run saves, with [Project.Make] or [Project.SaveLock], is no change.
//
// It polls, because a network drive sends no events.
func (p *Project) Watch(ctx context.Context, run func(context.Context)) error {
	files := func() []string { return []string{p.Path} }
	for ctx.Err() == nil {
		p.saved.Store("")
		// A file is looked at before the spec is read for the list, so that no save falls between the two.
		before := p.look(files())
		files = p.inputs()
		seen := p.look(files())
		for path, state := range before {
			if _, wanted := seen[path]; wanted {
				seen[path] = state
			}
		}
		running, cancel := context.WithCancel(ctx)
		var work sync.WaitGroup
		work.Go(func() { run(running) })
		p.awaitChange(ctx, files, seen, cancel)
		cancel()
		work.Wait()
	}
	return ctx.Err()
}

// inputs reads the spec, and returns a function that lists the files of its build. A series' patterns may come to match more.
func (p *Project) inputs() func() []string {
	if s, err := spec.Load(p.Path); err == nil {
		return func() []string { return inputsOf(s) }
	}
	files := append(spec.Files(p.Path), p.lockPath())
	return func() []string { return files }
}

// look returns the state of each file, by its path. The other volumes of a series may be many, and are not read.
func (p *Project) look(paths []string) map[string]string {
	states := map[string]string{}
	for _, path := range paths {
		info, err := os.Stat(path)
		states[path] = ""
		if !isRegular(info, err) {
			continue
		}
		var content []byte
		if info.Size() <= readLimit && (filepath.Ext(path) != ".lock" || path == p.lockPath()) {
			content, _ = os.ReadFile(path) // if that fails, so does the build
		}
		states[path] = fmt.Sprint(info.Size(), info.ModTime().UnixNano(), info.Mode(), checksum(content))
	}
	return states
}

// awaitChange returns when the files differ from those seen and have come to rest. It calls changed at the first sign.
func (p *Project) awaitChange(ctx context.Context, files func() []string, seen map[string]string, changed func()) {
	var took time.Duration
	for pause, settling := pollTime, false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		start := time.Now()
		now := p.look(files())
		// One slow look may only mean that the computer is busy.
		pause, took = max(pollTime, idleShare*min(took, time.Since(start))), time.Since(start)
		if lock := p.lockPath(); now[lock] != seen[lock] && p.savedLock(lock) {
			seen[lock] = now[lock]
		}
		switch {
		case !maps.Equal(now, seen):
			changed()
			seen, pause, settling = now, pollTime, true
		case settling:
			return
		}
	}
}

// savedLock reports whether the lock is the one that a build has just saved.
func (p *Project) savedLock(path string) bool {
	data, _ := hiddenKind.Read(path)
	return p.saved.CompareAndSwap(book.Lock{Found: data}.Version(), "")
}
