package notify

import (
	"strings"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
)

// tellSubscribers addresses a notice to those who get the club's news, apart from those who hear of
// its tournament in their own right: its entrants, and the players who have just been invited.
func (r *router) tellSubscribers(n Notice) error {
	entrants, err := r.tx.Entrants(n.Event.Tournament)
	if err != nil {
		return err
	}
	told := map[string]bool{}
	for _, e := range entrants {
		if !e.Status.Left() {
			told[strings.ToLower(e.Email)] = true
		}
	}
	for _, earlier := range r.notices {
		if earlier.Event.Kind == journal.Invited && earlier.Event.Tournament == n.Event.Tournament {
			told[strings.ToLower(earlier.To.Email)] = true
		}
	}
	subscribers, err := r.tx.Subscribers()
	for _, s := range subscribers {
		if !told[strings.ToLower(s.Address)] {
			n.To, n.Subscription = roster.Player{Email: s.Address}, s.Token
			r.notices = append(r.notices, n)
		}
	}
	return err
}
