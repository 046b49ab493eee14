package games

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Startable returns the open games of a tournament in which somebody may now be put on move. They
// start by round, as both players have room. Live, that is one game at a time, and a round at a time.
func Startable(tx *store.Tx, s *tournament.Settings, at time.Time) (ids []int, err error) {
	if paused, err := tx.PausedSince(s.ID); err != nil || !paused.IsZero() {
		return nil, err
	}
	open, err := tx.OpenGames(s.ID)
	if err != nil {
		return nil, err
	}
	live, room := play.TermsIn(s, 0).Live(), s.Schedule.GamesAtOnce
	if live {
		room = 1
	}
	playing := map[int]int{}
	for _, g := range open {
		if g.Started {
			playing[g.Black]++
			playing[g.White]++
		}
	}
	for _, g := range open {
		switch {
		case g.OnMove, g.ForMatch:
		case g.Started: // it was reopened, or has a new player
			ids = append(ids, g.ID)
		case at.Before(s.StageSchedule(g.Stage).Start), live && g.Round > open[0].Round:
		case room == 0 || max(playing[g.Black], playing[g.White]) < room:
			playing[g.Black]++
			playing[g.White]++
			ids = append(ids, g.ID)
		}
	}
	return ids, nil
}

// startIfDue starts one game ahead of the schedule's next pass, if that would start it.
func startIfDue(tx *store.Tx, g *play.Game, at time.Time) error {
	if !g.Open() || g.Turn() != nil {
		return nil
	}
	if !g.Friendly() {
		settings, err := tx.Settings(g.Place.Tournament)
		if err != nil {
			return err
		}
		if ids, err := Startable(tx, &settings, at); err != nil || !slices.Contains(ids, g.ID) {
			return err
		}
	}
	g.Begin(at)
	return nil
}

// begin puts the first player on move in a friendly game that has just been made.
func begin(tx *store.Tx, id int, at time.Time) (*play.Game, error) {
	g, err := club.FindGame(tx, id)
	if err != nil {
		return nil, err
	}
	g.Begin(at)
	return g, tx.SaveGame(g)
}
