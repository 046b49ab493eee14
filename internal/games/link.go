package games

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// ChallengeByLink invites to a friendly game whichever member is given the challenge's key.
func (p Player) ChallengeByLink(ctx context.Context, colour *referee.Side, terms play.Terms) (*play.Challenge, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Challenge, error) {
		return p.invite(tx, &play.Challenge{Key: rand.Text(), Colour: colour, Terms: terms})
	})
}

// FindChallenge returns a challenge by its number, whoever's it is.
func FindChallenge(ctx context.Context, c *club.Club, id int) (*play.Challenge, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (*play.Challenge, error) { return tx.Challenge(id) })
}

// Link returns the challenge with a key, whatever has become of it.
func Link(ctx context.Context, c *club.Club, key string) (*play.Challenge, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (*play.Challenge, error) { return findLink(tx, key) })
}

func findLink(tx *store.Tx, key string) (*play.Challenge, error) {
	c, err := tx.ChallengeByKey(key)
	if errors.Is(err, store.ErrNotFound) {
		return nil, problem.New("no challenge has that link").WithCode(CodeNoSuchChallenge)
	}
	return c, err
}

// AcceptLink is like Accept for a player who was given a challenge's key. It returns the challenge with its game.
func (p Player) AcceptLink(ctx context.Context, key string) (*play.Challenge, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Challenge, error) {
		c, err := findLink(tx, key)
		if err != nil {
			return nil, err
		}
		if c.From == p.act.Player {
			return nil, problem.New("this challenge is your own: send the link to your opponent").WithCode(play.CodeConflict)
		}
		if err := checkAnswerable(c, p.club.Now()); err != nil {
			return nil, err
		}
		_, err = p.accept(tx, c)
		return c, err
	})
}
