package store

import (
	"encoding/json"
	"slices"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// CheckFile returns what SQLite finds wrong with the file's pages, constraints and references.
func (tx *Tx) CheckFile() ([]string, error) {
	faults, err := column[string](tx, `PRAGMA integrity_check`)
	if err != nil {
		return nil, err
	}
	orphans, err := tx.orphans()
	return append(slices.DeleteFunc(faults, func(s string) bool { return s == "ok" }), orphans...), err
}

func (tx *Tx) orphans() ([]string, error) {
	return column[string](tx, `SELECT format('a row of %s refers to a missing %s', "table", parent) FROM pragma_foreign_key_check`)
}

// EachRecord calls fn with every stored version of every game's moves, and the rules it was judged
// by. For moves that cannot be read, fn gets the reason.
func (tx *Tx) EachRecord(fn func(game int, r play.Record, rules referee.Rules, unreadable error) error) error {
	var (
		game        int
		r           play.Record
		moves, data string
		known       = map[string]referee.Rules{} // by their JSON
	)
	return tx.each(`
		SELECT game_id, coalesce(coalesce(settings.json, game.terms) -> 'rules', '{}'), coalesce(start, ''), moves, result, coalesce(reason, '')
		FROM record LEFT JOIN settings ON settings.id = settings_id LEFT JOIN game ON game.id = game_id ORDER BY record.id`,
		nil, []any{&game, &data, &r.Start, &moves, &r.Verdict.Result, &r.Verdict.Reason}, func() error {
			rules, ok := known[data]
			if !ok {
				rules = referee.DefaultRules()
				if err := json.Unmarshal([]byte(data), &rules); err != nil {
					return err
				}
				known[data] = rules
			}
			var unreadable error
			r.Moves, unreadable = parseMoves(moves)
			r.Verdict.Plies = len(r.Moves)
			return fn(game, r, rules, unreadable)
		})
}

// CountRecords returns how many calls EachRecord will make.
func (tx *Tx) CountRecords() (int, error) { return value[int](tx, `SELECT count(*) FROM record`) }
