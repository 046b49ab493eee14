package store

import (
	"time"

	"github.com/loatour/loatour/tournament"
)

// These queries let the mail desk find what is due without loading a tournament.

// OpenGame is a paired game without a result.
type OpenGame struct {
	ID           int
	Black, White int // stand for persons, and are only good for comparing
	Started      bool
}

// OpenGames returns a tournament's open games by round and board.
func (p Post) OpenGames(tournamentID string) ([]OpenGame, error) {
	return collect(p.tx, func(g *OpenGame) []any { return []any{&g.ID, &g.Black, &g.White, &g.Started} }, `
		SELECT id, (SELECT coalesce(merged_into, id) FROM player WHERE id = black_id),
		       (SELECT coalesce(merged_into, id) FROM player WHERE id = white_id),
		       EXISTS (SELECT 1 FROM turn WHERE game_id = open_game.id)
		FROM open_game WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND round IS NOT NULL
		ORDER BY round, id`, tournamentID)
}

// IsPaired reports whether a tournament has begun its first stage.
func (p Post) IsPaired(tournamentID string) (bool, error) {
	return value[bool](p.tx, `SELECT EXISTS (SELECT 1 FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?))`, tournamentID)
}

// GamesOf returns the numbers of a player's open games, or of all, in the running tournaments.
func (p Post) GamesOf(handle string, openOnly bool) ([]int, error) {
	return column[int](p.tx, `
		WITH place AS (
			SELECT section.id AS section, seat.player_id AS player
			FROM tournament CROSS JOIN section ON tournament_id = tournament.id CROSS JOIN seat ON section_id = section.id
			WHERE finished_at IS NULL AND seat.player_id IN (`+idsOf("?1")+`)
		), theirs AS (
			SELECT game.id FROM place CROSS JOIN game ON section_id = section AND black_id = player UNION
			SELECT game.id FROM place CROSS JOIN game ON section_id = section AND white_id = player
		)
		SELECT id FROM theirs WHERE NOT ?2 OR EXISTS (SELECT 1 FROM open_game WHERE id = theirs.id) ORDER BY id`, handle, openOnly)
}

// Entries returns a player's status in each tournament that they have entered.
func (p Post) Entries(handle string) (map[string]tournament.Status, error) {
	entries, id, status := map[string]tournament.Status{}, "", tournament.Active
	return entries, p.tx.each(`
		SELECT slug, status FROM tournament CROSS JOIN entry ON tournament_id = tournament.id
		WHERE player_id IN (`+idsOf("?")+`)
		ORDER BY (SELECT merged FROM person WHERE id = player_id) DESC`, []any{handle},
		[]any{&id, word[tournament.Status]{&status, statuses}},
		func() error {
			entries[id] = status
			return nil
		})
}

// Entrants returns a tournament's entrants in order of entry.
func (p Post) Entrants(tournamentID string) ([]tournament.Entrant, error) {
	return p.tx.Entrants(tournamentID)
}

// HasTurns reports whether anybody is on move in a tournament.
func (p Post) HasTurns(tournamentID string) (bool, error) {
	return value[bool](p.tx, `
		SELECT EXISTS (SELECT 1 FROM turn INDEXED BY turn_current CROSS JOIN open_game ON open_game.id = game_id
		               WHERE ended_at IS NULL AND tournament_id = (SELECT id FROM tournament WHERE slug = ?))`, tournamentID)
}

// SlowGames returns the games whose present turn began by one time, or whose first by another.
// A zero time takes none.
func (p Post) SlowGames(tournamentID string, turnBy, firstTurnBy time.Time) ([]int, error) {
	return column[int](p.tx, `
		SELECT game.id FROM turn INDEXED BY turn_current CROSS JOIN game ON game.id = game_id CROSS JOIN section ON section.id = section_id
		WHERE ended_at IS NULL AND tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		  AND (began_at <= ? OR (SELECT began_at FROM turn WHERE game_id = game.id ORDER BY id LIMIT 1) <= ?)
		ORDER BY game.id`, tournamentID, stamp(turnBy), stamp(firstTurnBy))
}

// GamesWith returns a tournament's games in which a claim of some kind is not settled.
func (p Post) GamesWith(tournamentID string, kind ClaimKind) ([]int, error) {
	return column[int](p.tx, `
		SELECT DISTINCT game.id FROM claim CROSS JOIN game ON game.id = claim.game_id CROSS JOIN section ON section.id = section_id
		WHERE kind = ? AND tournament_id = (SELECT id FROM tournament WHERE slug = ?)
		  AND NOT EXISTS (SELECT 1 FROM settlement WHERE game_id = game.id AND id > event_id)
		ORDER BY game.id`, kind, tournamentID)
}

// Absentee is an active entrant who was asked to move, and of whom nothing has been heard.
type Absentee struct {
	Handle string
	Asked  time.Time // when the first such letter went out
}

// Absentees returns those who have answered no letter since their first about a game of a
// tournament, and have done nothing else in it.
func (tx *Tx) Absentees(tournamentID string) ([]Absentee, error) {
	return collect(tx, func(a *Absentee) []any { return []any{&a.Handle, when{&a.Asked}} }, `
		SELECT handle, min(sent_at)
		FROM entry CROSS JOIN player ON player.id = entry.player_id AND merged_into IS NULL
		CROSS JOIN letter ON letter.player_id = player.id AND letter.tournament_id = entry.tournament_id
		CROSS JOIN turn ON turn.id = turn_id AND turn.player_id = player.id
		WHERE entry.tournament_id = (SELECT id FROM tournament WHERE slug = ?) AND status = 'active'
		  AND sent_at IS NOT NULL AND failed_at IS NULL
		  AND NOT EXISTS (SELECT 1 FROM event INDEXED BY event_player WHERE player_id = player.id AND tournament_id = entry.tournament_id
		                  AND action IN ('move', 'claim', 'dispute', 'offer', 'vacation', 'return'))
		  AND NOT EXISTS (SELECT 1 FROM letter answered CROSS JOIN message ON letter_id = answered.id
		                  WHERE answered.player_id = player.id AND answered.id >= (
		                      SELECT min(id) FROM letter WHERE player_id = player.id AND tournament_id = entry.tournament_id AND game_id IS NOT NULL))
		GROUP BY player.id ORDER BY player.id`, tournamentID)
}

// LettersOn returns the letters on a topic, oldest first.
func (tx *Tx) LettersOn(topic string) ([]Letter, error) { return tx.letters(`topic = ?`, topic) }
