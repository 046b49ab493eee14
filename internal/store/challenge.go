package store

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// AddChallenge stores a new challenge, and numbers it.
func (tx *Tx) AddChallenge(c *play.Challenge) error {
	terms, err := json.Marshal(c.Terms)
	if err != nil {
		return err
	}
	var colour any
	if c.Colour != nil {
		colour = strings.ToLower(c.Colour.String())
	}
	c.ID, err = tx.insert(`
		INSERT INTO challenge (from_id, to_id, colour, terms, made_at, lapses_at, state, link_key)
		VALUES ((SELECT id FROM player WHERE handle = ?), (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?, ?)`,
		c.From, c.To, colour, string(terms), stamp(c.Made), stamp(c.Lapses), c.State, orNull(c.Key))
	return err
}

// CloseChallenge stores what has become of a challenge.
func (tx *Tx) CloseChallenge(c *play.Challenge) error {
	return tx.exec(`UPDATE challenge SET state = ?, game_id = ? WHERE id = ?`, c.State, orNull(c.Game), c.ID)
}

// Challenge returns a challenge by its number, or ErrNotFound.
func (tx *Tx) Challenge(id int) (*play.Challenge, error) { return tx.challenge(`id = ?`, id) }

// ChallengeByKey returns the challenge that a link stands for, or ErrNotFound.
func (tx *Tx) ChallengeByKey(key string) (*play.Challenge, error) {
	return tx.challenge(`link_key = ?`, key)
}

// Rematch returns the latest challenge that followed a game, or ErrNotFound.
func (tx *Tx) Rematch(game int) (*play.Challenge, error) {
	return tx.challenge(`id = (SELECT max(challenge_id) FROM event WHERE game_id = ? AND kind = 'challenge')`, game)
}

func (tx *Tx) challenge(where string, arg any) (*play.Challenge, error) {
	found, err := tx.challenges(where, arg)
	if err == nil && len(found) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return &found[0], nil
}

// OpenChallenges returns those that nobody has answered, oldest first. Some may be due to lapse.
func (tx *Tx) OpenChallenges() ([]play.Challenge, error) { return tx.challenges(`state = 'open'`) }

// ChallengesFrom returns those that a player has made since a time, or that are still open.
func (tx *Tx) ChallengesFrom(handle string, since time.Time) ([]play.Challenge, error) {
	return tx.challenges(`from_id IN (`+idsOf("?")+`) AND (made_at > ? OR state = 'open')`, handle, stamp(since))
}

func (tx *Tx) challenges(where string, args ...any) (all []play.Challenge, err error) {
	var c play.Challenge
	var colour string
	colours := map[string]*referee.Side{"black": new(referee.Black), "white": new(referee.White)}
	err = tx.each(`
		SELECT id, `+handleOf("from_id")+`, coalesce(`+handleOf("to_id")+`, ''), coalesce(colour, ''), terms, made_at, lapses_at, state, game_id,
		       coalesce(link_key, ''), (SELECT game_id FROM event WHERE challenge_id = challenge.id AND kind = 'challenge')
		FROM challenge WHERE `+where+` ORDER BY id`, args,
		[]any{
			&c.ID, &c.From, &c.To, &colour, storedTerms{&c.Terms}, when{&c.Made}, when{&c.Lapses}, &c.State, (*integer)(&c.Game),
			&c.Key, (*integer)(&c.RematchOf),
		},
		func() error {
			c.Colour = colours[colour]
			all = append(all, c)
			return nil
		})
	return all, err
}
