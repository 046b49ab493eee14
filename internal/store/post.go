package store

import (
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

// postOffice is the part of a transaction that keeps the mail.
type postOffice struct{ tx *Tx }

// Post returns the transaction's mail.
func (tx *Tx) Post() post.Office { return postOffice{tx} }

func (p postOffice) AddMessage(m post.Message) error {
	return p.tx.exec(`INSERT INTO message (fingerprint, received_at, sender, letter_id, summary, raw) VALUES (?, ?, ?, ?, ?, ?)`,
		m.Fingerprint, stamp(m.ReceivedAt), m.Sender, orNull(m.Letter), m.Summary, append([]byte{}, m.Raw...))
}

// HasMessage also goes by a message's bytes, since an earlier release may have read it differently.
func (p postOffice) HasMessage(m post.Message) (bool, error) {
	const longestCompared = 1 << 20
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM message WHERE fingerprint = ? OR received_at = ? AND raw = ?)`,
		m.Fingerprint, stamp(m.ReceivedAt), m.Raw[:min(len(m.Raw), longestCompared)])
}

func (p postOffice) IsAnswered(letter int) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM message WHERE letter_id = ?)`, letter)
}

func (p postOffice) Cursors() (map[string]mail.Cursor, error) {
	cursors, name, c := map[string]mail.Cursor{}, "", mail.Cursor{}
	return cursors, p.tx.each(`SELECT name, uid_validity, last_uid, since, ties FROM folder`, nil,
		[]any{&name, &c.UIDValidity, &c.LastUID, when{&c.Since}, &c.Ties},
		func() error {
			cursors[name] = c
			return nil
		})
}

func (p postOffice) SetCursor(folder string, c mail.Cursor) error {
	return p.tx.exec(`REPLACE INTO folder (name, uid_validity, last_uid, since, ties) VALUES (?, ?, ?, ?, ?)`,
		folder, c.UIDValidity, c.LastUID, stamp(c.Since), c.Ties)
}
