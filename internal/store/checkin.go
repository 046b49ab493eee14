package store

import "time"

// SetCheckedIn notes when an entrant was seen in the hall or, with a zero time, that they were not.
func (tx *Tx) SetCheckedIn(tournamentID, handle string, at time.Time) error {
	id, err := tx.entryID(tournamentID, handle)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE entry SET checked_in_at = ? WHERE id = ?`, stamp(at), id)
}

// CheckedIn returns the handles of a tournament's entrants who have checked in.
func (tx *Tx) CheckedIn(tournamentID string) ([]string, error) {
	return column[string](tx, `
		SELECT `+handleOf("player_id")+` FROM entry
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND checked_in_at IS NOT NULL`, tournamentID)
}
