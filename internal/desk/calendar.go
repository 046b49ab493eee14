package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/pairing"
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
	if playing, err := s.startIfIdle(t); err != nil || playing || !isScheduled(t.Schedule) {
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
	case errors.Is(err, pairing.ErrNoPairing):
		if ended, err := s.endEarly(t.ID); ended || err != nil {
			return err
		}
		fallthrough
	case director.CannotPair(err):
		return s.alert("unpaired "+t.ID+" "+err.Error(), "Nothing can be paired: "+t.Name, "The schedule calls for pairings in "+t.Name+", but:", err.Error())
	}
	return err
}

// endEarly finishes a Swiss in which no further round can be paired, unless another section or
// stage still has games to come.
func (s *sitting) endEarly(tournamentID string) (ended bool, err error) {
	t, err := s.d.Tournament(s.ctx, tournamentID)
	if err != nil || len(t.Current()) > 1 || t.Current()[0].Paired == 0 || t.Stage() < len(t.Stages) {
		return false, err
	}
	if _, err := s.d.Finish(s.ctx, t.ID, false); err != nil {
		return false, unlessRefused(err)
	}
	return true, s.alert("", "Finished early: "+t.Name,
		fmt.Sprintf("No pairing is possible after round %d of %s, so it is finished, and the players have the final standings.", t.Current()[0].Paired, t.Name))
}
