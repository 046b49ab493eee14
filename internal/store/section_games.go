package store

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// detail says how much of each game to read.
type detail bool

const resultsOnly, wholeGames detail = false, true

// eachGame reads a section's games by round and board, each with its latest record and all its rulings.
func (tx *Tx) eachGame(detail detail, handle func(playerID int) string, sectionID int, fn func(tournament.Game)) error {
	const where = `game.section_id = ?`
	rulings, err := tx.rulings(where, sectionID)
	if err != nil {
		return err
	}
	var (
		g                     tournament.Game
		black, white          integer
		moves, result, reason string
	)
	columns := `game.id, round, board, black_id, white_id, coalesce(result, ''), coalesce(reason, '')`
	fields := []any{(*integer)(&g.ID), (*integer)(&g.Round), (*integer)(&g.Board), &black, &white, &result, &reason}
	if detail == wholeGames {
		columns += `, paired_at, coalesce(at, paired_at), coalesce(start, ''), coalesce(moves, '')`
		fields = append(fields, when{&g.Paired}, when{&g.Updated}, &g.Start, &moves)
	}
	return tx.each(`
		SELECT `+columns+`
		FROM game LEFT JOIN record ON record.id = (SELECT max(id) FROM record WHERE game_id = game.id)
		WHERE `+where+` ORDER BY round, board, game.id`, []any{sectionID}, fields,
		func() (err error) {
			if g.Moves, err = parseMoves(moves); err != nil {
				return fmt.Errorf("game %d is damaged: %w", g.ID, err)
			}
			history := rulings[g.ID]
			g.Black, g.White, g.Rulings = handle(int(black)), handle(int(white)), history.rulings
			if detail == wholeGames {
				g.Updated = later(g.Updated, history.changed)
			}
			g.Outcome, _ = tournament.Decide(tournament.NewOutcome(referee.Result(result), referee.Reason(reason)), g.Rulings)
			fn(g)
			return nil
		})
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
