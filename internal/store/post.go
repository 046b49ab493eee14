package store

import (
	"errors"
	"time"

	"github.com/loatour/loatour/internal/mail"
)

// Post is the part of a transaction that keeps the mail. Nothing in it can change a tournament.
type Post struct{ tx *Tx }

// Post returns the transaction's mail.
func (tx *Tx) Post() Post { return Post{tx} }

// Message is a piece of mail that came in.
type Message struct {
	Fingerprint string
	ReceivedAt  time.Time
	Sender      string
	Letter      int // whose token proved the sender; 0 for none
	Summary     string
	Raw         []byte
}

// AddMessage keeps a message.
func (p Post) AddMessage(m Message) error {
	return p.tx.exec(`INSERT INTO message (fingerprint, received_at, sender, letter_id, summary, raw) VALUES (?, ?, ?, ?, ?, ?)`,
		m.Fingerprint, stamp(m.ReceivedAt), m.Sender, orNull(m.Letter), m.Summary, append([]byte{}, m.Raw...))
}

// HasMessage reports whether a message has come before.
func (p Post) HasMessage(fingerprint string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM message WHERE fingerprint = ?)`, fingerprint)
}

// Cursors says how far each folder has been read.
func (p Post) Cursors() (map[string]mail.Cursor, error) {
	cursors, name, c := map[string]mail.Cursor{}, "", mail.Cursor{}
	return cursors, p.tx.each(`SELECT name, uid_validity, last_uid, since, ties FROM folder`, nil,
		[]any{&name, &c.UIDValidity, &c.LastUID, when{&c.Since}, &c.Ties},
		func() error {
			cursors[name] = c
			return nil
		})
}

// SetCursor notes how far a folder has been read.
func (p Post) SetCursor(folder string, c mail.Cursor) error {
	return p.tx.exec(`REPLACE INTO folder (name, uid_validity, last_uid, since, ties) VALUES (?, ?, ?, ?, ?)`,
		folder, c.UIDValidity, c.LastUID, stamp(c.Since), c.Ties)
}

// TakeNews returns the lines of the log that no earlier call has. The first call ever returns
// none, since what happened before mail was turned on is no news.
func (p Post) TakeNews() ([]Event, error) {
	told, err := value[int](p.tx, `SELECT event_id FROM desk`)
	if errors.Is(err, ErrNotFound) {
		return nil, p.tx.exec(`INSERT INTO desk (id, event_id) SELECT 1, coalesce(max(id), 0) FROM event`)
	}
	if err != nil {
		return nil, err
	}
	news, err := p.tx.Events(EventFilter{After: told})
	if err != nil || len(news) == 0 {
		return nil, err
	}
	return news, p.tx.exec(`UPDATE desk SET event_id = ?`, news[len(news)-1].ID)
}

// AddAnnouncement keeps the words of the announcement that was logged last.
func (tx *Tx) AddAnnouncement(body string) error {
	return tx.exec(`INSERT INTO announcement (event_id, body) SELECT max(id), ? FROM event`, body)
}

// Announcement returns the words that go with a line of the log.
func (p Post) Announcement(event int) (string, error) {
	return value[string](p.tx, `SELECT body FROM announcement WHERE event_id = ?`, event)
}

// Player finds a person by handle, following any merge. It returns the zero Player for nobody.
func (p Post) Player(handle string) (Player, error) { return p.person("handle", handle) }

// PlayerAt is like Player for an address. After a merge, their own address may be another.
func (p Post) PlayerAt(address string) (Player, error) { return p.person("email", address) }

func (p Post) person(column, key string) (Player, error) {
	found, err := collect(p.tx, func(p *Player) []any { return []any{&p.Handle, &p.Name, &p.Email, &p.Alias} }, `
		SELECT handle, name, coalesce(email, ''), coalesce(alias, '') FROM person
		WHERE id = (SELECT id FROM player WHERE `+column+` = ?)`, key)
	if len(found) == 0 {
		return Player{}, err
	}
	return found[0], err
}
