package director

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// Return brings back an entrant who had left. In a round robin their forfeited games reopen. In
// a Swiss those stand, and they are paired again from the next round.
func (d *Director) Return(ctx context.Context, tournamentID, name string, place Placement) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if !e.Status.Left() {
			return "", problem.New("%s has not left: they are %s", e.Handle, e.Status)
		}
		return w.activate(t, e, place, ActionReturn, "is back")
	})
}

// Approve accepts an entry that was waiting for the director.
func (d *Director) Approve(ctx context.Context, tournamentID, name string, place Placement) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if e.Status != tournament.Pending {
			return "", problem.New("%s is not waiting for approval: they are %s", e.Handle, e.Status)
		}
		return w.activate(t, e, place, ActionApprove, "is approved")
	})
}

func (w *work) activate(t *tournament.Tournament, e *tournament.Entrant, place Placement, action, did string) (_ string, err error) {
	e.Status = tournament.Active
	var placed string
	hasPlayed := slices.ContainsFunc(t.Sections, func(s tournament.Section) bool { _, ok := s.Player(e.Handle); return ok })
	switch s := seatOf(t, e.Handle); {
	case !hasPlayed:
		placed, err = w.place(t, *e, place)
	case place != Placement{}:
		err = problem.New("%s has a place already", e.Handle).WithHint("leave out --section and --replaces")
	case s != nil && s.Format.System == tournament.RoundRobin:
		var n int
		n, err = w.restore(t, s, e.Handle)
		placed = "has " + text.Count(n, "game") + " to play again"
	}
	if err != nil {
		return "", err
	}
	if placed != "" {
		did += ", and " + placed
	}
	return did, w.saveEntry(t, *e, action, did)
}

// restore reopens the games that a player lost by withdrawing. Those against others who have
// left since are then the others' forfeits.
func (w *work) restore(t *tournament.Tournament, s *tournament.Section, handle string) (n int, err error) {
	for _, g := range gamesOf(s, handle) {
		side, _ := g.Side(handle)
		if !forfeitedByWithdrawal(&g) || g.Outcome.Score(side) != tournament.Loss {
			continue
		}
		if err := w.reopen(t.ID, &g, "the withdrawal is undone", tournament.ByWithdrawal); err != nil {
			return n, err
		}
		opponent, _ := s.Player(g.Player(side.Opponent()))
		if !opponent.Status.Left() {
			n++
			continue
		}
		g.Outcome = tournament.Outcome{}
		if _, err := w.forfeit(t, opponent.Handle, []tournament.Game{g}, opponent.Handle+" had left"); err != nil {
			return n, err
		}
	}
	return n, nil
}
