package store

import (
	"time"

	"github.com/loatour/loatour/internal/roster"
)

// AddCredential stores a credential under the hash of its secret, and forgets those that have expired.
func (tx *Tx) AddCredential(c roster.Credential, hash []byte) error {
	if err := tx.exec(`DELETE FROM credential WHERE expires_at <= ?`, stamp(c.Made)); err != nil {
		return err
	}
	return tx.exec(`
		INSERT INTO credential (hash, kind, player_id, director, address, device, made_at, expires_at)
		VALUES (?, ?, (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?)`,
		hash, c.Kind, c.Player, c.Director, c.Address, c.Device, stamp(c.Made), stamp(c.Expires))
}

// Credential finds one that has not expired by the hash of its secret. It returns the zero value for none.
func (tx *Tx) Credential(hash []byte, now time.Time) (roster.Credential, error) {
	found, err := tx.credentials(now, `hash = ?2`, hash)
	if len(found) == 0 {
		return roster.Credential{}, err
	}
	return found[0], err
}

// Credentials returns all that have not expired, oldest first.
func (tx *Tx) Credentials(now time.Time) ([]roster.Credential, error) {
	return tx.credentials(now, `true`)
}

// CredentialsOf is like Credentials for those of a player or, with no handle, of no player.
func (tx *Tx) CredentialsOf(handle string, now time.Time) ([]roster.Credential, error) {
	if handle == "" {
		return tx.credentials(now, `player_id IS NULL AND director`)
	}
	return tx.credentials(now, `player_id IN (`+idsOf("?2")+`)`, handle)
}

func (tx *Tx) credentials(now time.Time, where string, args ...any) ([]roster.Credential, error) {
	return collect(tx, func(c *roster.Credential) []any {
		return []any{&c.ID, &c.Kind, &c.Player, &c.Director, &c.Address, &c.Device, when{&c.Made}, when{&c.Expires}}
	}, `
		SELECT id, kind, coalesce(`+handleOf("player_id")+`, ''), director, address, device, made_at, expires_at
		FROM credential WHERE coalesce(expires_at > ?1, true) AND `+where+` ORDER BY id`, append([]any{stamp(now)}, args...)...)
}

// DeleteCredential makes a secret worthless.
func (tx *Tx) DeleteCredential(id int) error {
	return tx.exec(`DELETE FROM credential WHERE id = ?`, id)
}

// CountLinksAsked counts the sign-in links that have been asked for an address since a time.
func (tx *Tx) CountLinksAsked(address string, since time.Time) (int, error) {
	return value[int](tx, `SELECT count(*) FROM event WHERE kind = 'signal:link-asked' AND address = ? COLLATE NOCASE AND at > ?`, address, stamp(since))
}
