package store

import (
	"slices"

	"github.com/loatour/loatour/tournament"
)

// LoadRequests fills in the byes and forbidden pairs of a Swiss section's players. The section
// need not be stored yet.
func (tx *Tx) LoadRequests(tournamentID string, s *tournament.Section) (err error) {
	if s.Format.System != tournament.Swiss {
		return nil
	}
	seated := make(map[string]bool, len(s.Players))
	for _, p := range s.Players {
		seated[p.Handle] = true
	}
	byes, err := collect(tx, func(b *tournament.Bye) []any { return []any{&b.Round, &b.Player, &b.Kind} }, `
		SELECT round, handle, kind
		FROM entry JOIN bye ON bye.entry_id = entry.id JOIN person ON person.id = entry.player_id
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND stage = ?
		ORDER BY round, entry.id`, tournamentID, s.Stage)
	if err != nil {
		return err
	}
	forbidden, err := tx.Forbidden(tournamentID)
	s.Byes = slices.DeleteFunc(byes, func(b tournament.Bye) bool { return !seated[b.Player] })
	s.Forbidden = slices.DeleteFunc(forbidden, func(f tournament.Forbidden) bool {
		return !seated[f.Players[0]] || !seated[f.Players[1]]
	})
	return err
}

// SaveBye gives a bye, in place of any that the player has in that round. A requested bye
// outlives the unpairing of its round.
func (tx *Tx) SaveBye(tournamentID string, stage int, b tournament.Bye, requested bool) error {
	entry, err := tx.entryID(tournamentID, b.Player)
	if err != nil {
		return err
	}
	return tx.exec(`REPLACE INTO bye (entry_id, stage, round, kind, requested) VALUES (?, ?, ?, ?, ?)`,
		entry, stage, b.Round, b.Kind, requested)
}

// DeleteBye takes a bye away.
func (tx *Tx) DeleteBye(tournamentID string, stage int, b tournament.Bye) error {
	return tx.exec(`DELETE FROM bye WHERE stage = ?3 AND round = ?4 AND entry_id IN (`+entriesOf+`?2)`,
		tournamentID, b.Player, stage, b.Round)
}

// entriesOf selects the entries in tournament ?1 of the handle that follows it.
const entriesOf = `
	SELECT entry.id FROM entry JOIN person ON person.id = entry.player_id
	WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?1) AND handle = `

// Forbidden returns a tournament's forbidden pairs.
func (tx *Tx) Forbidden(tournamentID string) ([]tournament.Forbidden, error) {
	return collect(tx, func(f *tournament.Forbidden) []any {
		return []any{&f.Players[0], &f.Players[1], &f.FirstRound, &f.LastRound}
	}, `
		SELECT p.handle, q.handle, first_round, last_round
		FROM forbidden
		JOIN entry a ON a.id = first_id JOIN person p ON p.id = a.player_id
		JOIN entry b ON b.id = second_id JOIN person q ON q.id = b.player_id
		WHERE a.tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND p.handle <> q.handle
		ORDER BY first_id, second_id, first_round, last_round`, tournamentID)
}

// AddForbidden keeps two entrants apart.
func (tx *Tx) AddForbidden(tournamentID string, f tournament.Forbidden) error {
	var entries [2]int
	for i, handle := range f.Players {
		var err error
		if entries[i], err = tx.entryID(tournamentID, handle); err != nil {
			return err
		}
	}
	return tx.exec(`
		INSERT INTO forbidden (first_id, second_id, first_round, last_round) VALUES (min(?1, ?2), max(?1, ?2), ?3, ?4)
		ON CONFLICT DO NOTHING`, entries[0], entries[1], f.FirstRound, f.LastRound)
}

// DeleteForbidden lets two entrants meet in any round.
func (tx *Tx) DeleteForbidden(tournamentID string, players [2]string) error {
	return tx.exec(`
		WITH either AS (`+entriesOf+`?2 UNION `+entriesOf+`?3)
		DELETE FROM forbidden WHERE first_id IN either AND second_id IN either`, tournamentID, players[0], players[1])
}
