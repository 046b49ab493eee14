package director

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Settings returns a version of a tournament's settings, counted from 1. Version 0 is the one in force.
func (d *Director) Settings(ctx context.Context, tournamentID string, version int) (s tournament.Settings, err error) {
	err = d.read(ctx, func(w *work) error {
		t, err := w.heading(tournamentID)
		if err != nil {
			return err
		}
		versions, err := w.SettingsVersions(t.ID)
		switch {
		case err != nil:
			return err
		case version == 0:
			s = t.Settings
		case version < 0 || version > len(versions):
			return problem.New("the settings of %s have %s", t.ID, text.Count(len(versions), "version"))
		default:
			s = versions[version-1]
		}
		return nil
	})
	return s, err
}

// SettingsChange is what a new settings file did.
type SettingsChange struct {
	Tournament string
	Keys       []string // those whose values changed
	Entrants   []Admission
}

// ChangeSettings puts a settings file in force, unless that would invalidate pairings or verdicts.
// Entrants that it lists are entered or updated.
func (d *Director) ChangeSettings(ctx context.Context, tournamentID, file string, event intake.Event) (c SettingsChange, err error) {
	err = d.write(ctx, func(w *work) error {
		next := event.Settings
		if _, err := w.heading(next.ID); err == nil && tournamentID == "" {
			tournamentID = next.ID
		}
		t, err := w.tournament(tournamentID)
		if err != nil {
			return err
		}
		if next.ID != t.ID && next.ID == tournament.MakeID(next.Name) {
			next.ID, next.Seed = t.ID, t.Seed // the id was left out, and the name has changed
		}
		if broken := breakages(t, &next); len(broken) > 0 {
			return problem.New("these settings would break what has happened in %s:\n  %s", t.ID, strings.Join(broken, "\n  ")).
				At(file, 0).WithRemedy(remedy.Remedy{Do: remedy.KeepSettings})
		}
		c.Tournament = t.ID
		if c.Keys, err = w.putInForce(t, next); err != nil || !t.Running() {
			return err
		}
		if t, err = w.tournament(t.ID); err != nil {
			return err
		}
		c.Entrants, err = w.enterListed(t, file, event.Entrants)
		return err
	})
	return c, err
}

func (w *work) putInForce(t *tournament.Tournament, next tournament.Settings) (keys []string, err error) {
	var values [2]map[string]json.RawMessage
	for i, s := range []tournament.Settings{t.Settings, next} {
		data, err := json.Marshal(s)
		if err == nil {
			err = json.Unmarshal(data, &values[i])
		}
		if err != nil {
			return nil, err
		}
	}
	maps.DeleteFunc(values[1], func(key string, value json.RawMessage) bool { return slices.Equal(value, values[0][key]) })
	if keys = slices.Sorted(maps.Keys(values[1])); len(keys) == 0 {
		return nil, nil
	}
	if err := w.AddSettings(next, w.at); err != nil {
		return nil, err
	}
	versions, err := w.SettingsVersions(t.ID)
	if err != nil {
		return nil, err
	}
	return keys, w.log(journal.Event{Kind: journal.Settings, Tournament: t.ID}, "version %d changes %s", len(versions), text.List(keys, "and"))
}
