package store

import (
	"errors"
	"slices"

	"github.com/loatour/loatour/internal/play"
)

// loadPlay reads what the clocks and claims need. None of it grows with the length of a game.
func (l *gameLoader) loadPlay() error {
	err := errors.Join(l.loadExtensions(), l.loadStoppages())
	if !slices.ContainsFunc(l.games, func(g *play.Game) bool { return g.Started() || g.LastClaim > 0 }) {
		return err
	}
	return errors.Join(err, l.loadTurns(), l.loadUptime(), l.loadRestarts(), l.loadAccounts(), l.loadClaims(), l.loadPlans(), l.loadDeliveries())
}

func (l *gameLoader) loadTurns() error {
	var t play.Turn
	return l.each(`
		SELECT game.id, number, `+handleOf("player_id")+`, version, began_at, ended_at, moved, restarts
		FROM game CROSS JOIN turn INDEXED BY turn_unaccounted ON game_id = game.id AND used_ms IS NULL WHERE %s ORDER BY game.id, number`,
		[]any{&t.Number, &t.Player, &t.Version, when{&t.Began}, when{&t.Ended}, &t.Moved, &t.Restarts},
		func(g *play.Game) error {
			g.Turns = append(g.Turns, t)
			return nil
		})
}

// loadRestarts counts a correction as told from when the first letter about it was written.
func (l *gameLoader) loadRestarts() error {
	var r play.Restart
	return l.each(`
		SELECT game.id, number, coalesce((
			SELECT min(created_at) FROM letter WHERE game_id = game.id AND version = turn.version AND last_turn = number), began_at)
		FROM game CROSS JOIN turn INDEXED BY turn_restart ON game_id = game.id AND restarts WHERE %s ORDER BY game.id, number`,
		[]any{&r.Turn, when{&r.Told}},
		func(g *play.Game) error {
			g.Restart = r
			return nil
		})
}

func (l *gameLoader) loadAccounts() error {
	var side int
	var a play.Account
	return l.each(`SELECT game.id, side, used_ms, charged_ms, moves FROM game CROSS JOIN clock_account ON game_id = game.id WHERE %s`,
		[]any{&side, (*milliseconds)(&a.Used), (*milliseconds)(&a.Charged), &a.Moves},
		func(g *play.Game) error {
			g.Accounts[side] = a
			return nil
		})
}

// loadClaims leaves out the closed claims that held up no clock.
func (l *gameLoader) loadClaims() error {
	var c play.Claim
	var moves string
	return l.each(`
		SELECT game.id, number, `+handleOf("player_id")+`, kind, version, at, closed_at, detail,
		       coalesce(moves, ''), coalesce(result, ''), coalesce(reason, ''), source
		FROM game CROSS JOIN claim ON game_id = game.id WHERE %s AND (closed_at IS NULL OR moves IS NOT NULL) ORDER BY game.id, number`,
		[]any{&c.Number, &c.Player, &c.Kind, &c.Version, when{&c.At}, when{&c.Closed}, &c.Detail, &moves, &c.Verdict.Result, &c.Verdict.Reason, &c.Source},
		func(g *play.Game) (err error) {
			c.Moves, err = parseMoves(moves)
			c.Verdict.Plies = len(c.Moves)
			g.Claims = append(g.Claims, c)
			return err
		})
}

func (l *gameLoader) loadPlans() error {
	var p play.Plan
	var moves string
	return l.each(`SELECT game.id, `+handleOf("player_id")+`, moves FROM game CROSS JOIN plan ON game_id = game.id WHERE %s ORDER BY plan.id`,
		[]any{&p.Player, &moves},
		func(g *play.Game) (err error) {
			p.Moves, err = parseMoves(moves)
			g.Plans = append(g.Plans, p)
			return err
		})
}

func (l *gameLoader) loadExtensions() error {
	var e play.Extension
	return l.each(`SELECT game.id, version, at, days FROM game CROSS JOIN extension ON game_id = game.id WHERE %s ORDER BY extension.id`,
		[]any{&e.Version, when{&e.At}, &e.Days},
		func(g *play.Game) error {
			g.Extensions = append(g.Extensions, e)
			return nil
		})
}

// loadStoppages reads each tournament's once, and gives a game the pauses and its players' vacations.
func (l *gameLoader) loadStoppages() error {
	byTournament := map[string][]play.Stoppage{}
	for _, g := range l.games {
		all, loaded := byTournament[g.Place.Tournament]
		if !loaded {
			var err error
			if all, err = l.tx.Stoppages(g.Place.Tournament); err != nil {
				return err
			}
			byTournament[g.Place.Tournament] = all
		}
		for _, s := range all {
			if s.Player == "" || g.Has(s.Player) {
				g.Stoppages = append(g.Stoppages, s)
			}
		}
	}
	return nil
}

// loadDeliveries reads the letters and showings since the first turn that is in no account yet.
func (l *gameLoader) loadDeliveries() error {
	const since = `coalesce(
		(SELECT min(version) FROM turn INDEXED BY turn_unaccounted WHERE game_id = game.id AND used_ms IS NULL),
		(SELECT version FROM record WHERE game_id = game.id ORDER BY id DESC LIMIT 1), 0)`
	var d play.Delivery
	fields := []any{
		&d.Door, &d.Player, &d.Version, (*integer)(&d.Turn), (*integer)(&d.Claim), &d.Reminder,
		when{&d.Answers}, when{&d.Written}, when{&d.Sent}, &d.Failed, when{&d.Bounced},
	}
	add := func(g *play.Game) error {
		g.Deliveries = append(g.Deliveries, d)
		return nil
	}
	return errors.Join(
		l.each(`
			SELECT game.id, 'mail', `+handleOf("player_id")+`, version, turn, claim, kind = 'reminder', asked_at, created_at, sent_at, failed_at IS NOT NULL,
			       iif(failed_at > sent_at AND address = (SELECT email FROM person WHERE id = player_id), failed_at, NULL)
			FROM game CROSS JOIN letter INDEXED BY letter_game ON game_id = game.id AND version >= `+since+`
			WHERE %s AND player_id IS NOT NULL ORDER BY letter.id`, fields, add),
		l.each(`
			SELECT game.id, door, `+handleOf("player_id")+`, version, turn, claim, false, NULL, at, at, false, NULL
			FROM game CROSS JOIN showing ON game_id = game.id AND version >= `+since+` WHERE %s ORDER BY showing.id`, fields, add))
}
