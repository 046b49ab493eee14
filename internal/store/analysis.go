package store

import (
	"encoding/json"
	"errors"

	"github.com/loatour/loatour/internal/study"
)

// currentAnalysis leaves out what was found in other moves or under other rules than a game has
// now, and the games that no longer have a result.
const currentAnalysis = `analysis JOIN finished_game USING (game_id, version, rules)`

// Unanalysed returns the finished games that have moves and no current analysis, newest first.
func (tx *Tx) Unanalysed() ([]int, error) {
	return column[int](tx, `
		SELECT game_id FROM finished_game LEFT JOIN analysis USING (game_id, version, rules)
		WHERE analysis.game_id IS NULL ORDER BY game_id DESC`)
}

// SaveAnalysis stores what was found in a game as it now stands. It keeps nothing of an open game.
func (tx *Tx) SaveAnalysis(game int, review *study.Review, puzzles []study.Puzzle) error {
	reviewJSON, reviewErr := json.Marshal(review)
	puzzlesJSON, puzzlesErr := json.Marshal(puzzles)
	if err := errors.Join(reviewErr, puzzlesErr); err != nil {
		return err
	}
	return tx.exec(`
		REPLACE INTO analysis (game_id, version, rules, review, puzzles)
		SELECT game_id, version, rules, ?, nullif(?, 'null') FROM finished_game WHERE game_id = ?`, string(reviewJSON), string(puzzlesJSON), game)
}

// EachAnalysis calls fn for those of some games that have a current analysis.
func (tx *Tx) EachAnalysis(games []int, fn func(game int, review *study.Review, puzzles []study.Puzzle)) error {
	list, err := json.Marshal(games)
	if err != nil || len(games) == 0 {
		return err
	}
	var game int
	var reviewJSON, puzzlesJSON []byte
	return tx.each(`
		SELECT game_id, review, coalesce(puzzles, 'null') FROM `+currentAnalysis+` WHERE game_id IN (SELECT value FROM json_each(?))`,
		[]any{string(list)}, []any{&game, &reviewJSON, &puzzlesJSON},
		func() error {
			var review study.Review
			var puzzles []study.Puzzle
			if err := errors.Join(json.Unmarshal(reviewJSON, &review), json.Unmarshal(puzzlesJSON, &puzzles)); err != nil {
				return err
			}
			fn(game, &review, puzzles)
			return nil
		})
}

// Puzzles returns those of all the games' current analysis.
func (tx *Tx) Puzzles() (all []study.Puzzle, err error) {
	var data []byte
	err = tx.each(`SELECT puzzles FROM `+currentAnalysis+` WHERE puzzles IS NOT NULL`, nil, []any{&data}, func() error {
		var puzzles []study.Puzzle
		err := json.Unmarshal(data, &puzzles)
		all = append(all, puzzles...)
		return err
	})
	return all, err
}
