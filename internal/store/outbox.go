package store

import (
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/post"
)

func (p postOffice) Outbox(now time.Time) ([]post.Letter, error) {
	return p.tx.letters(`sent_at IS NULL AND failed_at IS NULL AND coalesce(retry_at <= ?, true)`, stamp(now))
}

func (p postOffice) MarkSent(id int, at time.Time) error {
	err := p.tx.exec(`UPDATE letter SET sent_at = ?, failure = NULL WHERE id = ? AND sent_at IS NULL AND failed_at IS NULL`, stamp(at), id)
	if err != nil {
		return err
	}
	return p.signalReached(id, at)
}

// signalReached tells the log's followers that a letter has gone out or failed, if a clock runs by it.
func (p postOffice) signalReached(id int, at time.Time) error {
	l, err := p.Letter(id)
	if l == nil || l.Turn == 0 && l.Claim == 0 {
		return err
	}
	return p.tx.Log(journal.Event{At: at, By: journal.Desk, Kind: journal.Reached, Tournament: l.Tournament, Game: l.Game, Player: l.Player})
}

func (p postOffice) Postpone(id int, until time.Time, reason string) error {
	return p.tx.exec(`UPDATE letter SET attempts = attempts + 1, retry_at = ?, failure = ? WHERE id = ?`, stamp(until), reason, id)
}

func (p postOffice) MarkFailed(id int, at time.Time, reason string) error {
	if err := p.tx.exec(`UPDATE letter SET failed_at = ?, failure = ? WHERE id = ? AND failed_at IS NULL`, stamp(at), reason, id); err != nil {
		return err
	}
	return p.signalReached(id, at)
}

func (p postOffice) HasFailed(address string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM letter WHERE address = ? AND failed_at IS NOT NULL)`, address)
}

// Undeliverable returns, for each address still in use, the last letter that failed or is being
// retried, unless another has got through since.
func (tx *Tx) Undeliverable() ([]post.Letter, error) {
	return tx.letters(`id IN (
		SELECT max(id) FROM (
			SELECT id, address, kind, player_id, failed_at AS at FROM letter WHERE failed_at IS NOT NULL UNION ALL
			SELECT id, address, kind, player_id, retry_at FROM letter WHERE sent_at IS NULL AND failed_at IS NULL AND attempts > 0
		) AS bad
		WHERE (kind = 'alert' OR address = (SELECT email FROM person WHERE id = player_id))
		  AND NOT EXISTS (SELECT 1 FROM letter WHERE address = bad.address AND sent_at > bad.at AND failed_at IS NULL)
		GROUP BY address)`)
}
