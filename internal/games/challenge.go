package games

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// The limits on challenges and seeks.
const (
	ChallengeLife      = 7 * play.Day
	LiveChallengeLife  = 30 * time.Minute
	MaxOpenChallenges  = 5  // of one sender
	MaxDailyChallenges = 20 // of one sender, not counting those that were accepted
)

// CodeTooMany marks the refusal of a challenge that is over a limit.
const CodeTooMany = "too-many"

// Challenge invites the player with a handle to a friendly game. The colour is the sender's, or nil.
func (p Player) Challenge(ctx context.Context, handle string, colour *referee.Side, terms play.Terms) (*play.Challenge, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Challenge, error) {
		return p.challenge(tx, &play.Challenge{To: handle, Colour: colour, Terms: terms})
	})
}

func (p Player) challenge(tx *store.Tx, c *play.Challenge) (*play.Challenge, error) {
	opponent, err := club.FindPlayer(tx, c.To)
	switch {
	case err != nil:
		return nil, err
	case opponent.Handle == p.act.Player:
		return nil, problem.New("you cannot challenge yourself")
	case opponent.Challenges == roster.Refused:
		return nil, problem.New("%s takes no challenges", opponent.PublicName())
	}
	c.To = opponent.Handle
	return p.invite(tx, c)
}

// Seek invites anybody to a friendly game. If somebody else seeks the same, it accepts that seek
// instead, and returns it with its game.
func (p Player) Seek(ctx context.Context, colour *referee.Side, terms play.Terms) (*play.Challenge, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Challenge, error) {
		open, err := openChallenges(tx, p.club.Now())
		if err != nil {
			return nil, err
		}
		for _, c := range open {
			coloursFit := colour == nil || c.Colour == nil || *colour != *c.Colour
			if c.To != "" || !c.IsFor(p.act.Player) || !coloursFit || !sameTerms(c.Terms, terms) {
				continue
			}
			if c.Colour == nil && colour != nil {
				c.Colour = new(colour.Opponent())
			}
			_, err := p.accept(tx, &c)
			return &c, err
		}
		return p.invite(tx, &play.Challenge{Colour: colour, Terms: terms})
	})
}

func sameTerms(a, b play.Terms) bool {
	return a.Rules.Normalized() == b.Rules.Normalized() && a.Clock == b.Clock && a.Rated == b.Rated
}

// invite completes a challenge of the player's, and stores it.
func (p Player) invite(tx *store.Tx, c *play.Challenge) (*play.Challenge, error) {
	now := p.club.Now()
	c.Terms.Rules = c.Terms.Rules.Normalized()
	c.From, c.Made, c.Lapses, c.State = p.act.Player, now, now.Add(ChallengeLife), play.Waiting
	if c.Terms.Live() {
		c.Lapses = now.Add(LiveChallengeLife)
	}
	if _, err := club.FindPlayer(tx, c.From); err != nil {
		return nil, err
	}
	if err := c.Terms.CheckFriendly(); err != nil {
		return nil, err
	}
	if err := checkLimits(tx, c); err != nil {
		return nil, err
	}
	if err := tx.AddChallenge(c); err != nil {
		return nil, err
	}
	detail := "seeks a game: "
	if !c.IsSeek() {
		detail = "challenges " + cmp.Or(c.To, "by link") + ": "
	}
	e := p.event(journal.Challenge, c, detail+c.Terms.String())
	e.Game = c.RematchOf
	return c, tx.Log(e)
}

func checkLimits(tx *store.Tx, c *play.Challenge) error {
	earlier, err := tx.ChallengesFrom(c.From, c.Made.Add(-play.Day))
	if err != nil {
		return err
	}
	earlier = slices.DeleteFunc(earlier, func(old play.Challenge) bool { return old.State == play.Accepted })
	open := slices.DeleteFunc(slices.Clone(earlier), func(old play.Challenge) bool { return !old.IsOpen(c.Made) })
	switch {
	case slices.ContainsFunc(open, func(old play.Challenge) bool {
		return old.To == c.To && old.Key == c.Key && sameTerms(old.Terms, c.Terms)
	}):
		return problem.New("you have asked for that game already, and it still awaits an answer").WithCode(play.CodeNothingNew)
	case len(open) >= MaxOpenChallenges:
		return problem.New("you have %d challenges that await an answer, which is the limit", len(open)).WithCode(CodeTooMany)
	case len(earlier) >= MaxDailyChallenges:
		return problem.New("you have made %d challenges in a day, which is the limit", len(earlier)).WithCode(CodeTooMany)
	}
	return nil
}

func (p Player) event(kind journal.Kind, c *play.Challenge, detail string) journal.Event {
	return journal.Event{
		At: p.club.Now(), By: p.act.By, Kind: kind, Player: p.act.Player, Challenge: c.ID, Game: c.Game, Message: p.act.Message, Detail: detail,
	}
}

// OpenChallenges returns the challenges and seeks that the player has made or may accept, oldest first.
func (p Player) OpenChallenges(ctx context.Context) ([]play.Challenge, error) {
	open, err := club.Query(ctx, p.club, func(tx *store.Tx) ([]play.Challenge, error) { return openChallenges(tx, p.club.Now()) })
	return slices.DeleteFunc(open, func(c play.Challenge) bool { return c.From != p.act.Player && !c.IsFor(p.act.Player) }), err
}

func openChallenges(tx *store.Tx, at time.Time) ([]play.Challenge, error) {
	open, err := tx.OpenChallenges()
	return slices.DeleteFunc(open, func(c play.Challenge) bool { return !c.IsOpen(at) }), err
}
