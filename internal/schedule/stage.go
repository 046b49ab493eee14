package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

const usualWarningDays = 7

// interval is the wait between a stage's last result and whatever follows it.
type interval struct {
	appealsUntil time.Time // zero if no days are left for appeals
	nextStart    time.Time // zero if the next stage has no date
	players      []string  // of the stage
}

func (i interval) lastsAt(t time.Time) bool { return t.Before(i.appealsUntil) || t.Before(i.nextStart) }

// intervalAfter returns the wait that follows a stage in which no game is open. There is none
// between the rounds of a Swiss. A correction gives the full days for appeals again.
func intervalAfter(tx *store.Tx, s *tournament.Settings, stage int, now time.Time) (interval, error) {
	days, i := s.StageSchedule(stage).AppealDays, interval{nextStart: s.StageSchedule(stage + 1).Start}
	if stage == 0 || days == 0 && !now.Before(i.nextStart) {
		return interval{}, nil
	}
	t := &tournament.Tournament{Settings: *s}
	if err := tx.LoadResults(t); err != nil || len(director.RoundsDue(t, now)) > 0 {
		return interval{}, err
	}
	if days == 0 {
		return i, nil
	}
	for _, section := range t.Current() {
		for _, player := range section.Players {
			if !player.Status.Left() {
				i.players = append(i.players, player.Handle)
			}
		}
	}
	last, err := tx.LastResultIn(s.ID, stage)
	i.appealsUntil = last.Add(play.Days(days))
	return i, err
}

// waitsAfterStage reports whether it is too soon for the next stage or the finish. It tells the
// players until when they can appeal.
func (p *pass) waitsAfterStage(s *tournament.Settings, stage int, upTo time.Time) (bool, error) {
	i, err := intervalAfter(p.tx, s, stage, upTo)
	if err != nil || !upTo.Before(i.appealsUntil) {
		return i.lastsAt(upTo), err
	}
	return true, p.signalEach(journal.Event{
		Kind: journal.AppealsOpen, Tournament: s.ID, Due: i.appealsUntil, Topic: fmt.Sprint("appeals ", s.ID, " ", stage, i.appealsUntil.Unix()),
	}, i.players)
}

// warnOfEnd names, once for each end date, the players who have games left when it draws near.
// The warning comes no sooner than halfway through the time that those games were given.
func (p *pass) warnOfEnd(s *tournament.Settings, stage int, upTo time.Time) error {
	end := s.StageSchedule(stage).End
	from := end.Add(-play.Days(cmp.Or(s.Schedule.WarningDays, usualWarningDays)))
	if end.IsZero() || upTo.Before(from) || upTo.After(end) {
		return nil
	}
	warning := journal.Event{Kind: journal.EndIsNear, Tournament: s.ID, Due: end, Topic: fmt.Sprint("end is near ", s.ID, " ", stage, end.Unix())}
	if warned, err := p.tx.HasSignalled(warning.Topic); warned || err != nil {
		return err
	}
	open, err := club.FindOpenGames(p.tx, s.ID)
	if err != nil || len(open) == 0 || upTo.Sub(open[0].Paired) < end.Sub(upTo) {
		return err
	}
	var players []string
	for _, g := range open {
		players = append(players, g.Players()...)
	}
	slices.Sort(players)
	return p.signalEach(warning, slices.Compact(players))
}

// signalEach gives a signal for each of some players. An empty handle is the director.
func (p *pass) signalEach(e journal.Event, handles []string) error {
	for _, e.Player = range handles {
		if err := p.signal(e); err != nil {
			return err
		}
	}
	return nil
}
