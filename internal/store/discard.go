package store

import "time"

// Discard hides a tournament from every other query, frees its id, and holds back its unsent mail.
func (tx *Tx) Discard(tournamentID string, at time.Time) error {
	// Topics name a tournament by its id, and what was said of this one must not count for the next.
	if err := tx.exec(`UPDATE letter SET retry_at = '9999-12-31T23:59:59Z', topic = '~' || topic`+ofTournament, tournamentID); err != nil {
		return err
	}
	return tx.exec(`UPDATE any_tournament SET slug = NULL, discarded_at = ? WHERE slug = ?`, stamp(at), tournamentID)
}

const ofTournament = `
	WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND (topic IS NOT NULL OR sent_at IS NULL AND failed_at IS NULL)`

// Discarded is a tournament that can be restored.
type Discarded struct {
	ID string
	At time.Time

	row int
}

// Discarded lists the discarded tournaments, the latest first.
func (tx *Tx) Discarded() ([]Discarded, error) {
	return collect(tx, func(d *Discarded) []any { return []any{&d.ID, when{&d.At}, &d.row} }, `
		SELECT (SELECT json ->> 'id' FROM settings WHERE tournament_id = t.id ORDER BY id DESC LIMIT 1), discarded_at, id
		FROM any_tournament t WHERE slug IS NULL
		ORDER BY (SELECT max(id) FROM event WHERE tournament_id = t.id) DESC`)
}

// Restore undoes Discard. The id must be free.
func (tx *Tx) Restore(d Discarded) error {
	if err := tx.exec(`UPDATE any_tournament SET slug = ?, discarded_at = NULL WHERE id = ?`, d.ID, d.row); err != nil {
		return err
	}
	return tx.exec(`UPDATE letter SET retry_at = NULL, topic = substr(topic, 2)`+ofTournament, d.ID)
}

// WronglyMerged returns a player who is merged into one whom they meet, or share a round with, in
// a tournament. If there is none, it returns ErrNotFound.
func (tx *Tx) WronglyMerged(tournamentID string) (handle string, err error) {
	return value[string](tx, `
		WITH this AS (SELECT id FROM tournament WHERE slug = ?),
		played AS (SELECT game.*, stage FROM section JOIN game ON section_id = section.id WHERE tournament_id IN this),
		engagement (player_id, stage, occasion) AS (
			SELECT black_id, stage, coalesce(round, -id) FROM played UNION ALL
			SELECT white_id, stage, coalesce(round, -id) FROM played UNION ALL
			SELECT player_id, stage, round FROM entry JOIN bye ON entry_id = entry.id WHERE tournament_id IN this
		)
		SELECT min(handle) FILTER (WHERE merged_into IS NOT NULL) FROM engagement JOIN player ON player.id = player_id
		GROUP BY coalesce(merged_into, player.id), stage, occasion HAVING count(DISTINCT player_id) > 1`, tournamentID)
}
