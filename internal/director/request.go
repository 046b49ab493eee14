package director

import (
	"context"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// swissOf returns the Swiss section in which a player is, or will be, with its byes.
func (w *work) swissOf(t *tournament.Tournament, e *tournament.Entrant) (*tournament.Section, error) {
	s := seatOf(t, e.Handle)
	if t.Stage() == 0 {
		s = &t.Current()[0]
	}
	switch {
	case e.Status != tournament.Active:
		return nil, problem.New("%s is %s, and so is not paired", e.Handle, e.Status)
	case s == nil:
		return nil, problem.New("%s is not in the current stage", e.Handle)
	case s.Format.System != tournament.Swiss:
		return nil, problem.New("a round robin has no byes: everybody meets everybody").
			WithRemedy(remedy.Remedy{Do: remedy.ForfeitInstead})
	}
	return s, w.LoadRequests(t.ID, s)
}

// RequestBye leaves a player out of a Swiss round that is still to be paired. An empty kind
// cancels the request.
func (d *Director) RequestBye(ctx context.Context, tournamentID, name string, round int, kind tournament.ByeKind) (summary string, warnings []string, err error) {
	summary, err = d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (did string, err error) {
		s, err := w.swissOf(t, e)
		if err != nil {
			return "", err
		}
		bye := tournament.Bye{Round: round, Player: e.Handle, Kind: kind}
		switch {
		case round < 1 || round > s.Rounds():
			return "", problem.New("there is no round %d: %s has rounds 1 to %d", round, t.ID, s.Rounds())
		case round <= s.Paired:
			return "", problem.New("round %d is paired already", round).
				WithRemedy(remedy.Remedy{Do: remedy.UnpairOrForfeit})
		case kind != "":
			did, err = fmt.Sprintf("has a %s-point bye in round %d", kind, round), w.SaveBye(t.ID, s.Stage, bye, true)
		case hasBye(s, e.Handle, round):
			did, err = fmt.Sprintf("no longer has a bye in round %d", round), w.DeleteBye(t.ID, s.Stage, bye)
		default:
			return "", problem.New("%s has no bye in round %d", e.Handle, round)
		}
		if err != nil {
			return "", err
		}
		warnings = otherScoringByes(s, bye)
		return did, w.log(journal.Event{Kind: journal.Bye, Tournament: t.ID, Player: e.Handle}, "%s", did)
	})
	return summary, warnings, err
}

// otherScoringByes warns of a player who is given points for more than one round off.
func otherScoringByes(s *tournament.Section, bye tournament.Bye) (warnings []string) {
	scores := func(b tournament.Bye) bool { return b.Kind == tournament.HalfBye || b.Kind == tournament.FullBye }
	for _, b := range s.Byes {
		if b.Player == bye.Player && b.Round != bye.Round && scores(b) && scores(bye) {
			warnings = append(warnings, fmt.Sprintf("%s has a %s-point bye in round %d too; most events allow one", b.Player, b.Kind, b.Round))
		}
	}
	return warnings
}

// dropFutureByes keeps a player who leaves from scoring in rounds to come.
func (w *work) dropFutureByes(t *tournament.Tournament, handle string) error {
	s := seatOf(t, handle)
	if s == nil {
		return nil
	}
	for _, b := range s.Byes {
		if b.Player == handle && b.Round > s.Paired {
			if err := w.DeleteBye(t.ID, s.Stage, b); err != nil {
				return err
			}
		}
	}
	return nil
}

// Forbid keeps two entrants apart in the Swiss rounds that are still to be paired.
func (d *Director) Forbid(ctx context.Context, tournamentID string, f tournament.Forbidden) (did string, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		if f.Players, err = w.twoEntrants(t, f.Players); err != nil {
			return err
		}
		if !hasSwiss(&t.Settings) {
			return problem.New("in a round robin everybody meets everybody, so no pair can be forbidden")
		}
		// The ban must not reach back: a check of the earlier rounds would hold it against them.
		if s := seatOf(t, f.Players[0]); s != nil && s.Format.System == tournament.Swiss {
			f.FirstRound = max(f.FirstRound, s.Paired+1)
		}
		did = fmt.Sprintf("%s and %s will not meet", f.Players[0], f.Players[1])
		switch {
		case f.LastRound != 0 && f.LastRound < f.FirstRound:
			return problem.New("round %d is paired already", f.LastRound)
		case f.LastRound != 0 && f.LastRound == f.FirstRound:
			did += fmt.Sprintf(" in round %d", f.LastRound)
		case f.LastRound != 0:
			did += fmt.Sprintf(" in rounds %d to %d", max(f.FirstRound, 1), f.LastRound)
		case f.FirstRound > 1:
			did += fmt.Sprintf(" from round %d on", f.FirstRound)
		}
		if err := w.AddForbidden(t.ID, f); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Forbid, Tournament: t.ID}, "%s", did)
	})
	return did, err
}

// Allow lets two entrants meet in all rounds to come.
func (d *Director) Allow(ctx context.Context, tournamentID string, names [2]string) (did string, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		players, err := w.twoEntrants(t, names)
		if err != nil {
			return err
		}
		bans, err := w.Forbidden(t.ID)
		if err != nil {
			return err
		}
		bans = slices.DeleteFunc(bans, func(f tournament.Forbidden) bool {
			return f.Players != players && f.Players != [2]string{players[1], players[0]}
		})
		if len(bans) == 0 {
			return problem.New("%s and %s are not a forbidden pair", players[0], players[1])
		}
		if err := w.endBans(t, bans); err != nil {
			return err
		}
		did = fmt.Sprintf("%s and %s may meet", players[0], players[1])
		return w.log(journal.Event{Kind: journal.Allow, Tournament: t.ID}, "%s", did)
	})
	return did, err
}

// endBans cuts one pair's bans down to the rounds that were paired under them.
func (w *work) endBans(t *tournament.Tournament, bans []tournament.Forbidden) error {
	if err := w.DeleteForbidden(t.ID, bans[0].Players); err != nil {
		return err
	}
	s := seatOf(t, bans[0].Players[0])
	for _, f := range bans {
		if s == nil || f.FirstRound > s.Paired {
			continue
		}
		if f.Covers(s.Paired) {
			f.LastRound = s.Paired
		}
		if err := w.AddForbidden(t.ID, f); err != nil {
			return err
		}
	}
	return nil
}

func (w *work) twoEntrants(t *tournament.Tournament, names [2]string) (handles [2]string, err error) {
	for i, name := range names {
		e, err := w.entrant(t, name)
		if err != nil {
			return handles, err
		}
		handles[i] = e.Handle
	}
	if handles[0] == handles[1] {
		return handles, problem.New("both names are %s", handles[0])
	}
	return handles, nil
}

func hasSwiss(s *tournament.Settings) bool {
	for stage := range max(len(s.Stages), 1) {
		if s.Format(stage+1).System == tournament.Swiss {
			return true
		}
	}
	return false
}
