package store

import (
	"time"

	"github.com/loatour/loatour/tournament"
)

func (tx *Tx) addRuling(game int, r tournament.Ruling) error {
	return tx.exec(`
		INSERT INTO ruling (game_id, at, author, authority, black, white, reason, played, note) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		game, stamp(r.At), r.Author, r.Authority, r.Outcome.Black.String(), r.Outcome.White.String(), r.Outcome.Reason, r.Outcome.Played, r.Note)
}

// withdrawRulings takes a game's rulings on the given authorities out of force.
func (tx *Tx) withdrawRulings(game int, at time.Time, authorities ...tournament.Authority) error {
	for _, authority := range authorities {
		err := tx.exec(`UPDATE ruling SET withdrawn_at = ? WHERE game_id = ? AND authority = ? AND withdrawn_at IS NULL`,
			stamp(at), game, authority)
		if err != nil {
			return err
		}
	}
	return nil
}

type rulingHistory struct {
	rulings []tournament.Ruling
	changed time.Time
}

func (tx *Tx) ruling(id int) (*tournament.Ruling, error) {
	byGame, err := tx.rulings(`ruling.id = ?`, id)
	for _, history := range byGame {
		return &history.rulings[0], err
	}
	return nil, err
}

// rulings returns those that fit a condition on the tables game and ruling, by game.
func (tx *Tx) rulings(where string, arg any) (map[int]rulingHistory, error) {
	var (
		game      int
		r         tournament.Ruling
		withdrawn time.Time
	)
	score := func(into *tournament.Score) any {
		return word[tournament.Score]{into, []tournament.Score{tournament.Win, tournament.Draw, tournament.Loss}}
	}
	byGame := map[int]rulingHistory{}
	err := tx.each(`
		SELECT game.id, at, author, authority, black, white, reason, played, note, withdrawn_at
		FROM game JOIN ruling ON ruling.game_id = game.id WHERE `+where+` ORDER BY ruling.id`, []any{arg},
		[]any{
			&game, when{&r.At}, &r.Author, &r.Authority, score(&r.Outcome.Black), score(&r.Outcome.White),
			&r.Outcome.Reason, &r.Outcome.Played, &r.Note, when{&withdrawn},
		},
		func() error {
			r.Withdrawn = !withdrawn.IsZero()
			history := byGame[game]
			byGame[game] = rulingHistory{rulings: append(history.rulings, r), changed: later(history.changed, later(r.At, withdrawn))}
			return nil
		})
	return byGame, err
}
