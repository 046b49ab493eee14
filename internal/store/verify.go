package store

import (
	"encoding/json"
	"slices"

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

// EachRecord calls fn with every version of every game's moves, and the rules it was judged by.
// For moves that cannot be read, fn gets the reason.
func (tx *Tx) EachRecord(fn func(r Record, rules referee.Rules, unreadable error) error) error {
	rules := map[int]referee.Rules{}
	var settingsID int
	var data []byte
	err := tx.each(`SELECT id, json -> 'rules' FROM settings`, nil, []any{&settingsID, &data}, func() error {
		r := referee.DefaultRules()
		err := json.Unmarshal(data, &r)
		rules[settingsID] = r
		return err
	})
	if err != nil {
		return err
	}
	var r Record
	var moves string
	return tx.each(`SELECT game_id, settings_id, coalesce(start, ''), moves, result, coalesce(reason, '') FROM record ORDER BY id`,
		nil, []any{&r.Game, &settingsID, &r.Start, &moves, &r.Verdict.Result, &r.Verdict.Reason}, func() error {
			var unreadable error
			r.Moves, unreadable = parseMoves(moves)
			r.Verdict.Plies = len(r.Moves)
			return fn(r, rules[settingsID], unreadable)
		})
}

// CountRecords returns how many calls EachRecord will make.
func (tx *Tx) CountRecords() (int, error) { return value[int](tx, `SELECT count(*) FROM record`) }
