package store

import (
	"errors"
	"time"

	"github.com/loatour/loatour/internal/journal"
)

// Log appends an event to the log, unless its topic has been signalled before. An event with a
// ruling refers to the one that its game was given last.
func (tx *Tx) Log(e journal.Event) error {
	return tx.exec(`
		INSERT INTO event (at, role, actor, kind, tournament_id, game_id, player_id, claim, challenge_id, ruling_id,
		                   moves, reason, message, detail, topic, due_at, address)
		VALUES (?1, ?2, ?3, ?4, (SELECT id FROM tournament WHERE slug = CAST(?5 AS TEXT)), ?6, (SELECT id FROM player WHERE handle = ?7), ?8, ?9,
		        (SELECT max(id) FROM ruling WHERE ?10 AND game_id = CAST(?6 AS INTEGER)), ?11, ?12, ?13, ?14, ?15, ?16, ?17)
		ON CONFLICT DO NOTHING`,
		stamp(e.At), e.By.Role, orNull(e.By.Handle), e.Kind, e.Tournament, orNull(e.Game), e.Player, orNull(e.Claim), orNull(e.Challenge),
		e.Ruling != nil, orNull(formatMoves(e.Moves)), orNull(e.Reason), orNull(e.Message), e.Detail, orNull(e.Topic), stamp(e.Due),
		orNull(e.Address))
}

// Events returns entries of the log, oldest first. Of a discarded tournament it returns only its
// discards and restorations, as events of the club.
func (tx *Tx) Events(f journal.Filter) ([]journal.Event, error) {
	return tx.events(f.Signals, `
		event.id > ?1 AND (?2 = '' OR slug = ?2 OR slug IS NULL AND game_id IS NULL AND challenge_id IS NULL) AND (?3 = 0 OR game_id = ?3)
		AND `+isKept, f.After, f.Tournament, f.Game)
}

// isKept is the condition on event that leaves out those of a discarded tournament.
const isKept = `(slug IS NOT NULL OR tournament_id IS NULL OR kind IN ('discard', 'restore'))`

// RecentEvents returns the events of one kind about a player since a time, oldest first.
func (tx *Tx) RecentEvents(since time.Time, handle string, kind journal.Kind) ([]journal.Event, error) {
	return tx.events(true, `player_id = (SELECT id FROM player WHERE handle = ?) AND kind = ? AND at > ?`, handle, kind, stamp(since))
}

// Notes returns the events of the kinds Note, Unclear and NotesRead since a time, oldest first.
func (tx *Tx) Notes(since time.Time) ([]journal.Event, error) {
	return tx.events(true, `kind IN ('signal:note', 'signal:unclear', 'signal:notes-read') AND at > ?`, stamp(since))
}

func (tx *Tx) events(signals bool, condition string, args ...any) (events []journal.Event, err error) {
	var (
		e       journal.Event
		ruling  integer
		moves   string
		rulings = map[int]int{} // an index in events, to the id of its ruling
	)
	err = tx.each(`
		SELECT event.id, at, role, coalesce(actor, ''), kind, coalesce(slug, ''), game_id, coalesce(handle, ''), claim, challenge_id,
		       ruling_id, coalesce(moves, ''), coalesce(reason, ''), coalesce(message, ''), detail, coalesce(topic, ''), due_at,
		       coalesce(address, '')
		FROM event LEFT JOIN tournament ON tournament.id = tournament_id LEFT JOIN player ON player.id = player_id
		WHERE `+condition+` ORDER BY event.id`, args,
		[]any{
			&e.ID, when{&e.At}, &e.By.Role, &e.By.Handle, &e.Kind, &e.Tournament, (*integer)(&e.Game), &e.Player, (*integer)(&e.Claim),
			(*integer)(&e.Challenge), &ruling, &moves, &e.Reason, &e.Message, &e.Detail, &e.Topic, when{&e.Due}, &e.Address,
		},
		func() (err error) {
			if e.Kind.IsSignal() && !signals {
				return nil
			}
			if ruling != 0 {
				rulings[len(events)] = int(ruling)
			}
			e.Moves, err = parseMoves(moves)
			events = append(events, e)
			return err
		})
	for i, id := range rulings {
		if err == nil {
			events[i].Ruling, err = tx.ruling(id)
		}
	}
	return events, err
}

// LastEvent returns the ID of the log's last entry, or 0.
func (tx *Tx) LastEvent() (int, error) {
	return value[int](tx, `SELECT coalesce(max(id), 0) FROM event`)
}

// isLiveMove is the condition on event for a move of a live game that is still open.
const isLiveMove = `kind = 'move' AND EXISTS (
	SELECT 1 FROM open_game WHERE open_game.id = event.game_id AND coalesce(
		terms, (SELECT json FROM settings WHERE settings.tournament_id = open_game.tournament_id ORDER BY id DESC LIMIT 1)
	) ->> '$.clock.minutes' > 0)`

// Follow returns the events, signals included, that a follower of the log has not had yet, and
// moves its place past them. A new follower starts at the end: what came before it is no news.
// Nor are the moves of a live game that goes on: the web door shows them and keeps its clock, and
// a follower that loaded each such game would hold up the next moves.
func (tx *Tx) Follow(follower string) (news []journal.Event, isNew bool, err error) {
	place, err := value[int](tx, `SELECT event_id FROM follower WHERE name = ?`, follower)
	if isNew = errors.Is(err, ErrNotFound); !isNew && err != nil {
		return nil, false, err
	}
	last, err := tx.LastEvent()
	if err != nil || !isNew && last == place {
		return nil, false, err
	}
	if !isNew {
		if news, err = tx.events(true, `event.id > ? AND `+isKept+` AND NOT (`+isLiveMove+`)`, place); err != nil {
			return nil, false, err
		}
	}
	return news, isNew, tx.exec(`REPLACE INTO follower (name, event_id) VALUES (?, ?)`, follower, last)
}

// HasFollowed reports whether a follower has read all the changes to a game.
func (tx *Tx) HasFollowed(follower string, game int) (bool, error) {
	return value[bool](tx, `
		SELECT EXISTS (SELECT 1 FROM follower WHERE name = ?1
		               AND NOT EXISTS (SELECT 1 FROM event WHERE game_id = ?2 AND id > event_id AND kind <> ?3))`, follower, game, journal.Reached)
}
