package notify

import (
	"slices"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

func (r *router) routeGame(n Notice) error {
	e, g := n.Event, n.Game
	if e.Kind == journal.Dispute {
		r.tellDirector(n)
	}
	switch {
	case g.Terms.Live() && (e.By != journal.Director || e.Kind == journal.Move):
		return nil // its players see it happen
	case e.Kind == journal.Move:
		return r.routeMove(n)
	case e.Kind == journal.Plan, e.Kind == journal.TimeIsShort:
		return r.tell(n, e.Player)
	case e.Kind == journal.Start && !g.Open():
		return nil
	case (e.Kind == journal.Extend || e.Kind == journal.Unextend) && !g.Started() && g.Pending() == nil:
		return nil
	case e.Ruling != nil && e.Ruling.Authority == tournament.ByWithdrawal:
		return r.tellThoseStillIn(n)
	}
	return r.tell(n, g.Players()...)
}

// routeMove spares the mover a receipt that they do not want, if it would tell them nothing new.
func (r *router) routeMove(n Notice) error {
	e, g := n.Event, n.Game
	mover, err := r.tx.Player(e.Player)
	if err != nil {
		return err
	}
	spared := mover.NoReceipts && e.By.Role == journal.PlayerRole && g.Open() && g.ToMove() != mover.Handle
	audience := g.Players()
	if g.Open() && len(audience) > 2 { // a partner hears of it on their own turn
		audience = slices.Compact([]string{e.Player, g.ToMove()})
	}
	return r.tell(n, slices.DeleteFunc(audience, func(handle string) bool { return spared && handle == mover.Handle })...)
}

// tellThoseStillIn spares a player who has left a notice for each game that they forfeit.
func (r *router) tellThoseStillIn(n Notice) error {
	for _, handle := range n.Game.Players() {
		entries, err := r.tx.Entries(handle)
		if err == nil && !entries[n.Event.Tournament].Left() {
			err = r.tell(n, handle)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// routeCancelledGame tells those who had heard of a game that was unpaired.
func (r *router) routeCancelledGame(n Notice) error {
	letters, err := r.tx.Post().LettersAbout(n.Event.Game)
	if err != nil {
		return err
	}
	var told []string
	for _, l := range letters {
		if l.Kind == post.Notice && !slices.Contains(told, l.Player) {
			told = append(told, l.Player)
		}
	}
	return r.tell(n, told...)
}

func (r *router) routeChallenge(n Notice) (err error) {
	if n.Challenge, err = r.tx.Challenge(n.Event.Challenge); err != nil || n.Challenge.Terms.Live() {
		return err
	}
	switch c := n.Challenge; n.Event.Kind {
	case journal.Accept:
		if n.Game, err = r.game(c.Game); err != nil || n.Game == nil {
			return err
		}
		return r.tell(n, n.Game.Players()...)
	case journal.Lapse:
		return r.tell(n, c.From)
	default:
		return r.tell(n, c.From, c.To)
	}
}
