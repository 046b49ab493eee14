package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/problem"
	"github.com/loatour/loatour/tournament"
)

// Advance tells the players of what other commands did, enforces the deadlines that had fallen
// by upTo, and keeps the calendar. All mail that had come by then must have been received first.
func (k *Desk) Advance(ctx context.Context, upTo time.Time) error {
	upTo = upTo.UTC().Truncate(time.Second)
	return k.sit(ctx, func(s *sitting) error {
		return each(s.d.Tournaments(ctx))(func(t director.Heading) error {
			if !t.Running() {
				return nil
			}
			if paused, err := s.d.Paused(ctx, t.ID); paused || err != nil {
				return err
			}
			if err := s.keepClocks(&t.Settings, upTo); err != nil {
				return err
			}
			return s.keepCalendar(&t.Settings, upTo)
		})
	})
}

// isScheduled reports whether the desk, not the director, pairs a tournament's rounds.
func isScheduled(s tournament.Schedule) bool {
	return !startOf(s).IsZero() || !s.End.IsZero() || s.GamesAtOnce > 0
}

// startOf returns when the desk pairs the first round. If it is zero, the director does.
func startOf(s tournament.Schedule) time.Time { return cmp.Or(s.Start, s.EntriesClose) }

func (s *sitting) keepCalendar(t *tournament.Settings, upTo time.Time) error {
	// While games are under way, only news in the log can make room for another.
	if busy, err := s.post.HasTurns(t.ID); err != nil || busy && s.Address != "" {
		return err
	}
	open, err := s.startGames(t)
	if err != nil || open > 0 || !isScheduled(t.Schedule) {
		return err
	}
	paired, err := s.post.IsPaired(t.ID)
	if start := startOf(t.Schedule); err != nil || !paired && (start.IsZero() || upTo.Before(start)) {
		return err
	}
	// The next round must not rest on a result that may yet change.
	if disputed, err := s.anyDisputed(t.ID); err != nil || disputed {
		return err
	}
	return s.pairOrFinish(t, paired, !t.Schedule.End.IsZero() && upTo.After(t.Schedule.End))
}

func (s *sitting) anyDisputed(tournamentID string) (disputed bool, err error) {
	err = each(s.post.GamesWith(tournamentID, director.Dispute))(func(id int) error {
		g, err := s.d.Live(s.ctx, id)
		disputed = disputed || err == nil && g.Disputed()
		return unlessRefused(err)
	})
	return disputed, err
}

func (s *sitting) pairOrFinish(t *tournament.Settings, paired, ended bool) error {
	_, err := s.d.Pair(s.ctx, director.PairRequest{Tournament: t.ID, DryRun: ended})
	e, refused := errors.AsType[*problem.Error](err)
	switch {
	case refused && e.Code == director.CodeComplete, ended && paired && t.Schedule.AtEnd != tournament.AtEndDirector:
		_, err = s.d.Finish(s.ctx, t.ID, false)
		return unlessRefused(err)
	case ended && (err == nil || director.CannotPair(err)):
		return s.alert(fmt.Sprint("unplayed ", t.ID, " ", t.Schedule.End.Unix()), "The end date has passed: "+t.Name,
			t.Name+" has reached its end date with rounds still to play. Move the date, or close the tournament:",
			fmt.Sprintf("  loatour settings FILE.yaml -t %[1]s\n  loatour tournament finish -t %[1]s", t.ID))
	case director.CannotPair(err):
		return s.alert("unpaired "+t.ID+" "+err.Error(), "Nothing can be paired: "+t.Name, "The schedule calls for pairings in "+t.Name+", but:", err.Error())
	}
	return err
}

// startGames starts, by round, each waiting game whose players both have room for it. It returns
// how many games are open.
func (s *sitting) startGames(t *tournament.Settings) (int, error) {
	open, err := s.post.OpenGames(t.ID)
	if err != nil || s.Address == "" || s.now.Before(t.Schedule.Start) {
		return len(open), err
	}
	if paused, err := s.d.Paused(s.ctx, t.ID); paused || err != nil {
		return len(open), err
	}
	playing := map[int]int{}
	for _, g := range open {
		if g.Started {
			playing[g.Black]++
			playing[g.White]++
		}
	}
	return len(open), each(open, nil)(func(g director.OpenGame) error {
		if most := t.Schedule.GamesAtOnce; g.Started || most > 0 && max(playing[g.Black], playing[g.White]) >= most {
			return nil
		}
		if end := t.Schedule.End; !end.IsZero() && s.now.After(end) {
			if live, err := s.d.Live(s.ctx, g.ID); err != nil || live.PastEnd(s.now) {
				return unlessRefused(err)
			}
		}
		playing[g.Black]++
		playing[g.White]++
		return s.startGame(g.ID)
	})
}

func (s *sitting) startGame(id int) error {
	g, err := s.d.KeepTurn(s.ctx, id)
	if err != nil {
		return unlessRefused(err)
	}
	return each([]string{g.Black, g.White}, nil)(func(handle string) error {
		news, err := s.pairingNews(g, handle)
		if err != nil {
			return err
		}
		return s.tell(handle, id, news)
	})
}
