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
	hasDates := func(stage tournament.Stage) bool { return !stage.Start.IsZero() || !stage.End.IsZero() }
	return !StartOf(s).IsZero() || !s.Schedule.End.IsZero() || s.Schedule.GamesAtOnce > 0 || slices.ContainsFunc(s.Stages, hasDates)
}

// StartOf returns when the calendar pairs a tournament's first round. If it is zero, the director does.
func StartOf(s *tournament.Settings) time.Time {
	return cmp.Or(s.StageSchedule(1).Start, s.Schedule.EntriesClose)
}

// InHand reports whether a tournament's next step is not the director's: games are open, or the
// calendar has yet to start it or its next stage.
func (k Keeper) InHand(ctx context.Context, tournamentID string) (bool, error) {
	return club.Query(ctx, k.club, func(tx *store.Tx) (bool, error) {
		t, err := club.FindHeading(tx, tournamentID)
		if err != nil || !t.Running() {
			return false, err
		}
		open, err := tx.HasOpenGames(t.ID)
		if err != nil || open || StartOf(&t.Settings).After(k.club.Now()) {
			return true, err
		}
		stage, err := tx.Stage(t.ID)
		if err != nil || !isScheduled(&t.Settings) {
			return false, err
		}
		wait, err := intervalAfter(tx, &t.Settings, stage, k.club.Now())
		return wait.lastsAt(k.club.Now()), err
	})
}

func (p *pass) keepCalendar(ctx context.Context, s *tournament.Settings, upTo time.Time) error {
	if err := p.signalEntries(s, upTo); err != nil {
		return err
	}
	if !isScheduled(s) && !p.runsLive(s) {
		return nil
	}
	stage, err := p.tx.Stage(s.ID)
	if start := StartOf(s); err != nil || stage == 0 && (start.IsZero() || upTo.Before(start)) {
		return err
	}
	if playing, err := p.tx.HasOpenGames(s.ID); err != nil || playing {
		return cmp.Or(err, p.warnOfEnd(s, stage, upTo))
	}
	// The next round must not rest on a result that may yet change.
	if disputed, err := p.anyDisputed(s.ID); err != nil || disputed {
		return err
	}
	if waiting, err := p.waitsAfterStage(s, stage, upTo); err != nil || waiting {
		return err
	}
	return p.pairOrFinish(ctx, s, stage)
}

func (p *pass) anyDisputed(tournamentID string) (bool, error) {
	ids, err := p.tx.GamesWith(tournamentID, play.Dispute)
	if err != nil {
		return false, err
	}
	disputed, err := p.tx.Games(ids)
	return slices.ContainsFunc(disputed, (*play.Game).Disputed), err
}

func (p *pass) pairOrFinish(ctx context.Context, s *tournament.Settings, stage int) error {
	_, err := p.director.Pair(ctx, director.PairRequest{Tournament: s.ID})
	switch problem.CodeOf(err) {
	case director.CodeComplete:
		return p.finish(ctx, s.ID)
	case director.CodePastEnd:
		return p.closeAtEnd(ctx, s, stage)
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

// closeAtEnd deals with rounds that an end date has left no time for. It finishes the tournament if
// its last stage is over too, unless the director is to decide.
func (p *pass) closeAtEnd(ctx context.Context, s *tournament.Settings, stage int) error {
	last := s.StageSchedule(max(len(s.Stages), 1)).End
	if stage > 0 && s.Schedule.AtEnd != tournament.AtEndDirector && !last.IsZero() && p.now.After(last) {
		return p.finish(ctx, s.ID)
	}
	missed := s.StageSchedule(stage).End
	if next := s.StageSchedule(stage + 1).End; !next.IsZero() && p.now.After(next) {
		missed = next
	}
	return p.signal(journal.Event{Kind: journal.RoundsLeft, Tournament: s.ID, Topic: fmt.Sprint("unplayed ", s.ID, " ", missed.Unix())})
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
