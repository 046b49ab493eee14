package store

import "time"

// SetAlarm notes when to look at a game's clocks next. A zero time is never.
func (tx *Tx) SetAlarm(game int, at time.Time) error {
	if at.IsZero() {
		return tx.exec(`DELETE FROM alarm WHERE game_id = ?`, game)
	}
	return tx.exec(`REPLACE INTO alarm (game_id, at) VALUES (?, ?)`, game, fineStamp(at))
}

// RingAlarm has a game looked at at once, if it still exists.
func (tx *Tx) RingAlarm(game int) error {
	return tx.exec(`REPLACE INTO alarm (game_id, at) SELECT id, '' FROM game WHERE id = ?`, game)
}

// RingAlarms is like RingAlarm for a tournament's open games or, with no ID, the friendly ones.
func (tx *Tx) RingAlarms(tournamentID string) error {
	return tx.exec(`REPLACE INTO alarm (game_id, at) SELECT id, '' FROM open_game WHERE `+openIn(tournamentID), tournamentID)
}

// DueAlarms returns the games whose alarms have rung by a time.
func (tx *Tx) DueAlarms(by time.Time) ([]int, error) {
	return column[int](tx, `SELECT game_id FROM alarm INDEXED BY alarm_at WHERE at <= ? ORDER BY game_id`, fineStamp(by))
}
