// Package desk runs tournaments by mail: it works out what a player's message means, keeps the
// calendar and the clocks, and writes the letters. Package courier carries them.
//
// All that follows from one message, or from one look at the calendar, is one transaction. The
// desk learns what happened from the director's log, whoever did it, and so tells players of a
// ruling on the command line just as it tells them of a resignation by mail.
package desk

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/director"
)

// Config says who the desk is.
type Config struct {
	Address  string // the desk's own; without one, it only pairs by the calendar
	Name     string // shown beside it
	Director string // the address that hears of disputes; may be empty
	SiteURL  string // ends with a slash; may be empty
}

// Desk answers the mail of a club's tournaments.
type Desk struct {
	config   Config
	director *director.Director
	now      func() time.Time
}

// New returns a desk that works through a director, and dates its letters by now.
func New(d *director.Director, c Config, now func() time.Time) *Desk {
	return &Desk{config: c, director: d, now: now}
}

// author is how the log names the desk.
const author = "desk"

// sitting is one transaction at the desk.
type sitting struct {
	Config
	ctx  context.Context
	d    *director.Director // acts as the desk, now
	post director.Post
	now  time.Time

	drafts []*draft
	byKey  map[draftKey]*draft
}

// sit runs fn in a transaction, once the players have been told of what happened since the last.
func (k *Desk) sit(ctx context.Context, fn func(*sitting) error) error {
	return k.director.Correspond(ctx, func(d *director.Director, post director.Post) error {
		now := k.time()
		s := &sitting{Config: k.config, ctx: ctx, d: d.As(author, now), post: post, now: now, byKey: map[draftKey]*draft{}}
		if err := s.catchUp(); err != nil {
			return err
		}
		if err := fn(s); err != nil {
			return err
		}
		return s.catchUp()
	})
}

// catchUp follows the log, and posts the letters that are drafted.
func (s *sitting) catchUp() error {
	if s.Address == "" {
		return nil
	}
	if err := s.follow(); err != nil {
		return err
	}
	return s.postDrafts()
}

// Open turns mail on: from now, players are told of what the director does. The first message
// received and the first Advance do so too.
func (k *Desk) Open(ctx context.Context) error {
	return k.sit(ctx, func(*sitting) error { return nil })
}

// time is now, as finely as the database keeps it.
func (k *Desk) time() time.Time { return k.now().UTC().Truncate(time.Second) }

// each calls fn with every item, until one fails. It takes the error of whatever listed them.
func each[T any](items []T, err error) func(fn func(T) error) error {
	return func(fn func(T) error) error {
		for i := 0; i < len(items) && err == nil; i++ {
			err = fn(items[i])
		}
		return err
	}
}

// InHand reports whether a tournament's next step is the desk's: games are open, or the calendar
// has yet to start it.
func (k *Desk) InHand(ctx context.Context, tournamentID string) (inHand bool, err error) {
	if k.config.Address == "" {
		return false, nil
	}
	t, err := k.director.Tournament(ctx, tournamentID)
	if err != nil || !t.Running() {
		return false, err
	}
	err = k.director.ReadPost(ctx, func(post director.Post) error {
		open, err := post.OpenGames(t.ID)
		inHand = len(open) > 0 || startOf(t.Schedule).After(k.now())
		return err
	})
	return inHand, err
}
