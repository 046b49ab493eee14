package store

import "github.com/loatour/loatour/internal/play"

// addAdjudication keeps the search behind the ruling that a game was given last.
func (tx *Tx) addAdjudication(game int, j play.Adjudication) error {
	return tx.exec(`
		INSERT INTO adjudication (ruling_id, plies, result, line, proof, nodes, edition)
		VALUES ((SELECT max(id) FROM ruling WHERE game_id = ?), ?, ?, ?, ?, ?, ?)`,
		game, j.Plies, j.Result, formatMoves(j.Line), j.Proof, j.Nodes, j.Edition)
}

// Adjudicated returns the games that have a ruling by adjudication that is not withdrawn.
func (tx *Tx) Adjudicated() ([]int, error) {
	return column[int](tx, `SELECT DISTINCT game_id FROM ruling WHERE reason = 'adjudication' AND withdrawn_at IS NULL ORDER BY game_id`)
}

// Adjudication returns the search behind a game's last such ruling, or ErrNotFound.
func (tx *Tx) Adjudication(game int) (j play.Adjudication, err error) {
	var line string
	found := ErrNotFound
	err = tx.each(`
		SELECT plies, result, line, proof, nodes, edition FROM adjudication
		WHERE ruling_id = (SELECT max(id) FROM ruling WHERE game_id = ? AND reason = 'adjudication' AND withdrawn_at IS NULL)`,
		[]any{game}, []any{&j.Plies, &j.Result, &line, &j.Proof, &j.Nodes, &j.Edition},
		func() error {
			j.Line, found = parseMoves(line)
			return nil
		})
	if err != nil {
		return j, err
	}
	return j, found
}
