package store

import (
	"cmp"
	"errors"
	"strings"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
)

// Players returns everybody, merged players too.
func (tx *Tx) Players() ([]roster.Player, error) {
	return collect(tx, func(p *roster.Player) []any {
		return []any{&p.Handle, &p.Name, &p.Email, &p.Alias, &p.Challenges, &p.NoReceipts, &p.MergedInto}
	}, `
		SELECT p.handle, p.name, coalesce(p.email, ''), coalesce(p.alias, ''), p.challenges, NOT p.receipts, coalesce(kept.handle, '')
		FROM player p LEFT JOIN player kept ON kept.id = p.merged_into
		ORDER BY p.id`)
}

// SavePlayer adds a player, or updates the one with that handle.
func (tx *Tx) SavePlayer(p roster.Player) error {
	return tx.exec(`
		INSERT INTO player (handle, name, email, alias, challenges, merged_into)
		VALUES (?, ?, ?, ?, ?, (SELECT id FROM player WHERE handle = ?))
		ON CONFLICT (handle) DO UPDATE
		SET name = excluded.name, email = excluded.email, alias = excluded.alias, challenges = excluded.challenges,
		    merged_into = excluded.merged_into`,
		p.Handle, p.Name, orNull(p.Email), orNull(p.Alias), cmp.Or(p.Challenges, roster.Unlisted), p.MergedInto)
}

// RenamePlayer gives a player another handle. The old one stays with a row that is merged into
// theirs, so it still finds them and passes to nobody else.
func (tx *Tx) RenamePlayer(from, to string) error {
	// If the new handle is an earlier one of theirs, its row takes the old one, by way of a spare
	// that is too long to be anybody's.
	spare := strings.Repeat("x", 100)
	return errors.Join(
		tx.exec(`UPDATE player SET handle = ? WHERE handle = ? AND merged_into IS NOT NULL`, spare, to),
		tx.exec(`UPDATE player SET handle = ? WHERE handle = ?`, to, from),
		tx.exec(`UPDATE player SET handle = ? WHERE handle = ?`, from, spare),
		tx.exec(`INSERT INTO player (handle, name, merged_into) SELECT ?, name, id FROM player WHERE handle = ? ON CONFLICT DO NOTHING`, from, to))
}

// SetChallenges stores whether a player wants friendly games.
func (tx *Tx) SetChallenges(handle string, wish roster.Challenges) error {
	return tx.exec(`UPDATE player SET challenges = ? WHERE handle = ?`, wish, handle)
}

// SetReceipts stores whether a player wants a letter for each move of their own.
func (tx *Tx) SetReceipts(handle string, on bool) error {
	return tx.exec(`UPDATE player SET receipts = ? WHERE handle = ?`, on, handle)
}

// Player finds a person by handle, following any merge. It returns the zero Player for nobody.
func (tx *Tx) Player(handle string) (roster.Player, error) { return tx.person("handle", handle) }

// PlayerAt is like Player for an address. After a merge, their own address may be another.
func (tx *Tx) PlayerAt(address string) (roster.Player, error) { return tx.person("email", address) }

func (tx *Tx) person(column, key string) (roster.Player, error) {
	found, err := collect(tx, func(p *roster.Player) []any {
		return []any{&p.Handle, &p.Name, &p.Email, &p.Alias, &p.Challenges, &p.NoReceipts}
	}, `
		SELECT handle, name, coalesce(email, ''), coalesce(alias, ''), challenges, NOT receipts FROM person
		WHERE id = (SELECT id FROM player WHERE `+column+` = ?)`, key)
	if len(found) == 0 {
		return roster.Player{}, err
	}
	return found[0], err
}

// idsOf is a query for the ids of the person with a handle: their own, and those merged into it.
func idsOf(handle string) string {
	return `SELECT p.id FROM player kept JOIN player p ON p.id = kept.id OR p.merged_into = kept.id WHERE kept.handle = ` + handle
}

// handleOf is an expression for the handle of the person whom a player's id stands for.
func handleOf(id string) string { return `(SELECT handle FROM person WHERE id = ` + id + `)` }

// Members returns the handles of those who belong to the club apart from any tournament: they have
// joined it, said whether they want games, or been paired in a friendly game.
func (tx *Tx) Members() ([]string, error) {
	return column[string](tx, `
		SELECT DISTINCT handle FROM person
		WHERE EXISTS (SELECT 1 FROM event WHERE player_id = person.id AND kind IN (?, ?))
		   OR id IN (SELECT black_id FROM game WHERE section_id IS NULL UNION SELECT white_id FROM game WHERE section_id IS NULL)`,
		journal.Join, journal.Wish)
}
