package site

import (
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/base/background"
)

// inParallel does jobs 0 to count-1, roughly in order, until one fails. The workers are numbered too.
func inParallel(workers, count int, do func(worker, job int) error) error {
	var next atomic.Int64
	var group errgroup.Group
	work := func(worker int) error {
		for job := int(next.Add(1)) - 1; job < count; job = int(next.Add(1)) - 1 {
			if err := do(worker, job); err != nil {
				next.Store(int64(count))
				return err
			}
		}
		return nil
	}
	for worker := range min(workers, count) {
		group.Go(func() error { return background.Do(func() error { return work(worker) }) })
	}
	return group.Wait()
}
