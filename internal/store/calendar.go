package store

import "time"

// LastResultIn returns when the moves or the rulings of a stage's games last changed.
func (tx *Tx) LastResultIn(tournamentID string, stage int) (last time.Time, err error) {
	return last, tx.each(`
		WITH played AS (
			SELECT game.id, paired_at FROM game JOIN section ON section.id = section_id
			WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND stage = ?)
		SELECT max(at) FROM (
			SELECT paired_at AS at FROM played
			UNION ALL SELECT at FROM record WHERE game_id IN (SELECT id FROM played)
			UNION ALL SELECT coalesce(withdrawn_at, at) FROM ruling WHERE game_id IN (SELECT id FROM played))`,
		[]any{tournamentID, stage}, []any{when{&last}}, func() error { return nil })
}

// HasSignalled reports whether the log has an event on a topic, for anybody.
func (tx *Tx) HasSignalled(topic string) (bool, error) {
	return value[bool](tx, `SELECT EXISTS (SELECT 1 FROM event WHERE topic = ?)`, topic)
}

// SetSequel notes that one tournament is the next year's event of another.
func (tx *Tx) SetSequel(tournamentID, sequelID string) error {
	return tx.exec(`UPDATE any_tournament SET sequel_id = (SELECT id FROM tournament WHERE slug = ?) WHERE slug = ?`, sequelID, tournamentID)
}

// HasSequel reports whether a tournament has been followed by another, even one that was discarded since.
func (tx *Tx) HasSequel(tournamentID string) (bool, error) {
	return value[bool](tx, `SELECT sequel_id IS NOT NULL FROM any_tournament WHERE slug = ?`, tournamentID)
}
