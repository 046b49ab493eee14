package director

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// changeEntrant runs fn, in a transaction, on an entrant of a running tournament. It returns
// their handle and what fn says it did.
func (d *Director) changeEntrant(ctx context.Context, tournamentID, name string,
	fn func(*work, *tournament.Tournament, *tournament.Entrant) (string, error),
) (summary string, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		e, err := w.entrant(t, name)
		if err != nil {
			return err
		}
		did, err := fn(w, t, e)
		summary = e.Handle + " " + did
		return err
	})
	return summary, err
}

func (w *work) saveEntry(t *tournament.Tournament, e tournament.Entrant, kind journal.Kind, detail string) error {
	if err := w.UpdateEntry(t.ID, e); err != nil {
		return err
	}
	return w.log(journal.Event{Kind: kind, Tournament: t.ID, Player: e.Handle}, "%s", detail)
}

// Withdraw takes an entrant out of all further pairings, and forfeits their open games.
func (d *Director) Withdraw(ctx context.Context, tournamentID, name, reason string) (string, error) {
	return d.remove(ctx, tournamentID, name, tournament.Withdrawn, journal.Withdraw, reason)
}

// Decline withdraws an entry that still waits for approval.
func (d *Director) Decline(ctx context.Context, tournamentID, name string) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if err := checkPending(e); err != nil {
			return "", err
		}
		return w.remove(t, e, tournament.Withdrawn, journal.Withdraw, "the director did not approve the entry")
	})
}

// Expel is like Withdraw, but also ranks the entrant below the others.
func (d *Director) Expel(ctx context.Context, tournamentID, name, reason string) (string, error) {
	return d.remove(ctx, tournamentID, name, tournament.Expelled, journal.Expel, reason)
}

func (d *Director) remove(ctx context.Context, tournamentID, name string, status tournament.Status, kind journal.Kind, reason string) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		return w.remove(t, e, status, kind, reason)
	})
}

func (w *work) remove(t *tournament.Tournament, e *tournament.Entrant, status tournament.Status, kind journal.Kind, reason string) (string, error) {
	if e.Status == status || e.Status == tournament.Expelled {
		return "", problem.New("%s is %s already", e.Handle, e.Status)
	}
	e.Status = status
	did, forfeits := "is "+status.String(), 0
	for i := range t.Sections {
		n, err := w.forfeit(e.Handle, t.Sections[i].Games, e.Handle+" "+did)
		if err != nil {
			return "", err
		}
		forfeits += n
	}
	if forfeits > 0 {
		did += ", and forfeits " + text.Count(forfeits, "game")
	}
	if err := w.dropFutureByes(t, e.Handle); err != nil {
		return "", err
	}
	if err := w.UpdateEntry(t.ID, *e); err != nil {
		return "", err
	}
	return did, w.log(journal.Event{Kind: kind, Tournament: t.ID, Player: e.Handle, Reason: reason}, "%s", journal.WithReason(did, reason))
}

// forfeit rules a player's open games, among those given, lost by withdrawal.
func (w *work) forfeit(handle string, games []tournament.Game, note string) (n int, err error) {
	for _, g := range games {
		if _, theirs := g.Side(handle); !theirs || g.Outcome.Decided() {
			continue
		}
		_, err := w.amend(g.ID, func(g *play.Game, a play.Act) error {
			a.Player = handle
			return g.Forfeit(a, note)
		})
		if err != nil {
			return n, err
		}
		n++
	}
	return n, nil
}

func forfeitedByWithdrawal(g *tournament.Game) bool {
	_, ruling := tournament.Decide(tournament.Outcome{}, g.Rulings)
	return ruling != nil && ruling.Authority == tournament.ByWithdrawal && g.Outcome == ruling.Outcome
}
