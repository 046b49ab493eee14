package notify

import (
	"cmp"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// routeGeneral finds the audience of an event that is about no game.
func (r *router) routeGeneral(n Notice) error {
	switch e := n.Event; e.Kind {
	case journal.Enter:
		return r.routeEntry(n)
	case journal.Join, journal.Wish, journal.Edit, journal.Merge, journal.Unmerge,
		journal.Approve, journal.Return, journal.Withdraw, journal.Expel, journal.Bye,
		journal.PairingBye, journal.Waiting, journal.NewAddress, journal.NoShow,
		journal.EndIsNear, journal.AppealsOpen:
		return r.tell(n, e.Player)
	case journal.LinkAsked:
		n.To.Email = e.Address
		r.notices = append(r.notices, n)
	case journal.Invited:
		if e.Player != "" {
			return r.tell(n, e.Player)
		}
		r.tellDirector(n)
	case journal.Qualified, journal.Eliminated:
		return r.tellPair(n)
	case journal.Vacation:
		return r.routeVacation(n)
	case journal.Pause, journal.Resume:
		return r.routePause(n)
	case journal.Announce:
		return r.tellEntrants(n)
	case journal.EntriesOpened, journal.EntriesClosing, journal.EntriesClosed:
		return r.tellSubscribers(n)
	case journal.Finish:
		return r.routeFinish(n)
	case journal.StageOpened, journal.GamesLeft, journal.RoundsLeft, journal.CannotPair, journal.FinishedEarly:
		r.tellDirector(n)
	}
	return nil
}

func (r *router) routeEntry(n Notice) error {
	entries, err := r.tx.Entries(n.Event.Player)
	if err != nil {
		return err
	}
	if n.Event.By.Role == journal.PlayerRole && entries[n.Event.Tournament] == tournament.Pending {
		r.tellDirector(n)
	}
	return r.tell(n, n.Event.Player)
}

// tellPair addresses a notice to the entrant whom it is about, and to any partner of theirs.
func (r *router) tellPair(n Notice) error {
	if !n.Tournament.Rules.Variant.HasPartners() {
		return r.tell(n, n.Event.Player)
	}
	entrants, err := r.tx.Entrants(n.Event.Tournament)
	for _, e := range entrants {
		if err == nil && e.Handle == n.Event.Player {
			err = r.tell(n, e.Handle, e.Partner.Handle)
		}
	}
	return err
}

// tellEntrants addresses a notice to all who take part in its tournament.
func (r *router) tellEntrants(n Notice) error {
	entrants, err := r.tx.Entrants(n.Event.Tournament)
	for _, e := range entrants {
		if err == nil && !e.Status.Left() {
			err = r.tell(n, e.Handle, e.Partner.Handle)
		}
	}
	return err
}

// routeFinish tells nobody of a tournament that is running again.
func (r *router) routeFinish(n Notice) error {
	if n.Tournament.Running() {
		return nil
	}
	r.tellDirector(n)
	return cmp.Or(r.tellEntrants(n), r.tellSubscribers(n))
}

// routeVacation also tells the opponents who are waiting for the player.
func (r *router) routeVacation(n Notice) error {
	away := n.Event.Player
	theirs, err := club.FindGamesOf(r.tx, away, true)
	if err != nil {
		return err
	}
	if err := r.tell(n, away); err != nil {
		return err
	}
	for _, g := range theirs {
		if g.Place.Tournament != n.Event.Tournament || g.Paused(r.now) || g.OnTheClock() != away || g.DueBeforeVacation(r.now) {
			continue
		}
		n.Game = g
		if err := r.tell(n, g.Opponent(away)); err != nil {
			return err
		}
	}
	return nil
}

// routePause also gives those who are on the clock their new deadlines. Friendly games have no
// entrants to tell, so it is only there that they hear of the pause too.
func (r *router) routePause(n Notice) error {
	if n.Tournament != nil {
		if err := r.tellEntrants(n); err != nil || n.Event.Kind == journal.Pause {
			return err
		}
	}
	open, err := club.FindOpenGames(r.tx, n.Event.Tournament)
	for _, g := range open {
		if n.Game = g; err == nil && !g.Terms.Live() {
			err = r.tell(n, g.OnTheClock())
		}
	}
	return err
}
