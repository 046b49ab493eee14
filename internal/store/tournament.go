package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/tournament"
)

// AddTournament creates a tournament with its first settings.
func (tx *Tx) AddTournament(s tournament.Settings, at time.Time) error {
	if err := tx.exec(`INSERT INTO any_tournament (slug, created_at) VALUES (?, ?)`, s.ID, stamp(at)); err != nil {
		return err
	}
	return tx.AddSettings(s, at)
}

// AddSettings puts a new version of a tournament's settings in force.
func (tx *Tx) AddSettings(s tournament.Settings, at time.Time) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO settings (tournament_id, at, json) VALUES ((SELECT id FROM tournament WHERE slug = ?), ?, ?)`,
		s.ID, stamp(at), string(data))
}

// SettingsVersions returns every version of a tournament's settings, oldest first.
func (tx *Tx) SettingsVersions(tournamentID string) ([]tournament.Settings, error) {
	return collect(tx, func(s *tournament.Settings) []any { return []any{storedSettings{s}} }, `
		SELECT json FROM settings WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) ORDER BY id`, tournamentID)
}

// Settings returns a tournament's settings in force, or ErrNotFound.
func (tx *Tx) Settings(tournamentID string) (s tournament.Settings, err error) {
	data, err := value[string](tx, `
		SELECT json FROM settings WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?) ORDER BY id DESC LIMIT 1`, tournamentID)
	if err == nil {
		err = storedSettings{&s}.Scan(data)
	}
	return s, err
}

// storedSettings scans settings. Keys that a later release adds keep their defaults.
type storedSettings struct{ into *tournament.Settings }

func (s storedSettings) Scan(src any) error {
	*s.into = tournament.DefaultSettings()
	return json.Unmarshal(fmt.Append(nil, src), s.into)
}

// SetFinished closes a tournament, or opens it again if at is zero.
func (tx *Tx) SetFinished(tournamentID string, at time.Time) error {
	return tx.exec(`UPDATE any_tournament SET finished_at = ? WHERE slug = ?`, stamp(at), tournamentID)
}

// Headings lists the tournaments without their entrants and sections, oldest first. One that has
// dates takes its place by those, whenever it was created or imported.
func (tx *Tx) Headings() ([]tournament.Tournament, error) {
	headings, err := collect(tx, func(t *tournament.Tournament) []any {
		return []any{storedSettings{&t.Settings}, when{&t.Created}, when{&t.Finished}}
	}, `
		SELECT (SELECT json FROM settings WHERE tournament_id = t.id ORDER BY id DESC LIMIT 1), created_at, finished_at
		FROM tournament t ORDER BY created_at, id`)
	slices.SortStableFunc(headings, func(a, b tournament.Tournament) int { return a.Began().Compare(b.Began()) })
	return headings, err
}

// Stage returns the latest stage that a tournament has begun, or 0.
func (tx *Tx) Stage(tournamentID string) (int, error) {
	return value[int](tx, `SELECT coalesce(max(stage), 0) FROM section WHERE tournament_id = (SELECT id FROM tournament WHERE slug = ?)`, tournamentID)
}

// ClocksNeedMail reports whether a tournament was made by a release that ran no clock without mail.
func (tx *Tx) ClocksNeedMail(tournamentID string) (bool, error) {
	return value[bool](tx, `SELECT clocks_need_mail FROM any_tournament WHERE slug = ?`, tournamentID)
}

// Load fills in a tournament's entrants and sections, with every game, bye and ruling.
func (tx *Tx) Load(t *tournament.Tournament) error { return tx.load(t, wholeGames) }

// LoadResults is like Load, but leaves out the games' moves and times, which no standings need.
func (tx *Tx) LoadResults(t *tournament.Tournament) error { return tx.load(t, resultsOnly) }

func (tx *Tx) load(t *tournament.Tournament, detail detail) error {
	r, err := tx.field(t.ID)
	if err != nil {
		return err
	}
	t.Entrants = r.entrants
	t.Sections, err = tx.sections(&t.Settings, r, detail)
	return err
}
