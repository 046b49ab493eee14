package store

import (
	"encoding/json"

	"github.com/loatour/loatour/internal/roster"
)

// Programs returns those of the friendly games, and of the tournaments that are not discarded. A
// program that was merged into another player moves for nobody.
func (tx *Tx) Programs() (all roster.Programs, err error) {
	var p roster.Program
	var command []byte
	err = tx.each(`
		SELECT handle, coalesce(slug, ''), coalesce(level, 0), coalesce(command, 'null'), coalesce(dir, '')
		FROM program JOIN player ON player.id = player_id AND merged_into IS NULL
		LEFT JOIN tournament ON tournament.id = tournament_id
		WHERE tournament_id IS NULL OR slug IS NOT NULL ORDER BY program.id`, nil,
		[]any{&p.Handle, &p.Tournament, &p.Level, &command, &p.Dir},
		func() error {
			all = append(all, p)
			return json.Unmarshal(command, &all[len(all)-1].Command)
		})
	return all, err
}

// SaveProgram makes a saved player a program, or changes the one that they are.
func (tx *Tx) SaveProgram(p roster.Program) error {
	var command []byte
	if len(p.Command) > 0 {
		command, _ = json.Marshal(p.Command) // a list of strings always encodes
	}
	return tx.exec(`
		REPLACE INTO program (player_id, tournament_id, level, command, dir)
		VALUES ((SELECT id FROM player WHERE handle = ?), (SELECT id FROM tournament WHERE slug = ?), ?, ?, ?)`,
		p.Handle, p.Tournament, orNull(p.Level), orNull(string(command)), orNull(p.Dir))
}

// DeleteProgram makes an entrant a person again.
func (tx *Tx) DeleteProgram(tournamentID, handle string) error {
	return tx.exec(`
		DELETE FROM program
		WHERE player_id = (SELECT id FROM player WHERE handle = ?) AND tournament_id = (SELECT id FROM tournament WHERE slug = ?)`,
		handle, tournamentID)
}

// isProgram is the condition that a player of an open_game is one.
func isProgram(playerID string) string {
	return `EXISTS (SELECT 1 FROM program WHERE player_id = ` + playerID + ` AND program.tournament_id IS open_game.tournament_id)`
}
