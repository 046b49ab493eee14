package notify

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// tellSubscribers addresses a notice to those who get the club's news, apart from the entrants of
// its tournament, who hear of it in their own right.
func (r *router) tellSubscribers(n Notice) error {
	entrants, err := r.tx.Entrants(n.Event.Tournament)
	if err != nil {
		return err
	}
	subscribers, err := r.tx.Subscribers()
	for _, s := range subscribers {
		if !slices.ContainsFunc(entrants, func(e tournament.Entrant) bool { return !e.Status.Left() && strings.EqualFold(e.Email, s.Address) }) {
			n.To, n.Subscription = roster.Player{Email: s.Address}, s.Token
			r.notices = append(r.notices, n)
		}
	}
	return err
}
