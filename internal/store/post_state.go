package store

import (
	"errors"
	"time"

	"github.com/loatour/loatour/internal/post"
)

func (p postOffice) State() (s post.State, err error) {
	fields := []any{&s.Key, &s.Fault, when{&s.HeldUntil}, when{&s.BackedUp}, when{&s.Seen}, when{&s.LeapFrom}, when{&s.LeapTo}}
	err = p.tx.each(`
		SELECT key, coalesce(fault, ''), held_until, backed_up_at,
		       coalesce(seen_at, (SELECT at FROM event ORDER BY id DESC LIMIT 1)), leap_from, leap_to
		FROM desk`, nil, fields, func() error { return nil })
	return s, err
}

func (p postOffice) SetState(s post.State) error {
	return p.tx.exec(`UPDATE desk SET fault = ?, held_until = ?, backed_up_at = ?, seen_at = ?, leap_from = ?, leap_to = ?`,
		orNull(s.Fault), stamp(s.HeldUntil), stamp(s.BackedUp), stamp(s.Seen), stamp(s.LeapFrom), stamp(s.LeapTo))
}

func (p postOffice) Mailbox(address string) (post.Mailbox, error) {
	m := post.Mailbox{Address: address}
	err := p.tx.each(`SELECT coalesce(same_as, ''), needs_subject FROM mailbox WHERE address = ?`,
		[]any{address}, []any{&m.SameAs, &m.NeedsSubject}, func() error { return nil })
	return m, err
}

func (p postOffice) SetMailbox(m post.Mailbox) error {
	return p.tx.exec(`REPLACE INTO mailbox (address, same_as, needs_subject) VALUES (?, ?, ?)`, m.Address, orNull(m.SameAs), m.NeedsSubject)
}

// startsOfClocks lists the columns by which time is measured, and how finely each is kept.
var startsOfClocks = []struct {
	table, column string
	stamp         func(time.Time) any
}{
	{"letter", "created_at", stamp}, {"letter", "sent_at", stamp}, {"letter", "retry_at", stamp}, {"letter", "asked_at", stamp},
	{"letter", "failed_at", stamp}, {"message", "received_at", stamp},
	{"turn", "began_at", fineStamp}, {"showing", "at", fineStamp}, {"claim", "at", fineStamp},
}

func (p postOffice) Redate(from, until, to time.Time) error {
	for _, c := range startsOfClocks {
		err := p.tx.exec(`UPDATE `+c.table+` SET `+c.column+` = ?3 WHERE unixepoch(`+c.column+`) BETWEEN ?1 AND ?2`, from.Unix(), until.Unix(), c.stamp(to))
		if err != nil {
			return err
		}
	}
	return p.tx.exec(`REPLACE INTO alarm (game_id, at) SELECT id, '' FROM open_game`)
}

func (p postOffice) Prune(before time.Time) (int, error) {
	messages, messagesErr := column[int](p.tx, `UPDATE message SET raw = x'' WHERE received_at < ? AND raw <> x'' RETURNING id`, stamp(before))
	letters, err := column[int](p.tx, `
		UPDATE letter SET raw = x''
		WHERE coalesce(sent_at, failed_at) < ? AND raw <> x'' AND coalesce(game_id, 0) NOT IN (SELECT id FROM open_game)
		RETURNING id`, stamp(before))
	return len(messages) + len(letters), errors.Join(messagesErr, err)
}
