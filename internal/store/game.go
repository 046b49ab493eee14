package store

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Game is a game with its place in the club's history.
type Game struct {
	tournament.Game
	Tournament string
	Section    string
	// OnBoard is what the moves alone say, whatever has been ruled.
	OnBoard tournament.Outcome
}

// byNumber chooses one game. Without the cast, SQLite plans the query anew for every number.
const byNumber = "game.id = CAST(?1 AS INTEGER)"

// Game returns a game by its number, or ErrNotFound.
func (tx *Tx) Game(id int) (*Game, error) {
	type place struct {
		Game
		blackID, whiteID int
	}
	places, err := collect(tx, func(p *place) []any {
		return []any{&p.Tournament, &p.Section, &p.blackID, &p.Black, &p.whiteID, &p.White}
	}, `
		SELECT slug, section.name, black.id, black.handle, white.id, white.handle
		FROM game
		JOIN section ON section.id = game.section_id JOIN tournament ON tournament.id = section.tournament_id
		JOIN person black ON black.id = black_id JOIN person white ON white.id = white_id
		WHERE `+byNumber, id)
	if err != nil {
		return nil, err
	}
	if len(places) == 0 {
		return nil, ErrNotFound
	}
	p := places[0]
	handle := func(playerID int) string {
		if playerID == p.blackID {
			return p.Black
		}
		return p.White
	}
	err = tx.eachGame(wholeGames, handle, byNumber, id, func(g tournament.Game, onBoard tournament.Outcome) {
		p.Game.Game, p.OnBoard = g, onBoard
	})
	return &p.Game, err
}

// FindGames returns the numbers of a tournament's games between two handles. An empty handle
// stands for anybody.
func (tx *Tx) FindGames(tournamentID, black, white string) ([]int, error) {
	query := `SELECT id FROM game WHERE section_id IN (SELECT id FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?))`
	args := []any{tournamentID}
	if black != "" { // a condition that may not apply would keep SQLite from the indexes
		query, args = query+` AND black_id IN (`+idsOf("?")+`)`, append(args, black)
	}
	if white != "" {
		query, args = query+` AND white_id IN (`+idsOf("?")+`)`, append(args, white)
	}
	ids, err := column[int](tx, query, args...)
	slices.Sort(ids)
	return ids, err
}

// detail says how much of each game to read.
type detail bool

const resultsOnly, wholeGames detail = false, true

// eachGame reads games by round and board, each with its latest record and all its rulings.
func (tx *Tx) eachGame(detail detail, handle func(playerID int) string, where string, arg any, fn func(g tournament.Game, onBoard tournament.Outcome)) error {
	rulings, err := tx.rulings(where, arg)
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
		WHERE `+where+` ORDER BY round, board, game.id`, []any{arg}, fields,
		func() (err error) {
			if g.Moves, err = parseMoves(moves); err != nil {
				return fmt.Errorf("game %d is damaged: %w", g.ID, err)
			}
			history := rulings[g.ID]
			g.Black, g.White, g.Rulings = handle(int(black)), handle(int(white)), history.rulings
			if detail == wholeGames {
				g.Updated = later(g.Updated, history.changed)
			}
			onBoard := tournament.NewOutcome(referee.Result(result), referee.Reason(reason))
			g.Outcome, _ = tournament.Decide(onBoard, g.Rulings)
			fn(g, onBoard)
			return nil
		})
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func parseMoves(s string) ([]referee.Move, error) {
	if s == "" {
		return nil, nil
	}
	moves := make([]referee.Move, 0, strings.Count(s, " ")+1)
	for field := range strings.SplitSeq(s, " ") {
		m, err := referee.ParseMove(field)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func formatMoves(moves []referee.Move) string {
	fields := make([]string, len(moves))
	for i, m := range moves {
		fields[i] = m.String()
	}
	return strings.Join(fields, " ")
}
