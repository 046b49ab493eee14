package store

import "time"

// Event is a line of the log.
type Event struct {
	ID         int
	At         time.Time
	Author     string
	Action     string
	Tournament string // empty for the club as a whole
	Game       int    // 0 for none
	Player     string // empty for none
	Detail     string
}

// AddEvent appends to the log.
func (tx *Tx) AddEvent(e Event) error {
	return tx.exec(`
		INSERT INTO event (at, author, action, tournament_id, game_id, player_id, detail)
		VALUES (?, ?, ?, (SELECT id FROM tournament WHERE slug = ?), ?, (SELECT id FROM player WHERE handle = ?), ?)`,
		stamp(e.At), e.Author, e.Action, e.Tournament, orNull(e.Game), e.Player, e.Detail)
}

// EventFilter chooses lines of the log. The zero value takes them all.
type EventFilter struct {
	After      int    // an event's ID
	Tournament string // with the events of the club as a whole
	Game       int
}

// Events returns lines of the log, oldest first. Of a discarded tournament it returns only its
// discards and restorations, as events of the club.
func (tx *Tx) Events(f EventFilter) ([]Event, error) {
	return collect(tx, func(e *Event) []any {
		return []any{&e.ID, when{&e.At}, &e.Author, &e.Action, &e.Tournament, &e.Game, &e.Player, &e.Detail}
	}, `
		SELECT event.id, at, author, action, coalesce(slug, ''), coalesce(game_id, 0), coalesce(handle, ''), detail
		FROM event LEFT JOIN tournament ON tournament.id = tournament_id LEFT JOIN player ON player.id = player_id
		WHERE event.id > ?1 AND (?2 = '' OR slug = ?2 OR slug IS NULL) AND (?3 = 0 OR game_id = ?3)
		  AND (slug IS NOT NULL OR tournament_id IS NULL OR action IN ('discard', 'restore'))
		ORDER BY event.id`, f.After, f.Tournament, f.Game)
}

// LastEvent returns the ID of the log's last line, or 0.
func (tx *Tx) LastEvent() (int, error) {
	return value[int](tx, `SELECT coalesce(max(id), 0) FROM event`)
}
