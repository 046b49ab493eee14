package store

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/play"
)

// Door returns where the web door was last open, and when it last said so. Both are zero if it never was.
func (tx *Tx) Door() (address string, heartbeat time.Time, err error) {
	err = tx.each(`SELECT address, heartbeat_at FROM door`, nil, []any{&address, when{&heartbeat}}, func() error { return nil })
	return address, heartbeat, err
}

// SetDoor notes that the web door is open.
func (tx *Tx) SetDoor(address string, at time.Time) error {
	return tx.exec(`REPLACE INTO door (id, address, heartbeat_at) VALUES (1, ?, ?)`, address, fineStamp(at))
}

// AddOutage notes a time in which the web door was shut.
func (tx *Tx) AddOutage(from, until time.Time) error {
	return tx.exec(`INSERT INTO outage (from_at, until_at) VALUES (?, ?)`, fineStamp(from), fineStamp(until))
}

// loadUptime gives the live games the outages since their turns began.
func (l *gameLoader) loadUptime() (err error) {
	live := slices.DeleteFunc(slices.Clone(l.games), func(g *play.Game) bool { return !g.Terms.Live() || len(g.Turns) == 0 })
	if len(live) == 0 {
		return nil
	}
	first := slices.MinFunc(live, func(a, b *play.Game) int { return a.Turns[0].Began.Compare(b.Turns[0].Began) })
	var uptime play.Uptime
	var outage play.Stoppage
	err = l.tx.each(`SELECT heartbeat_at, from_at, until_at FROM door LEFT JOIN outage ON until_at > ?`, []any{fineStamp(first.Turns[0].Began)},
		[]any{when{&uptime.Heartbeat}, when{&outage.From}, when{&outage.Until}},
		func() error {
			if !outage.Until.IsZero() {
				uptime.Outages = append(uptime.Outages, outage)
			}
			return nil
		})
	for _, g := range live {
		g.Uptime = uptime
	}
	return err
}
