package play

import "time"

// HeartbeatLife is how long the web door counts as open after it last said so.
const HeartbeatLife = 2 * time.Second

// Uptime says when the web door was shut. Nobody could move then, so no live clock ran.
type Uptime struct {
	Outages   []Stoppage
	Heartbeat time.Time // zero if the door has never been open, or is known to be open now
}

// IsDown reports whether the door had gone silent. The outage is stored when it is next heard from.
func (u Uptime) IsDown(at time.Time) bool {
	return !u.Heartbeat.IsZero() && at.Sub(u.Heartbeat) > HeartbeatLife
}

func (u Uptime) stoppages() []Stoppage {
	if u.Heartbeat.IsZero() {
		return u.Outages
	}
	return append([]Stoppage{{From: u.Heartbeat.Add(HeartbeatLife)}}, u.Outages...)
}
