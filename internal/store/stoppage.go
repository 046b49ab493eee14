package store

import (
	"time"

	"github.com/loatour/loatour/internal/play"
)

// In this file, an empty tournament ID stands for the friendly games.
const inTournament = `tournament_id IS (SELECT id FROM tournament WHERE slug = ?1)`

// Stoppages returns a tournament's pauses and vacations, earliest first.
func (tx *Tx) Stoppages(tournamentID string) ([]play.Stoppage, error) {
	return collect(tx, func(s *play.Stoppage) []any { return []any{&s.Player, when{&s.From}, when{&s.Until}} }, `
		SELECT coalesce(`+handleOf("player_id")+`, ''), from_at, until_at FROM stoppage WHERE `+inTournament+` ORDER BY from_at, id`, tournamentID)
}

// PausedSince returns when a tournament's pause began, or zero if it is not paused.
func (tx *Tx) PausedSince(tournamentID string) (since time.Time, err error) {
	err = tx.each(`SELECT from_at FROM stoppage WHERE `+inTournament+` AND until_at IS NULL`,
		[]any{tournamentID}, []any{when{&since}}, func() error { return nil })
	return since, err
}

// AddStoppage stops a player's clocks, or everybody's.
func (tx *Tx) AddStoppage(tournamentID string, s play.Stoppage) error {
	return tx.exec(`
		INSERT INTO stoppage (tournament_id, player_id, from_at, until_at)
		VALUES ((SELECT id FROM tournament WHERE slug = ?), (SELECT id FROM player WHERE handle = ?), ?, ?)`,
		tournamentID, s.Player, fineStamp(s.From), fineStamp(s.Until))
}

// EndStoppages cuts short a player's vacations or, with no handle, the pause.
func (tx *Tx) EndStoppages(tournamentID, handle string, at time.Time) error {
	return tx.exec(`
		UPDATE stoppage SET until_at = max(from_at, ?3)
		WHERE `+inTournament+` AND coalesce(until_at > ?3, true)
		  AND (?2 = '' AND player_id IS NULL OR player_id IN (`+idsOf("?2")+`))`, tournamentID, handle, fineStamp(at))
}
