package store

import "github.com/loatour/loatour/internal/journal"

// These queries serve those who watch games. None of them grows with the length of a game or of the log.
// They run with every live move, and without the casts SQLite would plan them anew each time.

// Marks are the IDs of the log's last entries of some sorts.
type Marks struct {
	Log  int // of all
	Club int // of those about no game and no challenge
	Game int // of one game's, leaving out what is one player's own affair

	Player int // is no entry, but the newest member's row
}

// Marks returns where the log stands, for the club and for a game.
func (tx *Tx) Marks(game int) (m Marks, err error) {
	err = tx.each(`
		SELECT (SELECT max(id) FROM event),
		       (SELECT max(id) FROM event INDEXED BY event_club WHERE game_id IS NULL AND challenge_id IS NULL),
		       (SELECT id FROM event WHERE game_id = CAST(? AS INTEGER) AND kind NOT IN (CAST(? AS TEXT), CAST(? AS TEXT))
		        ORDER BY id DESC LIMIT 1),
		       (SELECT max(id) FROM player)`,
		[]any{game, journal.Plan, journal.Reached},
		[]any{(*integer)(&m.Log), (*integer)(&m.Club), (*integer)(&m.Game), (*integer)(&m.Player)}, func() error { return nil })
	return m, err
}

// Chat returns the last things that a game's players have said to each other, oldest first. The
// events have only an ID, a time, a player and a message.
func (tx *Tx) Chat(game, most int) ([]journal.Event, error) {
	return collect(tx, func(e *journal.Event) []any { return []any{&e.ID, when{&e.At}, &e.Player, &e.Message} }, `
		SELECT * FROM (
			SELECT id, at, `+handleOf("event.player_id")+`, message FROM event INDEXED BY event_message
			WHERE game_id = CAST(? AS INTEGER) AND message IS NOT NULL AND player_id IS NOT NULL
			  AND kind IN (CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT)) ORDER BY id DESC LIMIT CAST(? AS INTEGER)
		) ORDER BY id`, game, journal.Chat, journal.Move, journal.Offer, most)
}
