package store

import "github.com/loatour/loatour/internal/journal"

// Members returns the handles of those who belong to the club apart from any tournament: they have
// joined it, said whether they want games, or been paired in a friendly game.
func (tx *Tx) Members() ([]string, error) {
	return column[string](tx, `
		SELECT DISTINCT handle FROM person
		WHERE EXISTS (SELECT 1 FROM event WHERE player_id = person.id AND kind IN (?, ?))
		   OR id IN (SELECT black_id FROM game WHERE section_id IS NULL UNION SELECT white_id FROM game WHERE section_id IS NULL)`,
		journal.Join, journal.Wish)
}
