package store

import (
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/post"
)

func (p postOffice) Outbox(now time.Time) ([]post.Letter, error) {
	return p.tx.letters(waits+` AND coalesce(retry_at <= ?, true)`, stamp(now))
}

const waits = `sent_at IS NULL AND failed_at IS NULL`

func (p postOffice) Unsent() ([]post.Letter, error) {
	return p.tx.letters(`id IN (
		SELECT id FROM letter WHERE ` + waits + ` UNION ALL
		SELECT id FROM letter AS failed WHERE failed_at IS NOT NULL AND cause IS NOT 'dropped' AND NOT EXISTS (
			SELECT 1 FROM letter WHERE game_id = failed.game_id AND player_id = failed.player_id AND id > failed.id AND failed_at IS NULL))`)
}

func (p postOffice) Awaited() ([]int, error) {
	return column[int](p.tx, `
		SELECT id FROM letter WHERE `+waits+` AND (claim IS NOT NULL OR EXISTS (
			SELECT 1 FROM turn WHERE game_id = letter.game_id AND version = letter.version AND ended_at IS NULL
			                     AND `+handleOf("turn.player_id")+` = `+handleOf("letter.player_id")+`))
		ORDER BY id`)
}

func (p postOffice) CountSent(since time.Time) (int, error) {
	return value[int](p.tx, `SELECT count(*) FROM letter WHERE sent_at > ?`, stamp(since))
}

func (p postOffice) MarkAnswered(id int, at time.Time) error {
	return p.update(id, at, `sent_at = coalesce(sent_at, ?2), failed_at = NULL, failure = NULL, cause = NULL`, `sent_at IS NULL OR failed_at IS NOT NULL`)
}

func (p postOffice) Requeue(id int, at time.Time) error {
	return p.update(id, at, `sent_at = NULL, retry_at = NULL, attempts = iif(failed_at IS NULL, attempts, 0), failed_at = NULL`, `true`)
}

func (p postOffice) Drop(id int, at time.Time, reason string) error {
	return p.update(id, at, `failed_at = coalesce(failed_at, ?2), failure = ?3, cause = 'dropped'`, `true`, reason)
}

func (p postOffice) DropOutdated(at time.Time, reason string) error {
	return p.tx.exec(`
		UPDATE letter AS old SET failed_at = ?, failure = ?, cause = 'dropped'
		WHERE `+waits+` AND EXISTS (SELECT 1 FROM letter WHERE game_id = old.game_id AND player_id = old.player_id AND version > old.version)`,
		stamp(at), reason)
}

// update changes a letter if it meets a condition. In both, ?2 is the time and ?3 the first of args.
func (p postOffice) update(id int, at time.Time, changes, condition string, args ...any) error {
	changed, err := column[int](p.tx, `UPDATE letter SET `+changes+` WHERE id = ?1 AND ?2 IS NOT NULL AND (`+condition+`) RETURNING id`,
		append([]any{id, stamp(at)}, args...)...)
	if len(changed) == 0 {
		return err
	}
	return p.signalReached(id, at)
}

func (p postOffice) MarkSent(id int, at time.Time) error {
	return p.update(id, at, `sent_at = ?2, failure = NULL, cause = NULL`, waits)
}

// signalReached tells the log's followers that a letter has gone out or failed, if a clock runs by it.
func (p postOffice) signalReached(id int, at time.Time) error {
	l, err := p.Letter(id)
	if l == nil || l.Turn == 0 && l.Claim == 0 {
		return err
	}
	return p.tx.Log(journal.Event{At: at, By: journal.Desk, Kind: journal.Reached, Tournament: l.Tournament, Game: l.Game, Player: l.Player})
}

func (p postOffice) Postpone(id int, until time.Time, reason string, cause post.Cause) error {
	return p.tx.exec(`UPDATE letter SET attempts = attempts + 1, retry_at = ?, failure = ?, cause = ? WHERE id = ?`,
		stamp(until), reason, orNull(cause), id)
}

func (p postOffice) MarkFailed(id int, at time.Time, reason string) error {
	return p.update(id, at, `failed_at = ?2, failure = ?3, cause = NULL`, `failed_at IS NULL`, reason)
}

func (p postOffice) HasFailed(address string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM letter WHERE address = ? AND failed_at IS NOT NULL AND cause IS NULL)`, address)
}

// Undeliverable returns, for each address still in use, the last letter that failed or is being
// retried, unless another has got through since.
func (tx *Tx) Undeliverable() ([]post.Letter, error) {
	return tx.letters(`id IN (
		SELECT max(id) FROM (
			SELECT id, address, kind, player_id, failed_at AS at FROM letter WHERE failed_at IS NOT NULL AND cause IS NULL UNION ALL
			SELECT id, address, kind, player_id, coalesce(retry_at, created_at) FROM letter WHERE sent_at IS NULL AND failed_at IS NULL AND attempts > 0 AND cause IS NULL
		) AS bad
		WHERE (kind = 'alert' OR address = (SELECT email FROM person WHERE id = player_id))
		  AND NOT EXISTS (SELECT 1 FROM letter WHERE address = bad.address AND sent_at > bad.at AND failed_at IS NULL)
		GROUP BY address)`)
}
