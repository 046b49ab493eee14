package store

// SetSequel notes that one tournament is the next year's event of another.
func (tx *Tx) SetSequel(tournamentID, sequelID string) error {
	return tx.exec(`UPDATE any_tournament SET sequel_id = (SELECT id FROM tournament WHERE slug = ?) WHERE slug = ?`, sequelID, tournamentID)
}

// HasSequel reports whether a tournament has been followed by another, even one that was discarded since.
func (tx *Tx) HasSequel(tournamentID string) (bool, error) {
	return value[bool](tx, `SELECT sequel_id IS NOT NULL FROM any_tournament WHERE slug = ?`, tournamentID)
}
