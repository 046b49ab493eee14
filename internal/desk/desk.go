// Package desk is the mail door: it works out who a message is from and what it asks, calls the
// use case, and words the letters. It decides no rule of play. Package courier carries the mail.
//
// All that follows from one message, or from one pass of the schedule, is one transaction. Every
// notice comes from the log, so players hear of a move on the command line or in a browser just as
// they hear of one by mail.
package desk

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/schedule"
)

// Config says who the desk is.
type Config struct {
	Address    string // the desk's own; without one, mail is off
	Name       string // shown beside it
	Director   string // the address that hears of disputes; may be empty
	DailyLimit int    // letters in any 24 hours; 0 for no limit
	SiteURL    string // ends with a slash; may be empty
	WebURL     string // of the web door, likewise; empty while the door is off

	NoFriendlies bool // the club has turned challenges off

	Admission account.Policy // who is sent a link to the web door
}

// Desk answers the mail of a club.
type Desk struct {
	config Config
	club   *club.Club
}

// New returns a club's desk.
func New(c *club.Club, config Config) *Desk { return &Desk{config, c} }

// batch is one transaction at the desk, with the letters that it drafts.
type batch struct {
	Config
	ctx    context.Context
	club   *club.Club // inside the transaction
	office post.Office
	now    time.Time

	drafts  []*draft
	byKey   map[draftKey]*draft
	results map[string]*results // by tournament, for the notices in hand
}

// Open turns mail on: from now, players are told of whatever happens. The first message received
// and the first Advance do so too.
func (k *Desk) Open(ctx context.Context) error { return k.transact(ctx, (*batch).writeNews) }

// Advance lets the schedule do all that had fallen due by a time, and writes the letters that
// follow. All mail that had come by then must have been received first.
func (k *Desk) Advance(ctx context.Context, upTo time.Time) error {
	keep := func(b *batch) error {
		if err := b.finishRestoring(); err != nil {
			return err
		}
		return b.schedule().Keep(ctx, upTo)
	}
	if err := k.inBatch(ctx, keep); err != nil {
		return err
	}
	if ruled, err := schedule.New(k.club, k.config.doors()).Adjudicate(ctx, upTo); err != nil || !ruled {
		return err
	}
	return k.inBatch(ctx, keep)
}

// inBatch runs fn in a transaction. Before and after, the games that are due are started, and the
// players are told of what has happened.
func (k *Desk) inBatch(ctx context.Context, fn func(*batch) error) error {
	return k.transact(ctx, func(b *batch) error {
		if err := b.wakeUp(); err != nil {
			return err
		}
		if err := b.catchUp(); err != nil {
			return err
		}
		if err := fn(b); err != nil {
			return err
		}
		return b.catchUp()
	})
}

func (k *Desk) transact(ctx context.Context, fn func(*batch) error) error {
	return k.club.Correspond(ctx, func(c *club.Club, office post.Office) error {
		now := c.Now()
		return fn(&batch{
			Config: k.config, ctx: ctx, club: c.At(now), office: office, now: now,
			byKey: map[draftKey]*draft{}, results: map[string]*results{},
		})
	})
}

func (b *batch) schedule() schedule.Keeper { return schedule.New(b.club, b.doors()) }

func (c Config) doors() schedule.Doors {
	return schedule.Doors{Mail: c.Address != "", Web: c.WebURL != ""}
}

func (b *batch) catchUp() error {
	if err := b.draftNews(); err != nil { // first, so that a new desk has its place in the log
		return err
	}
	if err := b.schedule().CatchUp(b.ctx); err != nil {
		return err
	}
	return b.writeNews()
}

// writeNews puts the news, and all else that is drafted, in the outbox.
func (b *batch) writeNews() error {
	if err := b.draftNews(); err != nil {
		return err
	}
	return b.postDrafts()
}
