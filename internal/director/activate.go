package director

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// Return brings back an entrant who had left. In a round robin their forfeited games reopen. In
// a Swiss those stand, and they are paired again from the next round.
func (d *Director) Return(ctx context.Context, tournamentID, name string, place Placement) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if !e.Status.Left() {
			return "", problem.New("%s has not left: they are %s", e.Handle, e.Status)
		}
		return w.activate(t, e, place, journal.Return, "is back")
	})
}

// Approve accepts an entry that was waiting for the director.
func (d *Director) Approve(ctx context.Context, tournamentID, name string, place Placement) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if err := checkPending(e); err != nil {
			return "", err
		}
		return w.activate(t, e, place, journal.Approve, "is approved")
	})
}

func checkPending(e *tournament.Entrant) error {
	if e.Status != tournament.Pending {
		return problem.New("%s is not waiting for approval: they are %s", e.Handle, e.Status)
	}
	return nil
}

func (w *work) activate(t *tournament.Tournament, e *tournament.Entrant, place Placement, kind journal.Kind, did string) (_ string, err error) {
	e.Status = tournament.Active
	var placed string
	hasPlayed := slices.ContainsFunc(t.Sections, func(s tournament.Section) bool { _, ok := s.Player(e.Handle); return ok })
	switch s := seatOf(t, e.Handle); {
	case !hasPlayed:
		placed, err = w.place(t, *e, place)
	case place != Placement{}:
		err = problem.New("%s has a place already", e.Handle).WithRemedy(remedy.Remedy{Do: remedy.OmitPlacement})
	case s != nil && s.Format.System == tournament.RoundRobin:
		var n int
		n, err = w.restore(s, e.Handle)
		placed = "has " + text.Count(n, "game") + " to play again"
	}
	if err != nil {
		return "", err
	}
	if placed != "" {
		did += ", and " + placed
	}
	return did, w.saveEntry(t, *e, kind, did)
}

// restore reopens the games that a player lost by withdrawing. Those against others who have
// left since are then the others' forfeits.
func (w *work) restore(s *tournament.Section, handle string) (n int, err error) {
	for _, g := range gamesOf(s, handle) {
		side, _ := g.Side(handle)
		if !forfeitedByWithdrawal(&g) || g.Outcome.Score(side) != tournament.Loss {
			continue
		}
		_, err := w.amend(g.ID, func(g *play.Game, a play.Act) error {
			a.Reason = "the withdrawal is undone"
			g.UndoForfeit(a)
			return nil
		})
		if err != nil {
			return n, err
		}
		opponent, _ := s.Player(g.Player(side.Opponent()))
		if !opponent.Status.Left() {
			n++
			continue
		}
		g.Outcome = tournament.Outcome{}
		if _, err := w.forfeit(opponent.Handle, []tournament.Game{g}, opponent.Handle+" had left"); err != nil {
			return n, err
		}
	}
	return n, nil
}
