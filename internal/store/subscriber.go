package store

import "time"

// Subscriber is an address that gets the club's news.
type Subscriber struct {
	Address string
	Token   string // for its link to unsubscribe
}

// Subscribers returns them all, in the order that they came.
func (tx *Tx) Subscribers() ([]Subscriber, error) {
	return collect(tx, func(s *Subscriber) []any { return []any{&s.Address, &s.Token} }, `SELECT address, token FROM subscriber ORDER BY id`)
}

// IsSubscribed reports whether an address gets the club's news.
func (tx *Tx) IsSubscribed(address string) (bool, error) {
	return value[bool](tx, `SELECT EXISTS (SELECT 1 FROM subscriber WHERE address = ?)`, address)
}

// AddSubscriber has the club's news sent to an address.
func (tx *Tx) AddSubscriber(address, token string, at time.Time) error {
	return tx.exec(`INSERT INTO subscriber (address, token, since) VALUES (?, ?, ?)`, address, token, stamp(at))
}

// MoveSubscriber sends any news for one address to another.
func (tx *Tx) MoveSubscriber(from, to string) error {
	return tx.exec(`UPDATE OR REPLACE subscriber SET address = ? WHERE address = ?`, to, from)
}

// DeleteSubscriber forgets the subscriber with an address or a token.
func (tx *Tx) DeleteSubscriber(address, token string) error {
	return tx.exec(`DELETE FROM subscriber WHERE address = ? OR token = ?`, address, token)
}
