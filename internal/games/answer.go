package games

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// CodeNoSuchChallenge marks the failure to find a challenge, or one that is somebody else's.
const CodeNoSuchChallenge = "no-such-challenge"

// Accept takes up a challenge or a seek on its terms, and starts the game.
func (p Player) Accept(ctx context.Context, id int) (*play.Game, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Game, error) {
		c, err := p.findChallenge(tx, id, func(c *play.Challenge) bool { return c.IsFor(p.act.Player) })
		if err != nil {
			return nil, err
		}
		return p.accept(tx, c)
	})
}

func (p Player) accept(tx *store.Tx, c *play.Challenge) (*play.Game, error) {
	if _, err := club.FindPlayer(tx, p.act.Player); err != nil {
		return nil, err
	}
	now := p.club.Now()
	black, white := c.Colours(p.act.Player)
	id, err := tx.AddFriendly(black, white, c.Terms, now)
	if err != nil {
		return nil, err
	}
	c.Game = id
	if err := p.close(tx, c, play.Accepted, journal.Accept, roster.Colours(black, white)+": "+c.Terms.String()); err != nil {
		return nil, err
	}
	if err := p.cancelLiveSeeks(tx, c); err != nil {
		return nil, err
	}
	return begin(tx, id, now)
}

// cancelLiveSeeks keeps two who have just sat down to a live game from being called to another.
func (p Player) cancelLiveSeeks(tx *store.Tx, accepted *play.Challenge) error {
	if !accepted.Terms.Live() {
		return nil
	}
	open, err := tx.OpenChallenges()
	for _, c := range open {
		if err == nil && c.IsSeek() && c.Terms.Live() && (c.From == accepted.From || c.From == p.act.Player) {
			owner := Player{p.club, play.Act{By: journal.Desk, Player: c.From}}
			err = owner.close(tx, &c, play.Cancelled, journal.Cancel, c.From+" has found a game")
		}
	}
	return err
}

// Decline turns down a challenge to the player.
func (p Player) Decline(ctx context.Context, id int) error {
	return p.club.Write(ctx, func(tx *store.Tx) error {
		c, err := p.findChallenge(tx, id, func(c *play.Challenge) bool { return c.To == p.act.Player })
		if err != nil {
			return err
		}
		return p.close(tx, c, play.Declined, journal.Decline, "declines the challenge of "+c.From)
	})
}

// Cancel takes back a challenge or a seek of the player's own.
func (p Player) Cancel(ctx context.Context, id int) error {
	return p.club.Write(ctx, func(tx *store.Tx) error {
		c, err := p.findChallenge(tx, id, func(c *play.Challenge) bool { return c.From == p.act.Player })
		if err != nil {
			return err
		}
		return p.close(tx, c, play.Cancelled, journal.Cancel, fmt.Sprintf("takes back challenge %d", id))
	})
}

// findChallenge returns an open challenge that the player may answer in this way.
func (p Player) findChallenge(tx *store.Tx, id int, mayAnswer func(*play.Challenge) bool) (*play.Challenge, error) {
	c, err := tx.Challenge(id)
	switch {
	case errors.Is(err, store.ErrNotFound) || err == nil && !mayAnswer(c):
		return nil, problem.New("there is no challenge %d for you to answer in that way", id).WithCode(CodeNoSuchChallenge)
	case err != nil:
		return nil, err
	}
	return c, checkAnswerable(c, p.club.Now())
}

func checkAnswerable(c *play.Challenge, at time.Time) error {
	switch {
	case c.State == play.Waiting && !c.IsOpen(at), c.State == play.Lapsed:
		return problem.New("challenge %d has lapsed", c.ID).WithCode(play.CodeOver)
	case c.State != play.Waiting:
		return problem.New("challenge %d has been %s already", c.ID, c.State).WithCode(play.CodeOver)
	}
	return nil
}

func (p Player) close(tx *store.Tx, c *play.Challenge, state play.ChallengeState, kind journal.Kind, detail string) error {
	c.State = state
	if err := tx.CloseChallenge(c); err != nil {
		return err
	}
	return tx.Log(p.event(kind, c, detail))
}
