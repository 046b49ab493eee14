package store

import (
	"time"

	"github.com/loatour/loatour/referee"
)

// Record is one version of a game's moves.
type Record struct {
	Game    int
	At      time.Time
	Author  string
	Start   string // FEN; empty for the variant's own start
	Moves   []referee.Move
	Verdict referee.Verdict // the board's
	Source  []byte          // as submitted
}

// AddRecord puts a new version of a game's moves in force, as judged by today's settings.
func (tx *Tx) AddRecord(r Record) error {
	return tx.exec(`
		INSERT INTO record (game_id, settings_id, at, author, start, moves, result, reason, source)
		VALUES (?1, (SELECT max(settings.id) FROM game JOIN section ON section.id = section_id JOIN settings USING (tournament_id)
		             WHERE `+byNumber+`), ?2, ?3, ?4, ?5, ?6, ?7, ?8)`,
		r.Game, stamp(r.At), r.Author, orNull(r.Start), formatMoves(r.Moves), r.Verdict.Result, orNull(r.Verdict.Reason), r.Source)
}
