package store

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/play"
)

// These queries find games without loading a tournament.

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

// OpenGame is a paired game without a result.
type OpenGame struct {
	ID           int
	Stage, Round int
	Black, White int // stand for persons, and are only good for comparing
	Started      bool
	OnMove       bool // somebody is
	ForMatch     bool // both players are programs
}

// OpenGames returns a tournament's open games by round or, with no ID, the friendly ones.
func (tx *Tx) OpenGames(tournamentID string) ([]OpenGame, error) {
	return collect(tx, func(g *OpenGame) []any {
		return []any{&g.ID, (*integer)(&g.Stage), (*integer)(&g.Round), &g.Black, &g.White, &g.Started, &g.OnMove, &g.ForMatch}
	}, `
		SELECT id, stage, round, (SELECT coalesce(merged_into, id) FROM player WHERE id = black_id),
		       (SELECT coalesce(merged_into, id) FROM player WHERE id = white_id),
		       EXISTS (SELECT 1 FROM turn WHERE game_id = open_game.id),
		       EXISTS (SELECT 1 FROM turn INDEXED BY turn_current WHERE game_id = open_game.id AND ended_at IS NULL),
		       `+isProgram("black_id")+` AND `+isProgram("white_id")+`
		FROM open_game WHERE `+openIn(tournamentID)+` ORDER BY round, id`, tournamentID)
}

// openIn is the condition on open_game for the tournament ?1. An imported event has no games to play.
func openIn(tournamentID string) string {
	if tournamentID == "" {
		return `section_id IS NULL AND ?1 = ''`
	}
	return `section_id IN (SELECT id FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?1)) AND round IS NOT NULL`
}

// HasOpenGames reports whether OpenGames would return any.
func (tx *Tx) HasOpenGames(tournamentID string) (bool, error) {
	return value[bool](tx, `SELECT EXISTS (SELECT 1 FROM open_game WHERE `+openIn(tournamentID)+`)`, tournamentID)
}

// HasTurns reports whether anybody is on move in a tournament.
func (tx *Tx) HasTurns(tournamentID string) (bool, error) {
	return value[bool](tx, `
		SELECT EXISTS (SELECT 1 FROM turn INDEXED BY turn_current CROSS JOIN open_game ON open_game.id = game_id
		               WHERE ended_at IS NULL AND tournament_id = (SELECT id FROM tournament WHERE slug = ?))`, tournamentID)
}

// GamesOf returns the numbers of a player's open games, or of all, in the running tournaments and
// in none.
func (tx *Tx) GamesOf(handle string, openOnly bool) ([]int, error) {
	return column[int](tx, `
		WITH me AS (`+idsOf("?1")+`), place AS (
			SELECT section.id AS section, seat.player_id AS player
			FROM tournament CROSS JOIN section ON tournament_id = tournament.id CROSS JOIN seat ON section_id = section.id
			WHERE finished_at IS NULL AND seat.player_id IN me
			UNION ALL SELECT section.id, player_id
			FROM entry CROSS JOIN tournament ON tournament.id = entry.tournament_id CROSS JOIN section USING (tournament_id)
			WHERE finished_at IS NULL AND partner_id IN me
			UNION ALL SELECT NULL, id FROM me
		), theirs AS (
			SELECT game.id FROM place CROSS JOIN game ON section_id IS section AND black_id = player UNION
			SELECT game.id FROM place CROSS JOIN game ON section_id IS section AND white_id = player
		)
		SELECT id FROM theirs WHERE NOT ?2 OR EXISTS (SELECT 1 FROM open_game WHERE id = theirs.id) ORDER BY id`, handle, openOnly)
}

// GamesWith returns the games in which a claim of some kind stands: a tournament's or, with no ID,
// the friendly ones.
func (tx *Tx) GamesWith(tournamentID string, kind play.ClaimKind) ([]int, error) {
	return column[int](tx, `
		SELECT DISTINCT game.id FROM claim CROSS JOIN game ON game.id = game_id LEFT JOIN section ON section.id = section_id
		WHERE `+inTournament+` AND kind = ?2 AND closed_at IS NULL ORDER BY game.id`, tournamentID, kind)
}

// Absentee is an active entrant who was asked to move, and of whom nothing has been heard.
type Absentee struct {
	Handle string
	Asked  time.Time // when they first were
}

// Absentees returns those who have done nothing in a tournament, have answered no letter since
// their first about one of its games, and have opened none of them on the web. By mail, a player
// is asked to move when a letter goes out; otherwise when their turn begins.
func (tx *Tx) Absentees(tournamentID string, byMail bool) ([]Absentee, error) {
	asked := `
		SELECT min(began_at) FROM section CROSS JOIN game ON section_id = section.id AND player.id IN (black_id, white_id)
		CROSS JOIN turn ON game_id = game.id AND turn.player_id = player.id WHERE section.tournament_id = entry.tournament_id`
	if byMail {
		asked = `
			SELECT min(sent_at) FROM letter INDEXED BY letter_player
			CROSS JOIN turn ON turn.game_id = letter.game_id AND number = letter.turn AND turn.player_id = player.id
			WHERE letter.player_id = player.id AND letter.tournament_id = entry.tournament_id AND failed_at IS NULL`
	}
	all, err := collect(tx, func(a *Absentee) []any { return []any{&a.Handle, when{&a.Asked}} }, `
		SELECT handle, (`+asked+`)
		FROM entry CROSS JOIN player ON player.id = entry.player_id AND merged_into IS NULL
		WHERE entry.tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND status = 'active'
		  AND NOT EXISTS (SELECT 1 FROM event INDEXED BY event_player WHERE player_id = player.id AND tournament_id = entry.tournament_id
		                  AND kind IN ('move', 'claim', 'dispute', 'offer', 'vacation', 'return'))
		  AND NOT EXISTS (SELECT 1 FROM letter answered CROSS JOIN message ON letter_id = answered.id
		                  WHERE answered.player_id = player.id AND answered.id >= (
		                      SELECT min(id) FROM letter WHERE player_id = player.id AND tournament_id = entry.tournament_id AND game_id IS NOT NULL))
		  AND NOT EXISTS (SELECT 1 FROM showing CROSS JOIN game ON game.id = game_id CROSS JOIN section ON section.id = section_id
		                  WHERE player_id = player.id AND door = 'web' AND section.tournament_id = entry.tournament_id)
		ORDER BY player.id`, tournamentID)
	return slices.DeleteFunc(all, func(a Absentee) bool { return a.Asked.IsZero() }), err
}

// RemindersOn returns the letters on a topic, oldest first, as a timer needs them.
func (tx *Tx) RemindersOn(topic string) ([]play.Delivery, error) {
	return collect(tx, func(d *play.Delivery) []any { return []any{when{&d.Written}, when{&d.Sent}, &d.Failed} },
		`SELECT created_at, sent_at, failed_at IS NOT NULL FROM letter WHERE topic = ? ORDER BY id`, topic)
}

// IsOpen reports whether there is a game with a number, and it has no result.
func (tx *Tx) IsOpen(game int) (bool, error) {
	return value[bool](tx, `SELECT EXISTS (SELECT 1 FROM open_game WHERE id = ?)`, game)
}
