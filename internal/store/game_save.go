package store

import (
	"fmt"

	"github.com/loatour/loatour/internal/play"
)

// SaveGame stores what actions have done to a game since it was loaded or last saved.
func (tx *Tx) SaveGame(g *play.Game) error {
	for _, c := range g.Changes {
		if err := tx.saveChange(g.ID, c); err != nil {
			return err
		}
	}
	g.Changes = nil
	return nil
}

func (tx *Tx) saveChange(game int, change play.Change) error {
	switch c := change.(type) {
	case play.Logged:
		return tx.Log(c.Event)
	case play.Recorded:
		return tx.saveRecord(game, c.Record)
	case play.Ruled:
		return tx.addRuling(game, c.Ruling)
	case play.Adjudicated:
		return tx.addAdjudication(game, c.Adjudication)
	case play.RulingsWithdrawn:
		return tx.withdrawRulings(game, c.At, c.Authorities...)
	case play.TurnBegan:
		return tx.beginTurn(game, c.Turn)
	case play.TurnEnded:
		return tx.endTurn(game, c)
	case play.ClaimChanged:
		return tx.saveClaim(game, c.Claim)
	case play.PlansChanged:
		return tx.replacePlans(game, c.Plans)
	case play.ExtensionsChanged:
		return tx.replaceExtensions(game, c.Extensions)
	case play.Seen:
		return tx.addShowing(game, c.Delivery)
	case play.CalledOff:
		return tx.exec(`UPDATE game SET called_off_at = ? WHERE id = ?`, stamp(c.At), game)
	}
	return fmt.Errorf("the store cannot keep a %T", change)
}

// saveRecord puts a version of a game's moves in force, as judged by today's settings. One that
// only adds a move takes the place of the version before, unless somebody submitted that.
func (tx *Tx) saveRecord(game int, r play.Record) error {
	return tx.exec(`
		REPLACE INTO record (id, game_id, settings_id, version, at, author, start, moves, result, reason, source)
		VALUES ((SELECT id FROM record WHERE ?10 AND id = (SELECT max(id) FROM record WHERE game_id = CAST(?1 AS INTEGER))
		         AND source IS NULL), ?1,
		        (SELECT max(settings.id) FROM game JOIN section ON section.id = section_id JOIN settings USING (tournament_id)
		         WHERE game.id = CAST(?1 AS INTEGER)),
		        ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)`,
		game, r.Version, stamp(r.At), r.Author, orNull(r.Start), formatMoves(r.Moves), r.Verdict.Result, orNull(r.Verdict.Reason), r.Source,
		r.Continues)
}

func (tx *Tx) beginTurn(game int, t play.Turn) error {
	return tx.exec(`
		INSERT INTO turn (game_id, number, player_id, version, began_at, restarts) VALUES (?, ?, (SELECT id FROM player WHERE handle = ?), ?, ?, ?)`,
		game, t.Number, t.Player, t.Version, fineStamp(t.Began), t.Restarts)
}

func (tx *Tx) endTurn(game int, c play.TurnEnded) error {
	err := tx.exec(`UPDATE turn SET ended_at = ?, moved = ?, used_ms = ? WHERE game_id = ? AND number = ?`,
		fineStamp(c.Turn.Ended), c.Turn.Moved, c.Used.Milliseconds(), game, c.Turn.Number)
	if err != nil {
		return err
	}
	black, white := c.Accounts[0], c.Accounts[1]
	return tx.exec(`REPLACE INTO clock_account (game_id, side, used_ms, charged_ms, moves) VALUES (?1, 0, ?2, ?3, ?4), (?1, 1, ?5, ?6, ?7)`,
		game, black.Used.Milliseconds(), black.Charged.Milliseconds(), black.Moves, white.Used.Milliseconds(), white.Charged.Milliseconds(), white.Moves)
}

func (tx *Tx) saveClaim(game int, c play.Claim) error {
	var moves any
	if c.HasRecord() {
		moves = formatMoves(c.Moves)
	}
	return tx.exec(`
		INSERT INTO claim (game_id, number, player_id, kind, version, at, closed_at, detail, moves, result, reason, source)
		VALUES (?, ?, (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (game_id, number) DO UPDATE SET closed_at = excluded.closed_at`,
		game, c.Number, c.Player, c.Kind, c.Version, stamp(c.At), stamp(c.Closed), c.Detail,
		moves, orNull(c.Verdict.Result), orNull(c.Verdict.Reason), c.Source)
}

func (tx *Tx) replacePlans(game int, plans []play.Plan) error {
	if err := tx.exec(`DELETE FROM plan WHERE game_id = ?`, game); err != nil {
		return err
	}
	for _, p := range plans {
		err := tx.exec(`INSERT INTO plan (game_id, player_id, moves) VALUES (?, (SELECT id FROM player WHERE handle = ?), ?)`,
			game, p.Player, formatMoves(p.Moves))
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) replaceExtensions(game int, extensions []play.Extension) error {
	if err := tx.exec(`DELETE FROM extension WHERE game_id = ?`, game); err != nil {
		return err
	}
	for _, e := range extensions {
		if err := tx.exec(`INSERT INTO extension (game_id, version, at, days) VALUES (?, ?, ?, ?)`, game, e.Version, stamp(e.At), e.Days); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) addShowing(game int, d play.Delivery) error {
	return tx.exec(`
		INSERT INTO showing (game_id, player_id, door, at, version, turn, claim) VALUES (?, (SELECT id FROM player WHERE handle = ?), ?, ?, ?, ?, ?)`,
		game, d.Player, d.Door, stamp(d.Sent), d.Version, orNull(d.Turn), orNull(d.Claim))
}
