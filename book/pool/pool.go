// Package pool runs numbered tasks on every core and hands their results over in order.
package pool

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

const (
	// maxAhead bounds the results that wait their turn, so that work pauses when its reader does.
	maxAhead = 20_000
	// maxJobs bounds the workers, since each holds a solver's memory.
	maxJobs = 256
)

// Ordered calls work for each index below count, on jobs goroutines (0 for one a core), and
// passes the results to emit, one at a time and in order. A slow task holds up only the
// emitting: the other workers go on. The error is that of the lowest index, whatever the timing.
func Ordered[T any](ctx context.Context, jobs, count int,
	work func(ctx context.Context, index int) (T, error), emit func(index int, result T) error,
) error {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	group, running := errgroup.WithContext(ctx)
	ahead, line := semaphore.NewWeighted(maxAhead), queue{waiting: map[int]func() error{}}
	var taken atomic.Int64
	for range min(jobs, count, maxJobs) {
		group.Go(func() error {
			for ahead.Acquire(running, 1) == nil {
				index := int(taken.Add(1)) - 1
				if index >= count {
					break
				}
				result, err := work(running, index)
				handOver := func() error {
					if err != nil {
						return err
					}
					defer ahead.Release(1)
					return emit(index, result)
				}
				if err := line.run(index, handOver); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Each is [Ordered] for work that has no result to hand over.
func Each(ctx context.Context, jobs, count int, work func(ctx context.Context, index int) error) error {
	return Ordered(ctx, jobs, count,
		func(ctx context.Context, index int) (struct{}, error) { return struct{}{}, work(ctx, index) },
		func(int, struct{}) error { return nil })
}

// queue runs numbered steps in order. It has no goroutine of its own: the worker that
// brings the next one in line runs it, and all that were waiting behind it.
type queue struct {
	mutex   sync.Mutex
	waiting map[int]func() error
	next    int
}

func (q *queue) run(index int, step func() error) error {
	q.mutex.Lock()
	for q.waiting[index] = step; q.waiting[q.next] != nil; q.next++ {
		// Since it is no longer waiting, and the turn has not passed on, no other worker runs a step meanwhile.
		step := q.waiting[q.next]
		delete(q.waiting, q.next)
		q.mutex.Unlock()
		if err := step(); err != nil {
			return err
		}
		q.mutex.Lock()
	}
	q.mutex.Unlock()
	return nil
}
