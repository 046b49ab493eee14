package courier

import (
	"cmp"
	"context"
	"time"
)

const (
	defaultPollSeconds = 60
	longestIdle        = 10 * time.Minute // routers forget a silent connection, and servers drop it
	watchInterval      = 500 * time.Millisecond
	afterArrival       = 100 * time.Millisecond
	afterLoss          = 5 * time.Second

	firstRetry = time.Second
	lastRetry  = 10 * time.Minute

	// Beside live games, a costly task rests for so many times as long as it took, up to longestRest.
	restFactor  = 9
	longestRest = 30 * time.Second
)

// task is a step that waits twice as long after each failure in a row.
type task struct {
	step   func(context.Context) error
	delay  time.Duration // 0 unless it is failing
	next   time.Time
	costly bool
}

func (t *task) isDue() bool { return !time.Now().Before(t.next) }

// Run makes passes until ctx ends: when mail arrives, when another process changes the database,
// and at the club's polling interval. It outlasts every failure.
func (c *Courier) Run(ctx context.Context) {
	defer c.disconnect()
	tasks, sending := []*task{{step: c.collect}}, &task{step: c.send}
	if c.CanSend() {
		tasks = append(tasks, sending)
	}
	tasks = append(tasks, &task{step: c.publish, costly: true})

	poll := min(time.Duration(cmp.Or(c.Account.PollSeconds, defaultPollSeconds))*time.Second, longestIdle)
	for ctx.Err() == nil {
		revision, _ := c.Club.Revision(ctx) // if the database fails, the steps will say so
		wake := time.Now().Add(poll)
		for _, t := range tasks {
			if done := c.attempt(ctx, t); !done && t.next.Before(wake) {
				wake = t.next
			}
		}
		c.rest(ctx, wake, func(ctx context.Context) bool {
			return c.hasChanged(ctx, revision) || c.CanSend() && sending.isDue() && c.hasLetters(ctx)
		})
	}
}

func (c *Courier) attempt(ctx context.Context, t *task) (done bool) {
	if !t.isDue() || ctx.Err() != nil {
		return false
	}
	began := time.Now()
	err := t.step(ctx)
	if err == nil || ctx.Err() != nil {
		if t.delay = 0; t.costly && c.Busy != nil && c.Busy() {
			t.next = time.Now().Add(min(restFactor*time.Since(began), longestRest))
		}
		return true
	}
	t.delay = min(max(2*t.delay, firstRetry), lastRetry)
	t.next = time.Now().Add(t.delay)
	c.report(Failed, "(next try in %v) %v", t.delay, err)
	return false
}

// rest waits until the time to wake, unless mail arrives first or there is other work.
func (c *Courier) rest(ctx context.Context, wake time.Time, hasWork func(context.Context) bool) {
	resting, stop := context.WithDeadline(ctx, wake)
	defer stop()
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		for ticks := time.Tick(watchInterval); ; {
			select {
			case <-resting.Done():
				return
			case <-ticks:
				if hasWork(ctx) {
					return
				}
			}
		}
	}()
	if c.mailbox != nil {
		// Never at once, in case a server cries wolf or drops every idle connection.
		pause := afterArrival
		if err := c.mailbox.Wait(ctx, watched); err != nil {
			c.disconnect()
			pause = afterLoss
		}
		defer time.AfterFunc(pause, stop).Stop()
	}
	<-watched
}

func (c *Courier) hasChanged(ctx context.Context, since int) bool {
	revision, err := c.Club.Revision(ctx)
	return err == nil && revision != since
}

func (c *Courier) hasLetters(ctx context.Context) bool {
	letters, err := c.Desk.Outbox(ctx)
	return err == nil && len(letters) > 0
}
