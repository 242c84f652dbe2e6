package book

import (
	"pearlbook/book/internal/deal"
	"pearlbook/engine"
)

// Options say how work is run. None of them changes which puzzles come of it.
type Options struct {
	// Jobs is how many puzzles are worked on at once, or 0 for one a core.
	Jobs int
	// Progress, if set, is told at the start and as puzzles are finished. Its calls never overlap.
	Progress func(done, total int)
	// Frozen makes [Build] fail, before any work, if the lock would be created or changed.
	Frozen bool
}

// counter reports the start of the work, and returns a function to be called once for each of total puzzles.
func (o Options) counter(total int) (tick func()) {
	if o.Progress == nil {
		return func() {}
	}
	done := 0
	o.Progress(done, total)
	return func() {
		done++
		o.Progress(done, total)
	}
}

func (o Options) dealer(used deal.Loops) deal.Dealer {
	return deal.Dealer{Jobs: o.Jobs, Used: used, Generate: engine.Generate}
}
