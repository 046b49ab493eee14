package schedule

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// isScheduled reports whether the calendar, not the director, pairs a tournament's rounds.
func isScheduled(s *tournament.Settings) bool {
	return !StartOf(s).IsZero() || !s.StageSchedule(1).End.IsZero() || s.Schedule.GamesAtOnce > 0
}

// StartOf returns when the calendar pairs a tournament's first round. If it is zero, the director does.
func StartOf(s *tournament.Settings) time.Time {
	return cmp.Or(s.StageSchedule(1).Start, s.Schedule.EntriesClose)
}

// InHand reports whether a tournament's next step is not the director's: games are open, or the
// calendar has yet to start it.
func (k Keeper) InHand(ctx context.Context, tournamentID string) (bool, error) {
	return club.Query(ctx, k.club, func(tx *store.Tx) (bool, error) {
		t, err := club.FindHeading(tx, tournamentID)
		if err != nil || !t.Running() {
			return false, err
		}
		open, err := tx.HasOpenGames(t.ID)
		return open || StartOf(&t.Settings).After(k.club.Now()), err
	})
}

func (p *pass) keepCalendar(ctx context.Context, s *tournament.Settings, upTo time.Time) error {
	if closing := s.Schedule.EntriesClose; !closing.IsZero() && upTo.After(closing) {
		if err := p.signal(journal.Event{Kind: journal.EntriesClosed, Tournament: s.ID, Topic: fmt.Sprint("entries closed ", closing.Unix())}); err != nil {
			return err
		}
	}
	if !isScheduled(s) && !p.runsLive(s) {
		return nil
	}
	if playing, err := p.tx.HasOpenGames(s.ID); err != nil || playing {
		return err
	}
	stage, err := p.tx.Stage(s.ID)
	if start := StartOf(s); err != nil || stage == 0 && (start.IsZero() || upTo.Before(start)) {
		return err
	}
	// The next round must not rest on a result that may yet change.
	if disputed, err := p.anyDisputed(s.ID); err != nil || disputed {
		return err
	}
	if end := s.Schedule.End; !end.IsZero() && upTo.After(end) {
		return p.closeAtEnd(ctx, s, stage > 0)
	}
	return p.pairOrFinish(ctx, s)
}

func (p *pass) anyDisputed(tournamentID string) (bool, error) {
	ids, err := p.tx.GamesWith(tournamentID, play.Dispute)
	if err != nil {
		return false, err
	}
	disputed, err := p.tx.Games(ids)
	return slices.ContainsFunc(disputed, (*play.Game).Disputed), err
}

func (p *pass) pairOrFinish(ctx context.Context, s *tournament.Settings) error {
	_, err := p.director.Pair(ctx, director.PairRequest{Tournament: s.ID})
	if problem.CodeOf(err) == director.CodeComplete {
		return p.finish(ctx, s.ID)
	}
	if errors.Is(err, pairing.ErrNoPairing) {
		if finished, err := p.finishEarly(ctx, s.ID); finished || err != nil {
			return err
		}
	}
	if refusal, refused := errors.AsType[*problem.Error](err); refused {
		return p.signal(journal.Event{Kind: journal.CannotPair, Tournament: s.ID, Reason: refusal.Message, Topic: "unpaired " + s.ID + " " + refusal.Message})
	}
	return err
}

// closeAtEnd finishes a tournament whose end date has passed, unless it has rounds left that the
// director is to decide about.
func (p *pass) closeAtEnd(ctx context.Context, s *tournament.Settings, paired bool) error {
	_, err := p.director.Pair(ctx, director.PairRequest{Tournament: s.ID, DryRun: true})
	switch {
	case err != nil && !problem.Is(err):
		return err
	case problem.CodeOf(err) == director.CodeComplete, paired && s.Schedule.AtEnd != tournament.AtEndDirector:
		return p.finish(ctx, s.ID)
	}
	return p.signal(journal.Event{Kind: journal.RoundsLeft, Tournament: s.ID, Topic: fmt.Sprint("unplayed ", s.ID, " ", s.Schedule.End.Unix())})
}

func (p *pass) finish(ctx context.Context, tournamentID string) error {
	if _, err := p.director.Finish(ctx, tournamentID, false); !problem.Is(err) {
		return err
	}
	return nil
}

// finishEarly finishes a Swiss in which no further round can be paired, unless another section or
// stage still has games to come.
func (p *pass) finishEarly(ctx context.Context, tournamentID string) (finished bool, err error) {
	t, err := club.FindTournament(p.tx, tournamentID)
	if err != nil || len(t.Current()) > 1 || t.Current()[0].Paired == 0 || t.Stage() < len(t.Stages) {
		return false, err
	}
	if err := p.finish(ctx, t.ID); err != nil {
		return false, err
	}
	reason := fmt.Sprintf("no pairing is possible after round %d", t.Current()[0].Paired)
	return true, p.signal(journal.Event{Kind: journal.FinishedEarly, Tournament: t.ID, Reason: reason})
}
