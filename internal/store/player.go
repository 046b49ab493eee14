package store

import "github.com/loatour/loatour/tournament"

// Player is a person whom the club knows, in whichever tournament.
type Player struct {
	Handle, Name, Email, Alias string
	MergedInto                 string // the handle of the player they proved to be
}

// Players returns everybody, merged players too.
func (tx *Tx) Players() ([]Player, error) {
	return collect(tx, func(p *Player) []any { return []any{&p.Handle, &p.Name, &p.Email, &p.Alias, &p.MergedInto} }, `
		SELECT p.handle, p.name, coalesce(p.email, ''), coalesce(p.alias, ''), coalesce(kept.handle, '')
		FROM player p LEFT JOIN player kept ON kept.id = p.merged_into
		ORDER BY p.id`)
}

// SavePlayer adds a player, or updates the one with that handle.
func (tx *Tx) SavePlayer(p Player) error {
	return tx.exec(`
		INSERT INTO player (handle, name, email, alias, merged_into)
		VALUES (?, ?, ?, ?, (SELECT id FROM player WHERE handle = ?))
		ON CONFLICT (handle) DO UPDATE
		SET name = excluded.name, email = excluded.email, alias = excluded.alias, merged_into = excluded.merged_into`,
		p.Handle, p.Name, orNull(p.Email), orNull(p.Alias), p.MergedInto)
}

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
		INSERT INTO entry (tournament_id, player_id, rating, status)
		VALUES ((SELECT id FROM tournament WHERE slug = ?), (SELECT id FROM player WHERE handle = ?), ?, ?)`,
		tournamentID, e.Handle, orNull(e.Rating), e.Status.String())
}

// UpdateEntry stores an entrant's rating and status.
func (tx *Tx) UpdateEntry(tournamentID string, e tournament.Entrant) error {
	id, err := tx.entryID(tournamentID, e.Handle)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE entry SET rating = ?, status = ? WHERE id = ?`, orNull(e.Rating), e.Status.String(), id)
}

// statuses are those that an entry can be read back with.
var statuses = []tournament.Status{tournament.Active, tournament.Pending, tournament.Withdrawn, tournament.Expelled}

// roster is a tournament's entrants, and how to get from the ids in its rows to them.
type roster struct {
	entrants []tournament.Entrant
	byPlayer map[int]int // player id to index in entrants
}

func (r roster) handle(playerID int) string { return r.entrants[r.byPlayer[playerID]].Handle }

func (tx *Tx) roster(tournamentID string) (roster, error) {
	r, byHandle := roster{byPlayer: map[int]int{}}, map[string]int{}
	var (
		e      tournament.Entrant
		id     int
		merged bool
	)
	err := tx.each(`
		SELECT person.id, merged, handle, name, coalesce(email, ''), coalesce(alias, ''), coalesce(rating, 0), status
		FROM entry JOIN person ON person.id = entry.player_id
		WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		ORDER BY entry.id`, []any{tournamentID},
		[]any{&id, &merged, &e.Handle, &e.Name, &e.Email, &e.Alias, &e.Rating, word[tournament.Status]{&e.Status, statuses}},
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
	return r, err
}

// Entrants returns a tournament's entrants in order of entry.
func (tx *Tx) Entrants(tournamentID string) ([]tournament.Entrant, error) {
	r, err := tx.roster(tournamentID)
	return r.entrants, err
}
