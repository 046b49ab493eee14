package store

import (
	"time"

	"github.com/loatour/loatour/tournament"
)

// entryID finds the entry that stands for a handle. After a merge a person can have two.
func (tx *Tx) entryID(tournamentID, handle string) (int, error) {
	return value[int](tx, `
		SELECT entry.id
		FROM player kept
		JOIN player p ON p.id = kept.id OR p.merged_into = kept.id
		CROSS JOIN entry ON entry.player_id = p.id AND entry.tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		WHERE kept.handle = ?
		ORDER BY p.id <> kept.id, p.id`, tournamentID, handle)
}

// AddEntry enters a saved player in a tournament.
func (tx *Tx) AddEntry(tournamentID string, e tournament.Entrant) error {
	return tx.exec(`
		INSERT INTO entry (tournament_id, player_id, rating, status, club, country, categories)
		VALUES ((SELECT id FROM tournament WHERE slug = ?), (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?)`,
		tournamentID, e.Handle, orNull(e.Rating), e.Status.String(), e.Club, e.Country, e.Categories)
}

// UpdateEntry stores what an entrant has of their own in one tournament.
func (tx *Tx) UpdateEntry(tournamentID string, e tournament.Entrant) error {
	id, err := tx.entryID(tournamentID, e.Handle)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE entry SET rating = ?, status = ?, club = ?, country = ?, categories = ? WHERE id = ?`,
		orNull(e.Rating), e.Status.String(), e.Club, e.Country, e.Categories, id)
}

// statuses are those that an entry can be read back with.
var statuses = []tournament.Status{tournament.Active, tournament.Pending, tournament.Withdrawn, tournament.Expelled}

// field is a tournament's entrants, and how to get from the ids in its rows to them.
type field struct {
	entrants []tournament.Entrant
	byPlayer map[int]int // player id to index in entrants
}

func (r field) handle(playerID int) string { return r.entrants[r.byPlayer[playerID]].Handle }

func (tx *Tx) field(tournamentID string) (field, error) {
	r, byHandle := field{byPlayer: map[int]int{}}, map[string]int{}
	var (
		e      tournament.Entrant
		id     int
		merged bool
	)
	err := tx.each(`
		SELECT person.id, merged, handle, name, coalesce(email, ''), coalesce(alias, ''), coalesce(rating, 0), status,
		       club, country, categories, coalesce(`+handleOf("partner_id")+`, '')
		FROM entry JOIN person ON person.id = entry.player_id
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		ORDER BY entry.id`, []any{tournamentID},
		[]any{
			&id, &merged, &e.Handle, &e.Name, &e.Email, &e.Alias, &e.Rating, word[tournament.Status]{&e.Status, statuses},
			&e.Club, &e.Country, &e.Categories, &e.Partner.Handle,
		},
		func() error {
			i, entered := byHandle[e.Handle]
			switch {
			case !entered:
				i, r.entrants = len(r.entrants), append(r.entrants, e)
			case !merged: // of a person's two entries, that of the kept player counts
				r.entrants[i] = e
			}
			byHandle[e.Handle], r.byPlayer[id] = i, i
			return nil
		})
	if err != nil {
		return r, err
	}
	return r, tx.namePartners(r.entrants)
}

// Entrants returns a tournament's entrants in order of entry.
func (tx *Tx) Entrants(tournamentID string) ([]tournament.Entrant, error) {
	r, err := tx.field(tournamentID)
	return r.entrants, err
}

// Entries returns a player's status in each tournament that they have entered. A partner has their entrant's.
func (tx *Tx) Entries(handle string) (map[string]tournament.Status, error) {
	entries, id, status := map[string]tournament.Status{}, "", tournament.Active
	add := func() error {
		entries[id] = status
		return nil
	}
	fields := []any{&id, word[tournament.Status]{&status, statuses}}
	err := tx.each(`
		SELECT slug, status FROM entry CROSS JOIN tournament ON tournament_id = tournament.id
		WHERE partner_id IN (`+idsOf("?1")+`) ORDER BY status = 'active'`, []any{handle}, fields, add)
	if err != nil {
		return nil, err
	}
	return entries, tx.each(`
		SELECT slug, status FROM tournament CROSS JOIN entry ON tournament_id = tournament.id
		WHERE player_id IN (`+idsOf("?1")+`)
		ORDER BY (SELECT merged FROM person WHERE id = player_id) DESC`, []any{handle}, fields, add)
}

// CountEntries returns how many entries each tournament has.
func (tx *Tx) CountEntries() (map[string]int, error) {
	counts, id, n := map[string]int{}, "", 0
	return counts, tx.each(`SELECT slug, count(*) FROM tournament JOIN entry ON tournament_id = tournament.id GROUP BY slug`,
		nil, []any{&id, &n}, func() error {
			counts[id] = n
			return nil
		})
}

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
